run: {wins_needed: 2, lives: 2, last_day: 4, team_size: [2, 3], bench_size: 4, hand_size: 3, relic_days: [2], relic_choices: 2}
gold: {income: [8, 9], win_gold: 2, interest_per: 4, interest_cap: 1, sell_percent: 50}
shop:
  piece_offers: 4
  card_offers: 1
  reroll_price: 2
  piece_prices: [2, 4]
  card_prices: [1, 3]
  roster_per_tier: 100
  tier_weights: [[100], [70, 30]]
  unsold: [old_walk]
merging:
  merge_count: 2
  power_terms: [damage, old_luck]
  stars:
    - {hp_percent: 100, power_percent: 100, card_slots: 1}
    - {hp_percent: 150, power_percent: 140, card_slots: 2}
difficulties:
  old_gentle: {name: {en: Gentle, zh: 温和}, bot: random, days_percent: 50}
  hard: {remove: true}

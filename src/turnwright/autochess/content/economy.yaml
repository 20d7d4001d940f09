# The run. A list that goes by day repeats its last value; prices go by tier.
run:
  wins_needed: 10
  lives: 5
  last_day: 20 # Only a string of draws gets this far.
  team_size: [2, 3, 4, 4, 5, 5, 5, 5, 5, 6]
  bench_size: 5
  hand_size: 6
  relic_days: [3, 6, 9]
  relic_choices: 3

gold:
  income: [7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12]
  win_gold: 1
  interest_per: 5
  interest_cap: 2
  sell_percent: 100

shop:
  piece_offers: 5
  card_offers: 2
  reroll_price: 1
  piece_prices: [2, 3, 4, 5, 6]
  # A card's tier is that of the cheapest piece that has its recipe.
  card_prices: [2, 2, 3, 4, 5]
  # Each run draws its own few pieces of each tier, so that three of a kind can be found.
  roster_per_tier: 6
  tier_weights:
    - [100]
    - [85, 15]
    - [65, 35]
    - [50, 40, 10]
    - [35, 45, 20]
    - [25, 40, 30, 5]
    - [15, 35, 35, 15]
    - [10, 25, 40, 22, 3]
    - [5, 20, 35, 30, 10]
    - [5, 15, 30, 32, 18]
    - [0, 10, 25, 38, 27]
  # A card can be sold again at its price, so one that pays would be income for nothing.
  unsold:
    - trinket
    - long_underground # A piece holds no card when it is bought.
    - oil_skimming
    - coin_in_mouth
    - pearl_nest_egg
    - victory_egg
    - orchard_raid
    - spare_tail
    - leaf_money
    - farewell_broth

merging:
  merge_count: 3
  power_terms: [damage, heal, shield]
  stars:
    - {hp_percent: 100, power_percent: 100, card_slots: 2}
    - {hp_percent: 140, power_percent: 120, card_slots: 3}
    - {hp_percent: 190, power_percent: 150, card_slots: 4}

# `days_percent` is how many days the opponent has had in the shop, against the player's.
difficulties:
  easy: {name: {en: Easy, zh: 简单}, bot: blind, days_percent: 70}
  normal: {name: {en: Normal, zh: 普通}, bot: reader, days_percent: 90}
  hard: {name: {en: Hard, zh: 困难}, bot: tactician, days_percent: 110}

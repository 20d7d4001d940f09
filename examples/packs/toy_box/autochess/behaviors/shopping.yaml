# At the end of the day, boosts the ally in front for the coming battle.
toy_cheer_flag:
  kind: passive
  name: {en: Go On, zh: 加油}
  icon: 🚩
  when: day_end
  target: {side: other_allies, area: ahead}
  terms: {range: 1, bonus: 5, growth: 5}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# When bought, boosts an ally for good.
toy_gift_ribbon:
  kind: passive
  name: {en: Free Gift, zh: 赠品}
  icon: 🎀
  when: bought
  target: other_allies
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# On merging, boosts the team for good.
toy_building_block:
  kind: passive
  name: {en: Raise Everyone, zh: 水涨船高}
  icon: 🧱
  when: merged
  target: {side: other_allies, pick: all}
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# When fed, allies get attack for the next battle.
toy_tea_set:
  kind: passive
  name: {en: Sugar Rush, zh: 糖劲}
  icon: 🫖
  when: taught
  watch: {tag: consumable}
  target: {side: other_allies, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}

# Each day, boosts the pieces on offer.
toy_feather_duster:
  kind: passive
  name: {en: Dust the Shelf, zh: 掸货架}
  icon: 🪶
  when: day_start
  target: {side: offers, pick: all}
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# When an ally is sold, another gains health for good.
toy_swap_box:
  kind: passive
  name: {en: Hand-Me-Down, zh: 旧物新主}
  icon: 🔄
  when: sold
  watch: other_allies
  target: other_allies
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Each day, gains a copy of itself toward its next star.
toy_paper_chain:
  kind: passive
  name: {en: Another Link, zh: 再添一环}
  icon: 🔗
  when: day_start
  steps:
    - gain: {copy: self}

# A fed ally gains extra health for good.
toy_bib:
  kind: passive
  name: {en: Not a Crumb, zh: 一点不剩}
  icon: 🍼
  when: taught
  watch: {who: allies, tag: consumable}
  target: subject
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Each day, boosts the ally in front for good.
toy_growth_chart:
  kind: passive
  name: {en: A Little Taller, zh: 又长高了}
  icon: 📏
  when: day_end
  target: {side: other_allies, area: ahead}
  terms: {range: 1, bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Borrows the passives of the ally in front for the coming battle.
toy_hand_mirror:
  kind: passive
  name: {en: Me Too, zh: 我也会}
  icon: 🪞
  when: day_end
  target: {side: other_allies, area: ahead}
  terms: {range: 1}
  steps:
    - copy: {entry: {rule: all, passive: true}, way: learn}

# Grows for good when an ally is bought.
toy_chest:
  kind: passive
  name: {en: Room for More, zh: 还装得下}
  icon: 🧳
  when: bought
  watch: other_allies
  target: self
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# When fed, boosts two allies for good.
toy_picnic_basket:
  kind: passive
  name: {en: Share Out, zh: 分着吃}
  icon: 🧺
  when: taught
  watch: {tag: consumable}
  target: other_allies
  terms: {targets: 2, bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Buying a tier 1 piece boosts all offers, now and later.
toy_catalogue:
  kind: passive
  name: {en: New Season, zh: 换季新款}
  icon: 📖
  when: bought
  watch: {who: other_allies, where: {count: tier, at_most: threshold}}
  target: {side: stock, pick: all}
  terms: {threshold: 1, bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# When bought, swaps the cards on offer for free syrup.
toy_soda_fountain:
  kind: passive
  name: {en: On the House, zh: 免费续杯}
  icon: 🥤
  when: bought
  terms: {price: 0}
  steps:
    - offer: {card: toy_syrup, price: price}

# Buying a tier 1 piece boosts the team for good.
toy_kite:
  kind: passive
  name: {en: Lift, zh: 借风}
  icon: 🪁
  when: bought
  watch: {who: other_allies, where: {count: tier, at_most: threshold}}
  target: {side: other_allies, pick: all}
  terms: {threshold: 1, bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Grows for good on merging.
toy_balloon:
  kind: passive
  name: {en: Puff Up, zh: 吹大}
  icon: 🎈
  when: merged
  target: self
  terms: {bonus: 8, growth: 8}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# When bought, adds a marble to the team.
toy_cereal_box:
  kind: passive
  name: {en: Prize Inside, zh: 内附玩具}
  icon: 🥣
  when: bought
  steps:
    - gain: toy_marble

# Buying a spooky piece costs a life and grows it for good.
toy_cursed_doll:
  kind: passive
  name: {en: A Small Price, zh: 小小代价}
  icon: 🕯️
  when: bought
  watch: {who: other_allies, where: {trait: toy_spooky}}
  target: self
  terms: {lives: 1, bonus: 2, growth: 2}
  steps:
    - lives: {subtract: lives}
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# Allies' effects on being bought happen twice.
toy_rubber_stamp:
  kind: passive
  name: {en: In Duplicate, zh: 一式两份}
  icon: 🔖
  when: settled
  watch: {who: other_allies, when: bought}
  steps:
    - trigger: {again: true}

# Cards that settle on the piece that is given them, and are then gone.
tea_egg_snack:
  kind: passive
  name: {en: Tea Egg, zh: 茶叶蛋}
  icon: 🍳
  tags: [consumable]
  tier: 1
  target: self
  terms: {growth: 3}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

chili_oil_dab:
  kind: passive
  name: {en: Chili Oil, zh: 辣椒油}
  icon: 🌶️
  tags: [consumable]
  tier: 1
  target: self
  terms: {bonus: 3}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

straw_sandal_pair:
  kind: passive
  name: {en: Straw Sandals, zh: 神行草鞋}
  icon: 👡
  tags: [consumable]
  tier: 1
  target: self
  terms: {bonus: 3}
  steps:
    - modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: run}

wanted_poster_copy:
  kind: passive
  name: {en: Wanted Poster, zh: 悬赏令}
  icon: 📰
  tags: [consumable]
  tier: 1
  target: self
  steps:
    - buff: {behavior: on_the_bounty, lasts: battle}

on_the_bounty:
  kind: buff
  type: boon
  name: {en: On the Bounty, zh: 揭榜}
  icon: 🤠
  when: killed
  terms: {gold: 2, uses: 3}
  steps:
    - gold: {add: gold}

paper_ward_charm:
  kind: passive
  name: {en: Paper Charm, zh: 护身符}
  icon: 🔖
  tags: [consumable]
  tier: 2
  target: self
  terms: {count: 2}
  steps:
    - insert: {behavior: bubble_ward, with: {uses: count}, lasts: battle}

mystery_mooncake:
  kind: passive
  name: {en: Mystery Mooncake, zh: 五仁月饼}
  icon: 🥮
  tags: [consumable]
  tier: 2
  target: self
  terms: {growth: 2, bonus: 1, repeats: 2}
  steps:
    - one_of:
        repeat: repeats
        steps:
          - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}
          - modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: run}
          - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}

sowing_seed_bag:
  kind: passive
  name: {en: Bag of Seed, zh: 五谷种子}
  icon: 🌽
  tags: [consumable]
  tier: 2
  target: {side: stock, pick: all}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

dumpling_platter:
  kind: passive
  name: {en: Dumpling Platter, zh: 团圆饺子}
  icon: 🥟
  tags: [consumable]
  tier: 3
  target: self
  terms: {growth: 3}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}
    - modify: {each: {side: allies, area: beside}, scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

strongman_pill:
  kind: passive
  name: {en: Strongman's Pill, zh: 大力丸}
  icon: 💊
  tags: [consumable]
  tier: 3
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: all_attacks, field: damage, add: bonus, mode: accumulate, lasts: run}

longevity_peach_bun:
  kind: passive
  name: {en: Longevity Peach, zh: 寿桃}
  icon: 🍑
  tags: [consumable]
  tier: 4
  target: self
  terms: {percent: 15}
  steps:
    - modify: {scope: piece, field: max_hp, add: {per: max_hp, percent: percent}, mode: accumulate, lasts: run}

# The copy never sells for more than this card costs.
clay_twin_mould:
  kind: passive
  name: {en: Clay Twin, zh: 捏泥人}
  icon: 🗿
  tags: [consumable]
  tier: 4
  if: [{count: tier, at_most: threshold}]
  terms: {threshold: 3}
  steps:
    - gain: {copy: self}

nine_turn_elixir:
  kind: passive
  name: {en: Nine-Turn Elixir, zh: 九转金丹}
  icon: 🟡
  tags: [consumable]
  tier: 5
  target: self
  steps:
    - insert: {behavior: bubble_ward, lasts: run}

soul_return_herb:
  kind: passive
  name: {en: Soul-Return Herb, zh: 还魂草}
  icon: 🌿
  tags: [consumable]
  tier: 5
  if: [{count: lives, at_most: threshold}]
  terms: {threshold: 2, lives: 1}
  steps:
    - lives: {add: lives}

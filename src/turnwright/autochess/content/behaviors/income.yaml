# What pieces do to the purse and the shop. Selling gives back the whole price, so only the passing
# of a day pays: buying, selling and teaching never do.
oil_skimming:
  kind: passive
  name: {en: Oil Skimming, zh: 揩油}
  icon: 🥄
  when: day_start
  terms: {gold: 1, chance: 50}
  steps:
    - gold: {add: gold, chance: chance}

coin_in_mouth:
  kind: passive
  name: {en: Coin in the Mouth, zh: 金蟾吐钱}
  icon: 🤑
  when: day_start
  terms: {gold: 1}
  steps:
    - gold: {add: {plus: gold, per: stars}}

pearl_nest_egg:
  kind: passive
  name: {en: Nest Egg, zh: 老蚌生珠}
  icon: ⚪
  when: day_end
  if: [{count: gold, at_least: threshold}]
  terms: {threshold: 4, gold: 2}
  steps:
    - gold: {add: gold}

victory_egg:
  kind: passive
  name: {en: Victory Egg, zh: 咯咯哒}
  icon: 🐔
  when: battle_end
  if: [won]
  terms: {chance: 50}
  steps:
    - gain: {card: tea_egg_snack, chance: chance}

orchard_raid:
  kind: passive
  name: {en: Orchard Raid, zh: 大闹蟠桃园}
  icon: 🧺
  when: battle_end
  if: [won]
  steps:
    - gain: {card: longevity_peach_bun}

spare_tail:
  kind: passive
  name: {en: Spare Tail, zh: 断尾求生}
  icon: 🦊
  when: battle_end
  if: [{count: lives, at_most: threshold}]
  terms: {threshold: 0, lives: 1, chance: 50}
  steps:
    - lives: {add: lives, chance: chance}

leaf_money:
  kind: passive
  name: {en: Leaf Money, zh: 树叶变钱}
  icon: 🍁
  when: day_start
  terms: {price: 1}
  steps:
    - price: {of: cards, subtract: price}

scent_trail_home:
  kind: passive
  name: {en: Scent Trail, zh: 呼朋引伴}
  icon: 🐜
  when: day_start
  terms: {count: 1, chance: 40}
  steps:
    - offer: {copy: self, count: count, chance: chance}

double_for_sale:
  kind: passive
  name: {en: Double for Sale, zh: 真假难辨}
  icon: 👯
  when: day_start
  target: {side: other_allies, area: beside}
  terms: {count: 1}
  steps:
    - offer: {copy: target, count: count}

charm_stall:
  kind: passive
  name: {en: Charm Stall, zh: 摆摊卖符}
  icon: 🎪
  when: day_start
  terms: {count: 1}
  steps:
    - offer: {card: paper_ward_charm, count: count}

# How pieces grow. Each gain costs a day, gold that does not come back, or a kill; or else it goes
# to the piece that was bought, and leaves with it.
secret_supper:
  kind: passive
  name: {en: Secret Supper, zh: 悄悄做饭}
  icon: 🍚
  when: day_end
  target: {side: other_allies, area: beside, pick: all}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

royal_jelly_drop:
  kind: passive
  name: {en: Royal Jelly, zh: 蜂王浆}
  icon: 🐝
  when: day_end
  target: {side: other_allies, pick: least, by: max_hp}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

fortune_slip_draw:
  kind: passive
  name: {en: Fortune Slip, zh: 求签}
  icon: 🎐
  when: day_start
  target: self
  terms: {growth: 5, bonus: 2}
  steps:
    - one_of:
        - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}
        - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

crow_at_dawn:
  kind: passive
  name: {en: Crow at Dawn, zh: 闻鸡起舞}
  icon: 🌄
  when: day_start
  target: {side: allies, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: battle}

rematch_vow:
  kind: passive
  name: {en: Rematch Vow, zh: 屡败屡战}
  icon: 💪
  when: battle_end
  if: [lost]
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}

trophy_notches:
  kind: passive
  name: {en: Trophy Notches, zh: 百战成精}
  icon: 🏆
  when: killed
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: run}

plough_the_stalls:
  kind: passive
  name: {en: Plough the Stalls, zh: 深耕细作}
  icon: 🚜
  when: reroll
  target: {side: offers, pick: all}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

gathering_thunder:
  kind: passive
  name: {en: Gathering Thunder, zh: 蓄雷}
  icon: 🌩️
  when: reroll
  target: self
  uses_per: day
  terms: {bonus: 1, uses: 3}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

long_underground:
  kind: passive
  name: {en: Long Underground, zh: 越埋越肥}
  icon: 🕳️
  when: bought
  target: self
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: {plus: growth, per: day}, mode: accumulate, lasts: run}

welcome_blessing:
  kind: passive
  name: {en: Welcome Blessing, zh: 麒麟送子}
  icon: 🎁
  when: bought
  watch: other_allies
  target: subject
  terms: {growth: 4}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

glad_tidings:
  kind: passive
  name: {en: Glad Tidings, zh: 喜上眉梢}
  icon: 🎊
  when: merged
  watch: allies
  target: subject
  terms: {growth: 3}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

over_the_gate:
  kind: passive
  name: {en: Over the Gate, zh: 鱼跃龙门}
  icon: ⛩️
  when: merged
  target: self
  terms: {growth: 8, bonus: 2}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: run}

second_helping:
  kind: passive
  name: {en: Second Helping, zh: 再来一碗}
  icon: 🎍
  when: taught
  watch: {who: allies, tag: consumable}
  target: self
  terms: {growth: 2}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

# A merged piece sells for less than its copies cost, so these two are paid for.
bottomless_belly:
  kind: passive
  name: {en: Bottomless Belly, zh: 来者不拒}
  icon: 🍽️
  when: sold
  watch: {who: other_allies, where: [{count: stars, at_least: threshold}]}
  target: self
  terms: {threshold: 2, percent: 20}
  steps:
    - modify: {scope: piece, field: max_hp, add: {per: max_hp, percent: percent, of: subject}, mode: accumulate, lasts: run}

farewell_broth:
  kind: passive
  name: {en: Farewell Broth, zh: 临别参汤}
  icon: 🍜
  when: sold
  if: [{count: stars, at_least: threshold}]
  target: {side: other_allies, pick: all}
  terms: {threshold: 2, growth: 4}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

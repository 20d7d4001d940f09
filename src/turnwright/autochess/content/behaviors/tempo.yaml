# More actions, sooner. Each one settles the passive list again.
snatch:
  kind: active
  name: {en: Snatch, zh: 抢先}
  icon: 🤏
  family: tempo
  terms: {range: 3, uses: 1}
  steps:
    - steal

relay:
  kind: passive
  name: {en: Relay, zh: 接力}
  icon: 🏃
  family: relay
  when: first_action
  target: {side: other_allies, pick: all, where: [{holds: relay}, {not: acted}]}
  terms: {factor: 2, duration: 1}
  steps:
    - modify: {scope: first_attack, field: damage, times: factor, mode: maintain, lasts: duration}

jab:
  kind: active
  name: {en: Jab, zh: 快拳}
  icon: 🥊
  tags: [attack]
  family: tempo
  terms: {range: 1, damage: 1, actions: 1, cooldown: 2}
  steps:
    - damage: damage
    - grant: {actions: actions, to: self}

trip:
  kind: active
  name: {en: Trip, zh: 使绊子}
  icon: 🍌
  tags: [attack]
  family: tempo
  target: {where: [{not: acted}]}
  terms: {range: 2, damage: 3, cooldown: 2}
  steps:
    - damage: damage
    - delay

cheer:
  kind: active
  name: {en: Cheer, zh: 加油}
  icon: 🎉
  family: tempo
  target: {side: other_allies, where: [{count: enemy_distance, at_most: distance}]}
  terms: {range: 3, distance: 1, actions: 1, cooldown: 2}
  steps:
    - grant: actions

crescendo:
  kind: active
  name: {en: Crescendo, zh: 连珠炮}
  icon: 🎶
  tags: [attack]
  family: tempo
  if: [{count: actions_taken, at_least: count}]
  terms: {range: 2, count: 2, damage: 1, bonus: 2, cooldown: 1}
  steps:
    - damage: {amount: damage, plus: bonus, per: actions_taken, of: self}

bide:
  kind: active
  name: {en: Bide, zh: 后发制人}
  icon: ⏳
  family: tempo
  if: [{count: enemy_distance, at_most: distance}]
  target: self
  terms: {distance: 2, actions: 2, cooldown: 3}
  steps:
    - wait
    - grant: {actions: actions, at: back}

outpace:
  kind: active
  name: {en: Outpace, zh: 唯快不破}
  icon: ⚡
  tags: [attack]
  family: tempo
  terms: {range: 1, damage: 1, interval: 3}
  steps:
    - damage: {amount: damage, per: speed, every: interval, of: self}

pickpocket:
  kind: active
  name: {en: Pickpocket, zh: 顺手牵羊}
  icon: 👛
  tags: [attack]
  family: tempo
  target: {where: [{not: acted}]}
  terms: {range: 1, damage: 1, cooldown: 4}
  steps:
    - damage: damage
    - steal

war_drum:
  kind: active
  name: {en: War Drum, zh: 一鼓作气}
  icon: 🥁
  family: tempo
  if: [{count: round, at_least: round}]
  target: {side: other_allies, pick: all}
  terms: {range: 2, round: 3, actions: 1, uses: 1}
  steps:
    - grant: {actions: actions, at: back}

head_start:
  kind: passive
  name: {en: Head Start, zh: 笨鸟先飞}
  icon: ⏰
  family: tempo
  when: round_start
  target: self
  terms: {actions: 1, uses: 1}
  steps:
    - grant: actions

on_a_roll:
  kind: passive
  name: {en: On a Roll, zh: 势如破竹}
  icon: 🎋
  family: tempo
  when: killed
  target: self
  terms: {actions: 1, cooldown: 1}
  steps:
    - grant: actions

tailwind:
  kind: passive
  name: {en: Tailwind, zh: 顺风}
  icon: ⛵
  family: tempo
  when: battle_start
  target: {side: allies, pick: all}
  terms: {range: 2, bonus: 3}
  steps:
    - modify: {scope: piece, field: speed, add: bonus, mode: maintain, lasts: source}

rhythm:
  kind: passive
  name: {en: Rhythm, zh: 趁热打铁}
  icon: 🎵
  family: tempo
  when: before_use
  watch: {tag: attack}
  if: [{count: actions_taken, at_least: count}]
  target: self
  terms: {count: 2, bonus: 2}
  steps:
    - adjust: {field: damage, add: bonus}

time_thief:
  kind: passive
  name: {en: Time Thief, zh: 偷天换日}
  icon: 🕰️
  family: tempo
  when: first_action
  terms: {range: 2, cooldown: 4}
  steps:
    - steal

hamstring:
  kind: passive
  name: {en: Hamstring, zh: 拖后腿}
  icon: 🦵
  family: tempo
  when: hit
  watch: {tag: attack}
  target: other
  terms: {cooldown: 1}
  steps:
    - delay

limber_up:
  kind: active
  name: {en: Limber Up, zh: 热身}
  icon: 🏋️
  family: tempo
  target: self
  terms: {bonus: 1, uses: 2}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}

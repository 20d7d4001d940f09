# Claws are plain alone. Everything else here makes them stronger, longer or more frequent.
claw:
  kind: active
  name: {en: Claw, zh: 抓}
  icon: 🐾
  tags: [attack]
  family: claw
  terms: {range: 1, damage: 3}
  steps:
    - damage: damage

rend:
  kind: active
  name: {en: Rend, zh: 撕咬}
  icon: 🦷
  tags: [attack]
  family: claw
  terms: {range: 1, damage: 2}
  steps:
    - damage: damage

bonesetting:
  kind: active
  name: {en: Bonesetting, zh: 接骨术}
  icon: 🦴
  target: {side: allies, where: [hurt]}
  terms: {range: 2, heal: 2, bonus: 1}
  steps:
    - heal: {amount: heal, plus: bonus, plus_if: [{holds: claw}]}

sharp_claws:
  kind: passive
  name: {en: Sharp Claws, zh: 锋利爪牙}
  icon: 💅
  when: [battle_start, action]
  target: {side: allies, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: {family: claw}, field: damage, add: bonus, mode: maintain, lasts: source}

show_off:
  kind: passive
  name: {en: Show-off, zh: 班门弄斧}
  icon: 🪓
  if:
    - {count: {pieces: {side: others, within: range, where: [{holds: claw}]}}, at_least: count}
  target: self
  terms: {range: 2, count: 3, factor: 2}
  steps:
    - modify: {scope: {family: claw}, field: damage, times: factor, mode: maintain, lasts: source}

frenzy:
  kind: passive
  name: {en: Frenzy, zh: 疯狂乱抓}
  icon: 🌀
  lasts: duration
  if: [{holds: claw}]
  target: self
  terms: {duration: 1, bonus: 1}
  steps:
    - modify: {scope: piece, field: combo, add: bonus, mode: maintain, lasts: battle}

gotcha:
  kind: passive
  name: {en: Gotcha, zh: 抓到你了}
  icon: 🤚
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: {family: claw}, field: range, add: bonus, mode: maintain, lasts: source}

scratching_post:
  kind: passive
  name: {en: Scratching Post, zh: 猫抓板}
  icon: 📦
  when: before_use
  watch: {who: allies, family: claw}
  target: subject
  once_each: true
  terms: {uses: 3, bonus: 2}
  steps:
    - modify: {scope: {family: claw}, field: damage, add: bonus, mode: accumulate, lasts: battle}

long_arms:
  kind: passive
  name: {en: Long Arms, zh: 长胳膊}
  icon: 🦾
  target: self
  terms: {uses: 1}
  steps:
    - replace: {entry: first, behavior: claw, with: {range: {per: enemy_distance}}}

struggle:
  kind: passive
  name: {en: Struggle, zh: 挣扎}
  icon: 💢
  if: [{holds: freeze}]
  target: self
  uses_per: round
  terms: {uses: 1, duration: 1}
  steps:
    - insert: {behavior: claw, at: front, rounds: duration, one_use: true}

pounce:
  kind: active
  name: {en: Pounce, zh: 饿虎扑食}
  icon: 🐅
  tags: [attack]
  family: claw
  terms: {range: 3, damage: 3, cooldown: 3}
  steps:
    - leap
    - damage: damage

swipe:
  kind: active
  name: {en: Swipe, zh: 左右开弓}
  icon: 🙌
  tags: [attack]
  family: claw
  if: [{count: {pieces: {side: enemies, within: range}}, at_least: count}]
  target: {pick: all}
  terms: {range: 1, count: 2, damage: 3, cooldown: 1}
  steps:
    - damage: damage

pack_bite:
  kind: active
  name: {en: Pack Bite, zh: 群起而攻}
  icon: 🐕
  tags: [attack]
  family: claw
  terms: {range: 1, radius: 2, damage: 2, cooldown: 2}
  steps:
    - damage: {amount: damage, per: {pieces: {side: allies, within: radius, where: [{holds: claw}]}}}

tag_team:
  kind: passive
  name: {en: Tag Team, zh: 帮一爪}
  icon: 🤝
  tags: [attack]
  when: used
  watch: {who: other_allies, family: claw}
  target: other
  terms: {range: 2, damage: 2, cooldown: 1}
  steps:
    - damage: damage

stalk:
  kind: active
  name: {en: Stalk, zh: 潜袭}
  icon: 🐈
  tags: [attack]
  family: claw
  target: {pick: lowest_hp}
  terms: {range: 5, damage: 3, uses: 1}
  steps:
    - leap
    - damage: damage

claw_flurry:
  kind: active
  name: {en: Flurry, zh: 连环爪}
  icon: 🌪️
  tags: [attack]
  family: claw
  terms: {range: 1, damage: 2, repeats: 3, chance: 55, uses: 4}
  steps:
    - damage: {amount: damage, repeat: repeats, chance: chance}

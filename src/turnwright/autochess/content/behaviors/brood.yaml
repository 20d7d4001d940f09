# Summons are weak, but each one is a body, a trigger and a meal.
hatch:
  kind: active
  name: {en: Hatch, zh: 孵蛋}
  icon: 🥚
  family: brood
  target: self
  terms: {uses: 2, cooldown: 2}
  steps:
    - summon: chick

pluck_hairs:
  kind: active
  name: {en: Pluck Hairs, zh: 拔毛分身}
  icon: ✂️
  family: brood
  if: [hurt]
  target: self
  terms: {count: 2, uses: 1}
  steps:
    - summon: {piece: hair_monkey, count: count}

paper_double:
  kind: active
  name: {en: Paper Double, zh: 剪纸成人}
  icon: 📄
  family: brood
  if: [{count: enemy_distance, at_most: distance}]
  target: self
  terms: {distance: 1, health: 6, uses: 1}
  steps:
    - summon: {piece: paper_doll, hp: health}
    - move: away

raise_bones:
  kind: active
  name: {en: Raise Bones, zh: 借尸还魂}
  icon: ⚰️
  family: brood
  if: [{count: fallen_allies, at_least: count}]
  target: self
  terms: {count: 1, health: 3, growth: 2, uses: 1}
  steps:
    - summon: {piece: skeleton, hp: {amount: health, plus: growth, per: fallen_allies}}

sic_em:
  kind: active
  name: {en: Sic 'Em, zh: 小的们上}
  icon: 👉
  family: brood
  target: {side: other_allies, pick: all, where: [summoned]}
  terms: {actions: 1, cooldown: 2}
  steps:
    - grant: actions

swarm_strike:
  kind: active
  name: {en: Swarm Strike, zh: 一窝蜂}
  icon: 🍯
  tags: [attack]
  family: brood
  terms: {range: 3, damage: 2, bonus: 1, cooldown: 1}
  steps:
    - damage: {amount: damage, plus: bonus, per: {pieces: {side: allies, where: [summoned]}}}

firecracker:
  kind: active
  name: {en: Firecracker, zh: 二踢脚}
  icon: 🧨
  family: brood
  target: {side: other_allies, where: [summoned, {count: enemy_distance, at_most: radius}]}
  terms: {radius: 1, damage: 6, recoil: 5, cooldown: 2}
  steps:
    - damage: {amount: damage, each: {side: enemies, within: radius}}
    - damage: recoil

tagalong:
  kind: passive
  name: {en: Tagalong, zh: 跟屁虫}
  icon: 🎒
  family: brood
  when: battle_start
  target: self
  steps:
    - summon: gnat

split:
  kind: passive
  name: {en: Split, zh: 一分为二}
  icon: ➗
  family: brood
  when: died
  target: self
  terms: {count: 2}
  steps:
    - summon: {piece: droplet, count: count}

mother_hen:
  kind: passive
  name: {en: Mother Hen, zh: 护犊子}
  icon: 🍼
  family: brood
  when: summoned
  watch: {who: allies}
  target: subject
  terms: {shield: 3}
  steps:
    - shield: shield

drillmaster:
  kind: passive
  name: {en: Drillmaster, zh: 撒豆成兵}
  icon: 🎖️
  family: brood
  when: summoned
  watch: {who: allies}
  target: subject
  terms: {bonus: 1, actions: 1}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - grant: actions

grief:
  kind: passive
  name: {en: Grief, zh: 兔死狐悲}
  icon: 😭
  family: brood
  when: died
  watch: {who: other_allies, where: [summoned]}
  terms: {damage: 3}
  steps:
    - damage: damage

haunt:
  kind: passive
  name: {en: Haunt, zh: 为虎作伥}
  icon: 🕯️
  family: brood
  when: killed
  target: self
  terms: {uses: 2}
  steps:
    - summon: wisp

shell_game:
  kind: passive
  name: {en: Shell Game, zh: 金蝉脱壳}
  icon: 🎭
  family: brood
  when: damaged
  watch: {tag: attack}
  if: [{not: felled}]
  target: {side: other_allies, where: [summoned]}
  terms: {range: 3, cooldown: 2}
  steps:
    - swap

call_gnats:
  kind: active
  name: {en: Call Gnats, zh: 招虫}
  icon: 🦟
  family: brood
  target: self
  terms: {uses: 3}
  steps:
    - summon: gnat

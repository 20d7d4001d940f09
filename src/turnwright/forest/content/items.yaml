# DarkForest's items. Initiative, agility, protection, exploration, exposure, reach and reading
# count while the item is equipped in its slot: weapon, head, body, light, feet or charm.
# A ruleset may lay its own numbers over these.

dagger:
  name: {en: Dagger, zh: 匕首}
  icon: 🗡️
  slot: weapon
  weapon: {hit: 25, noise: 3}
  initiative: 2
  agility: 2

long_knife:
  name: {en: Long knife, zh: 长刀}
  icon: 🔪
  slot: weapon
  weapon: {hit: 30, noise: 3}
  initiative: 1
  agility: 1

revolver:
  name: {en: Revolver, zh: 左轮}
  icon: 🔫
  slot: weapon
  weapon: {hit: 20, noise: 4, ranged: true, pursues: true, magazine: 5, ammo: bullet}
  initiative: 3
  agility: 2

protective_suit:
  name: {en: Protective suit, zh: 防护衣}
  icon: 🦺
  slot: body
  protection: 1

helmet:
  name: {en: Helmet, zh: 头盔}
  icon: ⛑️
  slot: head
  protection: 1

stealth_suit:
  name: {en: Stealth suit, zh: 潜行衣}
  icon: 🧥
  slot: body
  initiative: 1
  agility: 1

torch:
  name: {en: Torch, zh: 火把}
  icon: 🔥
  slot: light
  exploration: 2
  exposure: 3
  reach: 1
  reading: 1

kerosene_lamp:
  name: {en: Kerosene lamp, zh: 煤油灯}
  icon: 🏮
  slot: light
  exploration: 1
  exposure: 2
  reach: 1
  reading: 3

flashlight:
  name: {en: Flashlight, zh: 电筒}
  icon: 🔦
  slot: light
  exploration: 1
  exposure: 2
  reach: 3
  reading: 1

night_vision:
  name: {en: Night vision, zh: 夜视镜}
  icon: 🥽
  slot: light
  exploration: 1

bullet:
  name: {en: Bullet, zh: 子弹}
  icon: 🔸

bandage:
  name: {en: Bandage, zh: 绷带}
  icon: 🩹
  heals: 1

compass:
  name: {en: Compass, zh: 指南针}
  icon: 🧭
  compass: true

snare:
  name: {en: Snare, zh: 绳套}
  icon: 🕸️
  trap: snare

jaw_trap:
  name: {en: Jaw trap, zh: 捕兽夹}
  icon: 🗜️
  trap: jaw_trap

tripwire:
  name: {en: Tripwire bell, zh: 绊铃}
  icon: 🔔
  trap: tripwire

iron_key:
  name: {en: Iron key, zh: 铁钥匙}
  icon: 🗝️

ember:
  name: {en: Ember, zh: 火种}
  icon: ✨

seal_stone:
  name: {en: Seal stone, zh: 封印石}
  icon: 💠

heartwood:
  name: {en: Heartwood, zh: 树心}
  icon: 🌳

claws:
  name: {en: Claws, zh: 利爪}
  icon: 🐾
  slot: weapon
  weapon: {hit: 20, noise: 3}
  initiative: 1
  exposure: 2
  innate: true

# To deceive.

firecracker:
  name: {en: Firecracker, zh: 爆竹}
  icon: 🧨
  range: 2
  effects:
    - when: thrown
      delay: 1
      steps: [{do: noise, amount: 3, rounds: 2}]

moss_wraps:
  name: {en: Moss wraps, zh: 苔藓裹脚}
  icon: 🧦
  effects:
    - when: used
      steps: [{do: apply, status: light_step}]

# To scout.

skyrocket:
  name: {en: Skyrocket, zh: 冲天焰火}
  icon: 🎆
  range: 3
  effects:
    - when: thrown
      steps: [{do: light, within: 1, rounds: 2}]

ear_trumpet:
  name: {en: Ear trumpet, zh: 听音筒}
  icon: 📯
  charges: 2
  effects:
    - when: used
      steps: [{do: reveal, what: people, within: 2}]

ranger_chart:
  name: {en: Ranger's chart, zh: 护林员地图}
  icon: 📜
  effects:
    - when: used
      steps: [{do: reveal, what: passages, within: 3}, {do: reveal, what: traps, within: 3}]

# To escape.

ash_pouch:
  name: {en: Pouch of ash, zh: 草木灰}
  icon: 🌫️
  effects:
    - when: used_in_fight
      unless: ash_cloud
      steps: [{do: apply, status: ash_cloud}]

climbing_rope:
  name: {en: Climbing rope, zh: 攀绳}
  icon: 🧗
  effects:
    - when: used_in_fight
      steps: [{do: move, to: nearby}]

door_spike:
  name: {en: Door spike, zh: 门钉}
  icon: 🔩
  effects:
    - when: used_on_passage
      steps: [{do: bar, rounds: 3}]

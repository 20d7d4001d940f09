# DarkForest's items. Initiative, agility, protection, exploration and exposure count while the
# item is equipped in its slot: weapon, head, body or light.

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
  icon: 🥷
  slot: body
  initiative: 1
  agility: 1

torch:
  name: {en: Torch, zh: 火把}
  icon: 🔥
  slot: light
  exploration: 2
  exposure: 3

kerosene_lamp:
  name: {en: Kerosene lamp, zh: 煤油灯}
  icon: 🏮
  slot: light
  exploration: 1
  exposure: 2

flashlight:
  name: {en: Flashlight, zh: 电筒}
  icon: 🔦
  slot: light
  exploration: 1
  exposure: 2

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

t_stray:
  name: {en: Stray, zh: 流浪猫}
  icon: 🐈
  tier: 0
  max_hp: 5
  speed: 1
  actives: [claw, approach]

t_wisp:
  name: {en: Wisp, zh: 鬼火}
  icon: 👻
  tier: 0
  max_hp: 1
  speed: 1

t_farmer:
  name: {en: Farmer, zh: 农夫}
  icon: 🧑‍🌾
  tier: 1
  max_hp: 20
  speed: 3
  actives: [claw, approach]
  passives: [t_farm, t_haggle, t_drill, t_adopt]

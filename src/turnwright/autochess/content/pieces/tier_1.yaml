tabby:
  name: {en: Tabby, zh: 狸花猫}
  icon: 🐈
  tier: 1
  max_hp: 18
  speed: 5
  actives: [claw, approach]
  passives: [sharp_claws]

wolf_cub:
  name: {en: Wolf Cub, zh: 狼崽}
  icon: 🐺
  tier: 1
  max_hp: 16
  speed: 6
  actives: [rend, approach]
  passives: [frenzy]

hedgehog:
  name: {en: Hedgehog, zh: 刺猬}
  icon: 🦔
  tier: 1
  max_hp: 22
  speed: 2
  actives: [provoke, momentum, approach]
  passives: [spikes]

salamander:
  name: {en: Salamander, zh: 火蜥蜴}
  icon: 🦎
  tier: 1
  max_hp: 13
  speed: 4
  actives: [fireball, approach]
  passives: [quench]

viper:
  name: {en: Viper, zh: 竹叶青}
  icon: 🐍
  tier: 1
  max_hp: 17
  speed: 7
  actives: [venom, rend, approach]
  passives: [whetstone]

magpie:
  name: {en: Magpie, zh: 喜鹊}
  icon: 🐦
  tier: 1
  max_hp: 15
  speed: 8
  actives: [snatch, relic_gaze, approach]
  passives: [drill]

gibbon:
  name: {en: Gibbon, zh: 长臂猿}
  icon: 🦧
  tier: 2
  max_hp: 18
  speed: 5
  actives: [rend, approach]
  passives: [long_arms, gotcha]

penguin:
  name: {en: Penguin, zh: 企鹅}
  icon: 🐧
  tier: 2
  max_hp: 20
  speed: 9
  actives: [frost, fireball, approach]
  passives: [relay]

octopus:
  name: {en: Octopus, zh: 章鱼}
  icon: 🐙
  tier: 2
  max_hp: 24
  speed: 4
  actives: [claw, hook, approach]
  passives: [relay]

panda:
  name: {en: Panda, zh: 熊猫}
  icon: 🐼
  tier: 2
  max_hp: 26
  speed: 3
  actives: [claw, bonesetting, approach]
  passives: [scratching_post]

tiger:
  name: {en: Tiger, zh: 老虎}
  icon: 🐯
  tier: 3
  max_hp: 26
  speed: 6
  actives: [claw, approach]
  passives: [show_off, struggle, war_cry]

hare:
  name: {en: Hare, zh: 野兔}
  icon: 🐇
  tier: 3
  max_hp: 20
  speed: 8
  action_points: 2
  actives: [momentum, approach]
  passives: [relay]

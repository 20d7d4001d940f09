# Only ever summoned. None of them summons in turn, so a brood always runs out.
chick:
  name: {en: Chick, zh: 小鸡}
  icon: 🐤
  tier: 0
  max_hp: 4
  speed: 4
  actives: [{id: rend, terms: {damage: 1}}, approach]
  passives: [light_feet]

hair_monkey:
  name: {en: Hair Monkey, zh: 毫毛小猴}
  icon: 🙈
  tier: 0
  max_hp: 4
  speed: 6
  actives: [rend, approach]

paper_doll:
  name: {en: Paper Doll, zh: 纸人}
  icon: 🎎
  tier: 0
  max_hp: 6
  speed: 9
  actives: [provoke]

skeleton:
  name: {en: Skeleton, zh: 骷髅兵}
  icon: 💀
  tier: 0
  max_hp: 5
  speed: 3
  actives: [claw, approach]

gnat:
  name: {en: Tiny Bug, zh: 小飞虫}
  icon: 🐞
  tier: 0
  max_hp: 2
  speed: 7
  actives: [{id: toxic_spit, terms: {range: 1, duration: 1}}, approach]

droplet:
  name: {en: Droplet, zh: 小水滴}
  icon: 💧
  tier: 0
  max_hp: 3
  speed: 3
  actives: [momentum, approach]

wisp:
  name: {en: Wisp, zh: 伥鬼}
  icon: 👤
  tier: 0
  max_hp: 5
  speed: 5
  actives: [icicle, approach]

fledgling:
  name: {en: Fledgling, zh: 雏凤}
  icon: 🐣
  tier: 0
  max_hp: 8
  speed: 6
  actives: [fireball, approach]

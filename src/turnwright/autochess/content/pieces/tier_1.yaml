tabby:
  name: {en: Tabby, zh: 狸花猫}
  icon: 🐈
  tier: 1
  max_hp: 16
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
  max_hp: 16
  speed: 2
  actives: [provoke, momentum, approach]
  passives: [spikes]

salamander:
  name: {en: Salamander, zh: 火蜥蜴}
  icon: 🦎
  tier: 1
  max_hp: 16
  speed: 4
  actives: [fireball, approach]
  passives: [quench]

viper:
  name: {en: Viper, zh: 竹叶青}
  icon: 🐍
  tier: 1
  max_hp: 16
  speed: 7
  actives: [venom, rend, approach]
  passives: [whetstone]

magpie:
  name: {en: Magpie, zh: 喜鹊}
  icon: 🐦
  tier: 1
  max_hp: 16
  speed: 8
  actives:
    - snatch
    - {id: relic_gaze, terms: {damage: 2}}
    - approach
  passives: [drill]

toad:
  name: {en: Warty Toad, zh: 癞蛤蟆}
  icon: 🐸
  tier: 1
  max_hp: 16
  speed: 3
  actives: [toxic_spit, approach]
  passives: [toxic_skin]

scorpion:
  name: {en: Scorpion, zh: 小蝎子}
  icon: 🦂
  tier: 1
  max_hp: 16
  speed: 5
  actives: [tail_sting, rend, approach]
  passives: [smell_weakness]

seal_pup:
  name: {en: Seal Pup, zh: 小海豹}
  icon: 🦭
  tier: 1
  max_hp: 16
  speed: 8
  actives:
    - frost
    - {id: icicle, terms: {damage: 3}}
    - approach
  passives: [ice_armor]

snowman:
  name: {en: Snowman, zh: 雪人}
  icon: ⛄
  tier: 1
  max_hp: 16
  speed: 3
  actives:
    - {id: shatter, terms: {damage: 6}}
    - icicle
    - approach
  passives: [cold_shoulder]

turtle:
  name: {en: Turtle, zh: 小乌龟}
  icon: 🐢
  tier: 1
  max_hp: 16
  speed: 2
  actives:
    - {id: shell_up, terms: {shield: 4}}
    - shield_bash
    - rend
    - approach
  passives: [thorn_mail]

snail:
  name: {en: Snail, zh: 田螺姑娘}
  icon: 🐌
  tier: 1
  max_hp: 16
  speed: 1
  actives:
    - {id: golden_bell, terms: {shield: 6}}
    - claw
    - approach
  passives: [hard_shell]

goat:
  name: {en: Billy Goat, zh: 倔山羊}
  icon: 🐐
  tier: 1
  max_hp: 16
  speed: 5
  actives:
    - {id: headbutt, terms: {damage: 5}}
    - rend
    - approach
  passives: [lie_in_wait]

boar:
  name: {en: Boar, zh: 野猪}
  icon: 🐗
  tier: 1
  max_hp: 16
  speed: 4
  actives: [charge, claw, approach]
  passives: [thick_hide]

hen:
  name: {en: Old Hen, zh: 老母鸡}
  icon: 🐔
  tier: 1
  max_hp: 16
  speed: 4
  actives: [hatch, swarm_strike, approach]
  passives: [mother_hen]

ant:
  name: {en: Ant, zh: 蚂蚁}
  icon: 🐜
  tier: 1
  max_hp: 16
  speed: 5
  actives: [swarm_strike, approach]
  passives: [tagalong]

cricket:
  name: {en: Cricket, zh: 蛐蛐}
  icon: 🦗
  tier: 1
  max_hp: 16
  speed: 7
  actives: [jab, rend, approach]
  passives: [rhythm]

mouse:
  name: {en: Oil Thief, zh: 偷油鼠}
  icon: 🐭
  tier: 1
  max_hp: 16
  speed: 9
  actives: [trip, claw, approach]
  passives: [head_start]

mosquito:
  name: {en: Mosquito, zh: 花蚊子}
  icon: 🦟
  tier: 1
  max_hp: 16
  speed: 6
  actives: [drain, rend, approach]
  passives: [last_wish]

badger:
  name: {en: Honey Badger, zh: 平头哥}
  icon: 🦡
  tier: 1
  max_hp: 16
  speed: 4
  actives:
    - {id: reckless_blow, terms: {damage: 6}}
    - rend
    - approach
  passives: [berserk]

parrot:
  name: {en: Parrot, zh: 学舌鹦鹉}
  icon: 🦜
  tier: 1
  max_hp: 16
  speed: 6
  actives: [mimic, muddle, rend, approach]
  passives: [ace_up_sleeve]

lantern:
  name: {en: Lantern Imp, zh: 灯笼怪}
  icon: 🏮
  tier: 1
  max_hp: 16
  speed: 7
  actives:
    - ignite
    - {id: fireball, terms: {damage: 2}}
    - approach
  passives: [kindling]

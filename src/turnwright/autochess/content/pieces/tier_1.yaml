tabby:
  name: {en: Tabby, zh: 狸花猫}
  icon: 🐈
  tier: 1
  traits: [beast]
  max_hp: 18
  speed: 5
  actives:
    - claw
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [sharp_claws]

wolf_cub:
  name: {en: Wolf Cub, zh: 狼崽}
  icon: 🐺
  tier: 1
  traits: [beast]
  max_hp: 21
  speed: 5
  actives:
    - rend
    - {id: stalk, terms: {damage: 4}}
    - approach
  passives: [frenzy]

hedgehog:
  name: {en: Hedgehog, zh: 刺猬}
  icon: 🦔
  tier: 1
  traits: [immortal]
  max_hp: 30
  speed: 3
  actives:
    - provoke
    - parry
    - {id: momentum, terms: {damage: 3}}
    - approach
  passives:
    - {id: spikes, terms: {damage: 2}}

salamander:
  name: {en: Salamander, zh: 火蜥蜴}
  icon: 🦎
  tier: 1
  traits: [crawler]
  max_hp: 12
  speed: 5
  actives: [flame_wave, fireball, approach]
  passives: [quench]

viper:
  name: {en: Viper, zh: 竹叶青}
  icon: 🐍
  tier: 1
  traits: [crawler]
  max_hp: 21
  speed: 7
  actives:
    - {id: venom, terms: {duration: 5}}
    - {id: rend, terms: {damage: 5}}
    - {id: corrode, terms: {damage: 2}}
    - approach
  passives: [whetstone]

magpie:
  name: {en: Magpie, zh: 喜鹊}
  icon: 🐦
  tier: 1
  traits: [winged, lucky]
  max_hp: 13
  speed: 7
  actives:
    - snatch
    - {id: relic_gaze, terms: {damage: 2}}
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [drill, glad_tidings]

toad:
  name: {en: Warty Toad, zh: 癞蛤蟆}
  icon: 🐸
  tier: 1
  traits: [aquatic, crawler]
  max_hp: 15
  speed: 3
  actives:
    - {id: corrode, terms: {damage: 2}}
    - {id: toxic_spit, terms: {damage: 2}}
    - approach
  passives: [toxic_skin]

scorpion:
  name: {en: Scorpion, zh: 小蝎子}
  icon: 🦂
  tier: 1
  traits: [crawler]
  max_hp: 23
  speed: 5
  actives:
    - tail_sting
    - {id: rend, terms: {damage: 3}}
    - tail_sweep
    - approach
  passives: [smell_weakness]

seal_pup:
  name: {en: Dolphin Calf, zh: 小海豚}
  icon: 🐬
  tier: 1
  traits: [aquatic]
  max_hp: 13
  speed: 7
  actives:
    - frost
    - {id: icicle, terms: {damage: 3}}
    - {id: ice_lance, terms: {damage: 4}}
    - approach
  passives:
    - {id: ice_armor, terms: {shield: 2}}

snowman:
  name: {en: Snowman, zh: 雪人}
  icon: ⛄
  tier: 1
  traits: [demon]
  max_hp: 14
  speed: 3
  actives:
    - {id: shatter, terms: {damage: 6}}
    - {id: icicle, terms: {damage: 3}}
    - {id: ice_lance, terms: {damage: 4}}
    - approach
  passives: [cold_shoulder]

turtle:
  name: {en: Turtle, zh: 小乌龟}
  icon: 🐢
  tier: 1
  traits: [aquatic]
  max_hp: 28
  speed: 3
  actives:
    - {id: shell_up, terms: {shield: 4}}
    - {id: shield_bash, terms: {damage: 4}}
    - parry
    - {id: rend, terms: {damage: 4}}
    - approach
  passives: [thorn_mail]

snail:
  name: {en: Snail, zh: 田螺姑娘}
  icon: 🐌
  tier: 1
  traits: [aquatic, immortal]
  max_hp: 13
  speed: 3
  actives:
    - golden_bell
    - {id: claw, terms: {damage: 5}}
    - pebble
    - approach
  passives: [hard_shell, secret_supper]

goat:
  name: {en: Billy Goat, zh: 倔山羊}
  icon: 🐐
  tier: 1
  traits: [farmyard]
  max_hp: 19
  speed: 5
  actives:
    - {id: headbutt, terms: {damage: 5}}
    - {id: rend, terms: {damage: 4}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [lie_in_wait]

boar:
  name: {en: Boar, zh: 野猪}
  icon: 🐗
  tier: 1
  traits: [beast]
  max_hp: 20
  speed: 5
  actives:
    - charge
    - {id: all_in, terms: {damage: 6}}
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [thick_hide]

hen:
  name: {en: Old Hen, zh: 老母鸡}
  icon: 🐔
  tier: 1
  traits: [farmyard]
  max_hp: 18
  speed: 5
  actives:
    - {id: hatch, terms: {uses: 1}}
    - swarm_strike
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [mother_hen, victory_egg]

ant:
  name: {en: Ant, zh: 蚂蚁}
  icon: 🐜
  tier: 1
  traits: [crawler]
  max_hp: 14
  speed: 5
  actives:
    - {id: call_gnats, terms: {uses: 2}}
    - swarm_strike
    - approach
  passives: [tagalong, scent_trail_home]

cricket:
  name: {en: Cricket, zh: 蛐蛐}
  icon: 🦗
  tier: 1
  traits: [crawler, farmyard]
  max_hp: 20
  speed: 7
  actives:
    - jab
    - {id: rend, terms: {damage: 4}}
    - {id: limber_up, terms: {bonus: 2}}
    - approach
  passives: [rhythm, rematch_vow]

mouse:
  name: {en: Oil Thief, zh: 偷油鼠}
  icon: 🐭
  tier: 1
  traits: [lucky, farmyard]
  max_hp: 19
  speed: 7
  actives:
    - {id: trip, terms: {damage: 4}}
    - {id: claw, terms: {damage: 5}}
    - pebble
    - approach
  passives: [head_start, oil_skimming]

mosquito:
  name: {en: Mosquito, zh: 花蚊子}
  icon: 🦟
  tier: 1
  traits: [winged, crawler]
  max_hp: 16
  speed: 5
  actives:
    - {id: drain, terms: {damage: 2}}
    - {id: rend, terms: {damage: 3}}
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [last_wish]

badger:
  name: {en: Honey Badger, zh: 平头哥}
  icon: 🦡
  tier: 1
  traits: [beast]
  max_hp: 19
  speed: 5
  actives:
    - reckless_blow
    - {id: rend, terms: {damage: 4}}
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [berserk]

parrot:
  name: {en: Parrot, zh: 学舌鹦鹉}
  icon: 🦜
  tier: 1
  traits: [winged]
  max_hp: 19
  speed: 5
  actives:
    - mimic
    - muddle
    - {id: rend, terms: {damage: 5}}
    - pebble
    - approach
  passives: [ace_up_sleeve]

lantern:
  name: {en: Lantern Imp, zh: 灯笼怪}
  icon: 🏮
  tier: 1
  traits: [demon, lucky]
  max_hp: 16
  speed: 5
  actives:
    - {id: ignite, terms: {duration: 1}}
    - {id: flame_wave, terms: {damage: 1}}
    - {id: fireball, terms: {damage: 2}}
    - approach
  passives: [kindling]

tiger:
  name: {en: Tiger, zh: 老虎}
  icon: 🐯
  tier: 3
  traits: [beast]
  max_hp: 33
  speed: 6
  actives:
    - {id: claw, terms: {damage: 7}}
    - approach
  passives: [show_off, struggle, war_cry]

hare:
  name: {en: Hare, zh: 野兔}
  icon: 🐇
  tier: 3
  traits: [farmyard]
  max_hp: 29
  speed: 8
  action_points: 2
  actives:
    - {id: momentum, terms: {damage: 2}}
    - approach
  passives: [relay]

centipede:
  name: {en: Centipede Sage, zh: 蜈蚣精}
  icon: 🐛
  tier: 3
  traits: [crawler]
  max_hp: 25
  speed: 5
  actives:
    - {id: venom_burst, terms: {damage: 4}}
    - {id: toxic_spit, terms: {duration: 3, damage: 2}}
    - approach
  passives: [slow_brew]

mushroom:
  name: {en: Toadstool, zh: 见手青}
  icon: 🍄
  tier: 3
  traits: [demon]
  max_hp: 24
  speed: 3
  actives:
    - miasma
    - {id: fester, terms: {damage: 4}}
    - {id: toxic_spit, terms: {damage: 2}}
    - approach
  passives: [gu_keeper, toxic_skin]

snow_leopard:
  name: {en: Snow Leopard, zh: 雪豹}
  icon: 🐆
  tier: 3
  traits: [beast]
  max_hp: 32
  speed: 7
  actives:
    - {id: shatter, terms: {damage: 13}}
    - {id: pounce, terms: {damage: 8}}
    - {id: claw, terms: {damage: 8}}
    - approach
  passives: [thin_ice, trophy_notches]

ice_moth:
  name: {en: Ice Moth, zh: 冰蚕蛾}
  icon: 🦋
  tier: 3
  traits: [winged, crawler]
  max_hp: 19
  speed: 9
  actives:
    - {id: ice_cocoon, terms: {shield: 11}}
    - {id: cold_snap, terms: {threshold: 5, damage: 3}}
    - {id: icicle, terms: {damage: 3}}
    - approach
  passives: [frostbite]

rhino:
  name: {en: Rhino, zh: 辟寒犀}
  icon: 🦏
  tier: 3
  traits: [beast]
  max_hp: 29
  speed: 3
  actives:
    - {id: come_at_me, terms: {shield: 5}}
    - {id: shield_bash, terms: {damage: 7}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives:
    - {id: thorn_mail, terms: {damage: 3}}
    - thick_hide

clam:
  name: {en: Pearl Clam, zh: 蚌精}
  icon: 🦪
  tier: 3
  traits: [aquatic, lucky]
  max_hp: 19
  speed: 2
  actives:
    - {id: golden_bell, terms: {shield: 7}}
    - {id: shell_toss, terms: {damage: 3}}
    - {id: relic_gaze, terms: {damage: 4}}
    - approach
  passives:
    - {id: bodyguard, terms: {shield: 4}}
    - pearl_nest_egg

black_bear:
  name: {en: Black Wind Bear, zh: 黑风怪}
  icon: 🐻
  tier: 3
  traits: [beast]
  max_hp: 33
  speed: 6
  actives:
    - {id: shoulder_throw, terms: {damage: 7}}
    - {id: headbutt, terms: {damage: 9}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 3}}

alligator:
  name: {en: River Alligator, zh: 猪婆龙}
  icon: 🐊
  tier: 3
  traits: [aquatic]
  max_hp: 24
  speed: 4
  actives:
    - {id: wall_slam, terms: {damage: 6}}
    - {id: claw, terms: {damage: 6}}
    - approach
  passives:
    - lodestone
    - {id: lie_in_wait, terms: {damage: 5}}

paper_master:
  name: {en: Paper Master, zh: 纸扎匠}
  icon: 🧙
  tier: 3
  traits: [lucky]
  max_hp: 22
  speed: 5
  actives:
    - paper_double
    - {id: firecracker, terms: {damage: 12}}
    - {id: fireball, terms: {damage: 6}}
    - approach
  passives: [encore, drillmaster, charm_stall]

cicada:
  name: {en: Cicada Monk, zh: 金蝉子}
  icon: 🧘
  tier: 3
  traits: [crawler, immortal]
  max_hp: 26
  speed: 6
  actives:
    - hatch
    - {id: swarm_strike, terms: {damage: 4}}
    - approach
  passives: [tagalong, shell_game]

sloth:
  name: {en: Sloth, zh: 瞌睡仙}
  icon: 🦥
  tier: 3
  traits: [immortal]
  max_hp: 29
  speed: 1
  actives:
    - bide
    - {id: crescendo, terms: {damage: 2}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives: [late_bloomer]

jiangshi:
  name: {en: Hopping Corpse, zh: 跳跳僵尸}
  icon: 🧟
  tier: 3
  traits: [demon]
  max_hp: 28
  speed: 3
  actives:
    - blood_pact
    - {id: reckless_blow, terms: {damage: 11}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives: [bitter_gall]

pufferfish:
  name: {en: Pufferfish, zh: 气鼓鱼}
  icon: 🐡
  tier: 3
  traits: [aquatic]
  max_hp: 26
  speed: 4
  actives:
    - {id: blaze_of_glory, terms: {damage: 11}}
    - {id: grudge, terms: {damage: 4}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives:
    - {id: spikes, terms: {damage: 2}}
    - {id: martyr, terms: {heal: 7}}

fox:
  name: {en: Fox Spirit, zh: 狐仙}
  icon: 🦊
  tier: 3
  traits: [demon]
  max_hp: 25
  speed: 7
  actives:
    - defang
    - {id: muddle, terms: {damage: 6}}
    - {id: fireball, terms: {damage: 6}}
    - approach
  passives: [fickle, fortune_slip_draw]

peacock:
  name: {en: Peacock, zh: 孔雀}
  icon: 🦚
  tier: 3
  traits: [winged, lucky]
  max_hp: 17
  speed: 6
  actives:
    - {id: sparks, terms: {damage: 3}}
    - {id: ignite, terms: {damage: 2}}
    - {id: fireball, terms: {damage: 5}}
    - approach
  passives: [add_oil]

ginseng:
  name: {en: Ginseng Child, zh: 人参娃娃}
  icon: 🥕
  tier: 3
  traits: [immortal, farmyard]
  max_hp: 17
  speed: 5
  actives:
    - {id: herbal_tea, terms: {heal: 7}}
    - tutor
    - {id: fireball, terms: {damage: 4}}
    - approach
  passives:
    - {id: spring_rain, terms: {heal: 3}}
    - heirloom
    - farewell_broth

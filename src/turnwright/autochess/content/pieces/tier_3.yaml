tiger:
  name: {en: Tiger, zh: 老虎}
  icon: 🐯
  tier: 3
  traits: [beast]
  max_hp: 24
  speed: 5
  actives:
    - claw
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [show_off, struggle, war_cry]

hare:
  name: {en: Hare, zh: 野兔}
  icon: 🐇
  tier: 3
  traits: [farmyard]
  max_hp: 21
  speed: 7
  action_points: 2
  actives:
    - momentum
    - {id: tail_sweep, terms: {damage: 1}}
    - approach
  passives: [relay]

centipede:
  name: {en: Centipede Sage, zh: 蜈蚣精}
  icon: 🐛
  tier: 3
  traits: [crawler]
  max_hp: 20
  speed: 5
  actives:
    - {id: venom_burst, terms: {damage: 1, bonus: 2}}
    - {id: corrode, terms: {damage: 3}}
    - {id: toxic_spit, terms: {duration: 3}}
    - approach
  passives: [slow_brew]

mushroom:
  name: {en: Toadstool, zh: 见手青}
  icon: 🍄
  tier: 3
  traits: [demon]
  max_hp: 14
  speed: 3
  actives:
    - miasma
    - {id: fester, terms: {damage: 1}}
    - toxic_spit
    - {id: corrode, terms: {damage: 3, range: 4}}
    - approach
  passives: [gu_keeper, toxic_skin]

snow_leopard:
  name: {en: Snow Leopard, zh: 雪豹}
  icon: 🐆
  tier: 3
  traits: [beast]
  max_hp: 28
  speed: 7
  actives:
    - {id: shatter, terms: {damage: 8}}
    - {id: pounce, terms: {damage: 4}}
    - {id: claw, terms: {damage: 5}}
    - cold_stare
    - approach
  passives: [thin_ice, trophy_notches]

ice_moth:
  name: {en: Ice Moth, zh: 冰蚕蛾}
  icon: 🦋
  tier: 3
  traits: [winged, crawler]
  max_hp: 20
  speed: 7
  actives:
    - {id: ice_cocoon, terms: {shield: 6}}
    - {id: cold_snap, terms: {damage: 1, threshold: 5}}
    - icicle
    - ice_lance
    - approach
  passives:
    - {id: frostbite, terms: {damage: 2}}

rhino:
  name: {en: Rhino, zh: 辟寒犀}
  icon: 🦏
  tier: 3
  traits: [beast]
  max_hp: 28
  speed: 3
  actives:
    - come_at_me
    - parry
    - {id: shield_bash, terms: {damage: 4}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [thorn_mail, thick_hide]

clam:
  name: {en: Pearl Clam, zh: 蚌精}
  icon: 🦪
  tier: 3
  traits: [aquatic, lucky]
  max_hp: 27
  speed: 3
  actives:
    - {id: golden_bell, terms: {shield: 4}}
    - {id: shell_toss, terms: {bonus: 1}}
    - {id: relic_gaze, terms: {damage: 2}}
    - {id: lob, terms: {damage: 4}}
    - approach
  passives:
    - {id: bodyguard, terms: {shield: 2}}
    - pearl_nest_egg

black_bear:
  name: {en: Black Wind Bear, zh: 黑风怪}
  icon: 🐻
  tier: 3
  traits: [beast]
  max_hp: 24
  speed: 5
  actives:
    - {id: shoulder_throw, terms: {damage: 4}}
    - {id: headbutt, terms: {damage: 5}}
    - {id: claw, terms: {damage: 5}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [tripwire]

alligator:
  name: {en: River Alligator, zh: 猪婆龙}
  icon: 🐊
  tier: 3
  traits: [aquatic]
  max_hp: 25
  speed: 5
  actives:
    - wall_slam
    - parry
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [lodestone, lie_in_wait]

paper_master:
  name: {en: Paper Master, zh: 纸扎匠}
  icon: 🧙
  tier: 3
  traits: [lucky]
  max_hp: 30
  speed: 5
  actives:
    - paper_double
    - firecracker
    - fireball
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [encore, drillmaster, charm_stall]

cicada:
  name: {en: Cicada Monk, zh: 金蝉子}
  icon: 🧘
  tier: 3
  traits: [crawler, immortal]
  max_hp: 15
  speed: 5
  actives:
    - {id: hatch, terms: {uses: 1}}
    - {id: call_gnats, terms: {uses: 2}}
    - {id: swarm_strike, terms: {damage: 3}}
    - approach
  passives: [tagalong, shell_game]

sloth:
  name: {en: Sloth, zh: 瞌睡仙}
  icon: 🦥
  tier: 3
  traits: [immortal]
  max_hp: 18
  speed: 3
  actives:
    - bide
    - crescendo
    - {id: claw, terms: {damage: 4}}
    - {id: limber_up, terms: {bonus: 2}}
    - approach
  passives: [late_bloomer]

jiangshi:
  name: {en: Hopping Corpse, zh: 跳跳僵尸}
  icon: 🧟
  tier: 3
  traits: [demon]
  max_hp: 22
  speed: 3
  actives:
    - blood_pact
    - reckless_blow
    - {id: claw, terms: {damage: 4}}
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [bitter_gall]

pufferfish:
  name: {en: Pufferfish, zh: 气鼓鱼}
  icon: 🐡
  tier: 3
  traits: [aquatic]
  max_hp: 28
  speed: 5
  actives:
    - {id: blaze_of_glory, terms: {damage: 7}}
    - parry
    - grudge
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [spikes, martyr]

fox:
  name: {en: Fox Spirit, zh: 狐仙}
  icon: 🦊
  tier: 3
  traits: [demon]
  max_hp: 27
  speed: 7
  actives: [defang, muddle, blunt, fireball, approach]
  passives: [fickle, fortune_slip_draw]

peacock:
  name: {en: Peacock, zh: 孔雀}
  icon: 🦚
  tier: 3
  traits: [winged, lucky]
  max_hp: 19
  speed: 5
  actives:
    - {id: sparks, terms: {damage: 1}}
    - ignite
    - {id: fireball, terms: {damage: 2}}
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [add_oil]

ginseng:
  name: {en: Ginseng Child, zh: 人参娃娃}
  icon: 🥕
  tier: 3
  traits: [immortal, farmyard]
  max_hp: 29
  speed: 5
  actives:
    - {id: herbal_tea, terms: {heal: 4}}
    - tutor
    - {id: transfuse, terms: {heal: 4}}
    - {id: fireball, terms: {damage: 2}}
    - approach
  passives:
    - {id: spring_rain, terms: {heal: 1}}
    - heirloom
    - farewell_broth

azure_dragon:
  name: {en: Azure Dragon, zh: 青龙}
  icon: 🐉
  tier: 5
  traits: [aquatic]
  max_hp: 26
  speed: 7
  actives:
    - {id: whirlpool, terms: {damage: 1}}
    - gust
    - {id: hook, terms: {damage: 3}}
    - {id: ice_lance, terms: {damage: 4}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 1}}
    - black_ice

white_tiger:
  name: {en: White Tiger, zh: 白虎}
  icon: 🐅
  tier: 5
  traits: [beast]
  max_hp: 21
  speed: 7
  actives:
    - pounce
    - swipe
    - {id: claw_flurry, terms: {damage: 1}}
    - claw
    - approach
  passives: [sharp_claws, frenzy]

vermilion_bird:
  name: {en: Vermilion Bird, zh: 朱雀}
  icon: 🔥
  tier: 5
  traits: [winged]
  max_hp: 38
  speed: 7
  actives:
    - {id: fire_breath, terms: {damage: 1, duration: 1}}
    - {id: fan_flames, terms: {duration: 1}}
    - {id: flame_wave, terms: {damage: 1}}
    - {id: fireball, terms: {damage: 2}}
    - approach
  passives: [rebirth, add_oil]

black_tortoise:
  name: {en: Black Tortoise, zh: 玄武}
  icon: ⛰️
  tier: 5
  traits: [aquatic]
  max_hp: 40
  speed: 3
  actives:
    - shield_wall
    - shield_bash
    - parry
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [hard_shell, thorn_mail, nothing_to_fear]

monkey_king:
  name: {en: Monkey King, zh: 齐天大圣}
  icon: 🐵
  tier: 5
  traits: [immortal]
  max_hp: 21
  speed: 7
  actives:
    - pluck_hairs
    - {id: cartwheel, terms: {damage: 5}}
    - {id: claw, terms: {damage: 4}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [drillmaster, on_a_roll, orchard_raid]

nine_tails:
  name: {en: Nine-Tailed Fox, zh: 九尾狐}
  icon: 🌸
  tier: 5
  traits: [demon]
  max_hp: 25
  speed: 7
  actives:
    - muddle
    - mimic
    - fireball
    - {id: lob, terms: {damage: 4}}
    - approach
  passives:
    - time_thief
    - {id: ace_up_sleeve, terms: {damage: 4}}
    - spare_tail

xiangliu:
  name: {en: Xiangliu, zh: 相柳}
  icon: 🐲
  tier: 5
  traits: [crawler]
  max_hp: 17
  speed: 5
  actives:
    - {id: five_poisons, terms: {duration: 3}}
    - {id: venom_burst, terms: {damage: 1, bonus: 2}}
    - {id: corrode, terms: {damage: 2}}
    - {id: toxic_spit, terms: {damage: 2}}
    - approach
  passives: [slow_brew, gu_keeper]

kun:
  name: {en: Kun, zh: 北冥之鲲}
  icon: 🐋
  tier: 5
  traits: [aquatic]
  max_hp: 26
  speed: 5
  actives:
    - blizzard
    - {id: shatter, terms: {damage: 6}}
    - {id: icicle, terms: {damage: 3}}
    - {id: ice_lance, terms: {damage: 4}}
    - approach
  passives: [encore, chill_aura, thin_ice]

peng:
  name: {en: Golden Peng, zh: 金翅大鹏}
  icon: 🦅
  tier: 5
  traits: [winged]
  max_hp: 22
  speed: 12
  actives:
    - snatch
    - {id: trip, terms: {damage: 4}}
    - outpace
    - {id: stalk, terms: {damage: 6}}
    - approach
  passives: [tailwind, hamstring, relay]

qilin:
  name: {en: Qilin, zh: 麒麟}
  icon: 🦄
  tier: 5
  traits: [lucky]
  max_hp: 30
  speed: 5
  actives:
    - herbal_tea
    - {id: golden_bell, terms: {shield: 4}}
    - fireball
    - {id: lob, terms: {damage: 4}}
    - approach
  passives:
    - {id: spring_rain, terms: {heal: 1}}
    - {id: martyr, terms: {heal: 3}}
    - welcome_blessing

nuwa:
  name: {en: Nüwa, zh: 女娲}
  icon: 🧜
  tier: 5
  traits: [immortal]
  max_hp: 22
  speed: 5
  actives:
    - hatch
    - sic_em
    - {id: swarm_strike, terms: {damage: 1}}
    - transfuse
    - approach
  passives:
    - {id: mother_hen, terms: {shield: 2}}
    - drillmaster
    - tagalong

chiyou:
  name: {en: Chiyou, zh: 蚩尤}
  icon: 🐃
  tier: 5
  traits: [demon, farmyard]
  max_hp: 29
  speed: 5
  actives:
    - blood_pact
    - {id: vengeance, terms: {damage: 4}}
    - {id: all_in, terms: {damage: 7}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [bitter_gall, berserk]

baize:
  name: {en: Baize, zh: 白泽}
  icon: 🦙
  tier: 5
  traits: [immortal, lucky]
  max_hp: 25
  speed: 7
  actives:
    - mark_prey
    - tutor
    - {id: trump_card, terms: {cooldown: 1}}
    - blunt
    - approach
  passives: [far_sight, deep_roots, heirloom]

hou_yi:
  name: {en: Hou Yi, zh: 后羿}
  icon: 🏹
  tier: 5
  traits: [immortal]
  max_hp: 23
  speed: 7
  actives:
    - back_off
    - {id: snipe, terms: {damage: 5}}
    - {id: lob, terms: {damage: 4}}
    - fireball
    - approach
  passives: [hunter_eye, far_sight]

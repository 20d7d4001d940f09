azure_dragon:
  name: {en: Azure Dragon, zh: 青龙}
  icon: 🐉
  tier: 5
  traits: [aquatic]
  max_hp: 27
  speed: 8
  actives:
    - {id: whirlpool, terms: {damage: 5}}
    - {id: gust, terms: {damage: 5}}
    - {id: hook, terms: {damage: 5}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 3}}
    - black_ice

white_tiger:
  name: {en: White Tiger, zh: 白虎}
  icon: 🐅
  tier: 5
  traits: [beast]
  max_hp: 31
  speed: 7
  actives:
    - {id: pounce, terms: {damage: 9}}
    - {id: swipe, terms: {damage: 9}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives: [sharp_claws, frenzy]

vermilion_bird:
  name: {en: Vermilion Bird, zh: 朱雀}
  icon: 🔥
  tier: 5
  traits: [winged]
  max_hp: 31
  speed: 7
  actives:
    - {id: fire_breath, terms: {damage: 6}}
    - fan_flames
    - {id: fireball, terms: {damage: 10}}
    - approach
  passives: [rebirth, add_oil]

black_tortoise:
  name: {en: Black Tortoise, zh: 玄武}
  icon: ⛰️
  tier: 5
  traits: [aquatic]
  max_hp: 36
  speed: 2
  actives:
    - {id: shield_wall, terms: {shield: 10}}
    - {id: shield_bash, terms: {damage: 10}}
    - {id: claw, terms: {damage: 10}}
    - approach
  passives:
    - {id: hard_shell, terms: {shield: 9}}
    - {id: thorn_mail, terms: {damage: 5}}
    - nothing_to_fear

monkey_king:
  name: {en: Monkey King, zh: 齐天大圣}
  icon: 🐵
  tier: 5
  traits: [immortal]
  max_hp: 52
  speed: 9
  actives:
    - pluck_hairs
    - {id: cartwheel, terms: {damage: 21}}
    - {id: claw, terms: {damage: 15}}
    - approach
  passives: [drillmaster, on_a_roll, orchard_raid]

nine_tails:
  name: {en: Nine-Tailed Fox, zh: 九尾狐}
  icon: 🌸
  tier: 5
  traits: [demon]
  max_hp: 27
  speed: 9
  actives:
    - {id: muddle, terms: {damage: 8}}
    - mimic
    - {id: fireball, terms: {damage: 8}}
    - approach
  passives:
    - time_thief
    - {id: ace_up_sleeve, terms: {damage: 9}}
    - spare_tail

xiangliu:
  name: {en: Xiangliu, zh: 相柳}
  icon: 🐲
  tier: 5
  traits: [crawler]
  max_hp: 43
  speed: 5
  actives:
    - five_poisons
    - {id: venom_burst, terms: {damage: 8}}
    - {id: toxic_spit, terms: {damage: 4}}
    - approach
  passives: [slow_brew, gu_keeper]

kun:
  name: {en: Kun, zh: 北冥之鲲}
  icon: 🐋
  tier: 5
  traits: [aquatic]
  max_hp: 40
  speed: 6
  actives:
    - blizzard
    - {id: shatter, terms: {damage: 17}}
    - {id: icicle, terms: {damage: 7}}
    - approach
  passives: [encore, chill_aura, thin_ice]

peng:
  name: {en: Golden Peng, zh: 金翅大鹏}
  icon: 🦅
  tier: 5
  traits: [winged]
  max_hp: 38
  speed: 12
  actives:
    - snatch
    - {id: trip, terms: {damage: 11}}
    - {id: outpace, terms: {damage: 4}}
    - approach
  passives: [tailwind, hamstring, relay]

qilin:
  name: {en: Qilin, zh: 麒麟}
  icon: 🦄
  tier: 5
  traits: [lucky]
  max_hp: 23
  speed: 6
  actives:
    - {id: herbal_tea, terms: {heal: 12}}
    - {id: golden_bell, terms: {shield: 12}}
    - {id: fireball, terms: {damage: 7}}
    - approach
  passives:
    - {id: spring_rain, terms: {heal: 3}}
    - {id: martyr, terms: {heal: 7}}
    - welcome_blessing

nuwa:
  name: {en: Nüwa, zh: 女娲}
  icon: 🧜
  tier: 5
  traits: [immortal]
  max_hp: 41
  speed: 6
  actives:
    - {id: hatch, terms: {uses: 3, cooldown: 1}}
    - sic_em
    - {id: swarm_strike, terms: {damage: 6}}
    - approach
  passives:
    - {id: mother_hen, terms: {shield: 7}}
    - drillmaster
    - tagalong

chiyou:
  name: {en: Chiyou, zh: 蚩尤}
  icon: 🐃
  tier: 5
  traits: [demon, farmyard]
  max_hp: 47
  speed: 4
  actives:
    - blood_pact
    - {id: vengeance, terms: {damage: 15}}
    - {id: claw, terms: {damage: 15}}
    - approach
  passives: [bitter_gall, berserk]

baize:
  name: {en: Baize, zh: 白泽}
  icon: 🦙
  tier: 5
  traits: [immortal, lucky]
  max_hp: 42
  speed: 8
  actives:
    - mark_prey
    - tutor
    - {id: trump_card, terms: {cooldown: 1, damage: 9}}
    - approach
  passives: [far_sight, deep_roots, heirloom]

hou_yi:
  name: {en: Hou Yi, zh: 后羿}
  icon: 🏹
  tier: 5
  traits: [immortal]
  max_hp: 26
  speed: 7
  actives:
    - back_off
    - {id: snipe, terms: {damage: 12}}
    - {id: fireball, terms: {damage: 9}}
    - approach
  passives: [hunter_eye, far_sight]

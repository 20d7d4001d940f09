azure_dragon:
  name: {en: Azure Dragon, zh: 青龙}
  icon: 🐉
  tier: 5
  max_hp: 35
  speed: 8
  actives:
    - {id: whirlpool, terms: {damage: 7}}
    - {id: gust, terms: {damage: 7}}
    - {id: hook, terms: {damage: 7}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 5}}
    - black_ice

white_tiger:
  name: {en: White Tiger, zh: 白虎}
  icon: 🐅
  tier: 5
  max_hp: 35
  speed: 7
  actives:
    - {id: pounce, terms: {damage: 10}}
    - {id: swipe, terms: {damage: 10}}
    - {id: claw, terms: {damage: 10}}
    - approach
  passives: [sharp_claws, frenzy]

vermilion_bird:
  name: {en: Vermilion Bird, zh: 朱雀}
  icon: 🔥
  tier: 5
  max_hp: 35
  speed: 7
  actives:
    - {id: fire_breath, terms: {damage: 7}}
    - fan_flames
    - {id: fireball, terms: {damage: 10}}
    - approach
  passives: [rebirth, add_oil]

black_tortoise:
  name: {en: Black Tortoise, zh: 玄武}
  icon: ⛰️
  tier: 5
  max_hp: 35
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
  max_hp: 35
  speed: 9
  actives:
    - pluck_hairs
    - {id: cartwheel, terms: {damage: 14}}
    - {id: claw, terms: {damage: 10}}
    - approach
  passives: [drillmaster, on_a_roll]

nine_tails:
  name: {en: Nine-Tailed Fox, zh: 九尾狐}
  icon: 🌸
  tier: 5
  max_hp: 35
  speed: 9
  actives:
    - {id: muddle, terms: {damage: 10}}
    - mimic
    - {id: fireball, terms: {damage: 10}}
    - approach
  passives:
    - time_thief
    - {id: ace_up_sleeve, terms: {damage: 12}}

xiangliu:
  name: {en: Xiangliu, zh: 相柳}
  icon: 🐲
  tier: 5
  max_hp: 35
  speed: 5
  actives:
    - five_poisons
    - {id: venom_burst, terms: {damage: 7}}
    - {id: toxic_spit, terms: {damage: 3}}
    - approach
  passives: [slow_brew, gu_keeper]

kun:
  name: {en: Kun, zh: 北冥之鲲}
  icon: 🐋
  tier: 5
  max_hp: 35
  speed: 6
  actives:
    - blizzard
    - {id: shatter, terms: {damage: 16}}
    - {id: icicle, terms: {damage: 7}}
    - approach
  passives: [encore, chill_aura, thin_ice]

peng:
  name: {en: Golden Peng, zh: 金翅大鹏}
  icon: 🦅
  tier: 5
  max_hp: 35
  speed: 12
  actives:
    - snatch
    - {id: trip, terms: {damage: 10}}
    - {id: outpace, terms: {damage: 3}}
    - approach
  passives: [tailwind, hamstring, relay]

qilin:
  name: {en: Qilin, zh: 麒麟}
  icon: 🦄
  tier: 5
  max_hp: 35
  speed: 6
  actives:
    - {id: herbal_tea, terms: {heal: 17}}
    - {id: golden_bell, terms: {shield: 17}}
    - {id: fireball, terms: {damage: 10}}
    - approach
  passives:
    - {id: spring_rain, terms: {heal: 5}}
    - {id: martyr, terms: {heal: 9}}

nuwa:
  name: {en: Nüwa, zh: 女娲}
  icon: 🧜
  tier: 5
  max_hp: 35
  speed: 6
  actives:
    - {id: hatch, terms: {uses: 3, cooldown: 1}}
    - sic_em
    - {id: swarm_strike, terms: {damage: 7}}
    - approach
  passives:
    - {id: mother_hen, terms: {shield: 7}}
    - drillmaster
    - tagalong

chiyou:
  name: {en: Chiyou, zh: 蚩尤}
  icon: 🦬
  tier: 5
  max_hp: 35
  speed: 4
  actives:
    - blood_pact
    - {id: vengeance, terms: {damage: 10}}
    - {id: claw, terms: {damage: 10}}
    - approach
  passives: [bitter_gall, berserk]

baize:
  name: {en: Baize, zh: 白泽}
  icon: 🦙
  tier: 5
  max_hp: 35
  speed: 8
  actives:
    - mark_prey
    - tutor
    - {id: trump_card, terms: {cooldown: 1, damage: 7}}
    - approach
  passives: [far_sight, deep_roots, heirloom]

hou_yi:
  name: {en: Hou Yi, zh: 后羿}
  icon: 🏹
  tier: 5
  max_hp: 35
  speed: 7
  actives:
    - back_off
    - {id: snipe, terms: {damage: 14}}
    - {id: fireball, terms: {damage: 10}}
    - approach
  passives: [hunter_eye, far_sight]

gibbon:
  name: {en: Gibbon, zh: 长臂猿}
  icon: 🦧
  tier: 2
  traits: [beast]
  max_hp: 22
  speed: 5
  actives:
    - {id: rend, terms: {damage: 4}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [long_arms, gotcha]

penguin:
  name: {en: Penguin, zh: 企鹅}
  icon: 🐧
  tier: 2
  traits: [winged, aquatic]
  max_hp: 22
  speed: 7
  actives: [frost, fireball, ice_lance, approach]
  passives: [relay]

octopus:
  name: {en: Octopus, zh: 章鱼}
  icon: 🐙
  tier: 2
  traits: [aquatic]
  max_hp: 23
  speed: 5
  actives:
    - {id: claw, terms: {damage: 4}}
    - tail_sweep
    - hook
    - approach
  passives: [relay]

panda:
  name: {en: Panda, zh: 熊猫}
  icon: 🐼
  tier: 2
  traits: [beast, lucky]
  max_hp: 16
  speed: 3
  actives:
    - {id: pounce, terms: {damage: 2}}
    - claw
    - bonesetting
    - approach
  passives: [scratching_post, second_helping]

hound:
  name: {en: Village Dog, zh: 大黄狗}
  icon: 🐶
  tier: 2
  traits: [beast, farmyard]
  max_hp: 21
  speed: 5
  actives:
    - pack_bite
    - {id: claw, terms: {damage: 4}}
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [tag_team]

spider:
  name: {en: Silk Spider, zh: 盘丝蛛}
  icon: 🕷️
  tier: 2
  traits: [crawler]
  max_hp: 21
  speed: 5
  actives:
    - {id: fester, terms: {damage: 1}}
    - hook
    - {id: corrode, terms: {damage: 2, range: 4}}
    - approach
  passives: [poison_fangs]

weasel:
  name: {en: Lord Weasel, zh: 黄大仙}
  icon: 🦨
  tier: 2
  traits: [demon]
  max_hp: 16
  speed: 5
  actives:
    - back_off
    - {id: miasma, terms: {duration: 2}}
    - toxic_spit
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [contagion]

snow_deer:
  name: {en: Snow Deer, zh: 雪鹿}
  icon: 🦌
  tier: 2
  traits: [beast, immortal]
  max_hp: 21
  speed: 7
  actives:
    - {id: cold_snap, terms: {damage: 1}}
    - icicle
    - ice_lance
    - approach
  passives: [chill_aura]

crab:
  name: {en: Crab General, zh: 蟹将}
  icon: 🦀
  tier: 2
  traits: [aquatic]
  max_hp: 31
  speed: 3
  actives:
    - swipe
    - {id: shield_bash, terms: {damage: 2}}
    - parry
    - claw
    - approach
  passives: [hard_shell, nothing_to_fear]

shrimp:
  name: {en: Shrimp Soldier, zh: 虾兵}
  icon: 🦐
  tier: 2
  traits: [aquatic]
  max_hp: 23
  speed: 5
  actives:
    - {id: shield_wall, terms: {shield: 2}}
    - {id: shell_toss, terms: {damage: 1, bonus: 1}}
    - {id: claw, terms: {damage: 5}}
    - pebble
    - approach
  passives:
    - {id: shrapnel, terms: {damage: 2}}

ox:
  name: {en: Stubborn Ox, zh: 犟牛}
  icon: 🐂
  tier: 2
  traits: [farmyard]
  max_hp: 30
  speed: 3
  actives:
    - wall_slam
    - headbutt
    - parry
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [thick_hide, plough_the_stalls]

goose:
  name: {en: Goose, zh: 村口大鹅}
  icon: 🦢
  tier: 2
  traits: [winged, farmyard]
  max_hp: 22
  speed: 7
  actives:
    - scare
    - headbutt
    - {id: claw, terms: {damage: 4}}
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives: [tripwire]

bee:
  name: {en: Queen Bee, zh: 蜂后}
  icon: 🐝
  tier: 2
  traits: [crawler, farmyard]
  max_hp: 43
  speed: 5
  actives:
    - hatch
    - sic_em
    - {id: call_gnats, terms: {uses: 2}}
    - {id: swarm_strike, terms: {damage: 1}}
    - approach
  passives:
    - {id: grief, terms: {damage: 2}}
    - royal_jelly_drop

taisui:
  name: {en: Taisui, zh: 太岁}
  icon: 🦠
  tier: 2
  traits: [demon]
  max_hp: 29
  speed: 3
  actives:
    - parry
    - grudge
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [split, long_underground]

horse:
  name: {en: Swift Horse, zh: 千里马}
  icon: 🐎
  tier: 2
  traits: [farmyard]
  max_hp: 21
  speed: 7
  actives:
    - outpace
    - {id: stalk, terms: {damage: 4}}
    - approach
  passives: [light_feet, running_start, tailwind]

rooster:
  name: {en: Rooster, zh: 报晓鸡}
  icon: 🐓
  tier: 2
  traits: [winged, farmyard]
  max_hp: 25
  speed: 7
  actives:
    - cheer
    - {id: claw, terms: {damage: 4}}
    - {id: limber_up, terms: {bonus: 2}}
    - approach
  passives: [on_a_roll, crow_at_dawn]

bat:
  name: {en: Lucky Bat, zh: 福蝠}
  icon: 🦇
  tier: 2
  traits: [winged, lucky]
  max_hp: 17
  speed: 5
  actives:
    - {id: finisher, terms: {damage: 4}}
    - drain
    - claw
    - {id: stalk, terms: {damage: 5}}
    - approach
  passives:
    - {id: scavenge, terms: {heal: 2}}

raccoon:
  name: {en: Raccoon Dog, zh: 貉小偷}
  icon: 🦝
  tier: 2
  traits: [demon, lucky]
  max_hp: 29
  speed: 7
  actives:
    - pickpocket
    - cartwheel
    - {id: trump_card, terms: {damage: 1, bonus: 1}}
    - pebble
    - approach
  passives: [quick_study, leaf_money]

owl:
  name: {en: Night Owl, zh: 夜猫子}
  icon: 🦉
  tier: 2
  traits: [winged]
  max_hp: 18
  speed: 7
  actives:
    - mark_prey
    - {id: snipe, terms: {damage: 3}}
    - {id: fireball, terms: {damage: 2}}
    - lob
    - approach
  passives: [hunter_eye, deep_roots]

chili:
  name: {en: Chili Imp, zh: 朝天椒}
  icon: 🌶️
  tier: 2
  traits: [demon, farmyard]
  max_hp: 19
  speed: 5
  actives:
    - {id: fire_breath, terms: {damage: 1}}
    - {id: claw, terms: {damage: 4}}
    - {id: flame_wave, terms: {damage: 1}}
    - approach
  passives: [ember_coat]

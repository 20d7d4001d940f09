gibbon:
  name: {en: Gibbon, zh: 长臂猿}
  icon: 🦧
  tier: 2
  traits: [beast]
  max_hp: 22
  speed: 5
  actives: [rend, approach]
  passives: [long_arms, gotcha]

penguin:
  name: {en: Penguin, zh: 企鹅}
  icon: 🐧
  tier: 2
  traits: [winged, aquatic]
  max_hp: 17
  speed: 9
  actives:
    - frost
    - {id: fireball, terms: {damage: 4}}
    - approach
  passives: [relay]

octopus:
  name: {en: Octopus, zh: 章鱼}
  icon: 🐙
  tier: 2
  traits: [aquatic]
  max_hp: 19
  speed: 4
  actives:
    - {id: claw, terms: {damage: 5}}
    - {id: hook, terms: {damage: 3}}
    - approach
  passives: [relay]

panda:
  name: {en: Panda, zh: 熊猫}
  icon: 🐼
  tier: 2
  traits: [beast, lucky]
  max_hp: 20
  speed: 3
  actives:
    - pounce
    - {id: claw, terms: {damage: 4}}
    - bonesetting
    - approach
  passives: [scratching_post, second_helping]

hound:
  name: {en: Village Dog, zh: 大黄狗}
  icon: 🐶
  tier: 2
  traits: [beast, farmyard]
  max_hp: 24
  speed: 6
  actives:
    - {id: pack_bite, terms: {damage: 5}}
    - {id: claw, terms: {damage: 8}}
    - approach
  passives:
    - {id: tag_team, terms: {damage: 4}}

spider:
  name: {en: Silk Spider, zh: 盘丝蛛}
  icon: 🕷️
  tier: 2
  traits: [crawler]
  max_hp: 18
  speed: 5
  actives:
    - {id: fester, terms: {damage: 3}}
    - {id: hook, terms: {damage: 3}}
    - approach
  passives: [poison_fangs]

weasel:
  name: {en: Lord Weasel, zh: 黄大仙}
  icon: 🦨
  tier: 2
  traits: [demon]
  max_hp: 16
  speed: 6
  actives: [back_off, miasma, toxic_spit, approach]
  passives: [contagion]

snow_deer:
  name: {en: Snow Deer, zh: 雪鹿}
  icon: 🦌
  tier: 2
  traits: [beast, immortal]
  max_hp: 14
  speed: 8
  actives:
    - {id: cold_snap, terms: {damage: 3}}
    - {id: icicle, terms: {damage: 3}}
    - approach
  passives: [chill_aura]

crab:
  name: {en: Crab General, zh: 蟹将}
  icon: 🦀
  tier: 2
  traits: [aquatic]
  max_hp: 24
  speed: 3
  actives:
    - {id: swipe, terms: {damage: 5}}
    - {id: shield_bash, terms: {damage: 5}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives:
    - {id: hard_shell, terms: {shield: 6}}
    - nothing_to_fear

shrimp:
  name: {en: Shrimp Soldier, zh: 虾兵}
  icon: 🦐
  tier: 2
  traits: [aquatic]
  max_hp: 19
  speed: 5
  actives:
    - {id: shield_wall, terms: {shield: 2}}
    - {id: shell_toss, terms: {bonus: 1}}
    - {id: claw, terms: {damage: 4}}
    - approach
  passives:
    - {id: shrapnel, terms: {damage: 4}}

ox:
  name: {en: Stubborn Ox, zh: 犟牛}
  icon: 🐂
  tier: 2
  traits: [farmyard]
  max_hp: 24
  speed: 2
  actives:
    - {id: wall_slam, terms: {damage: 5}}
    - {id: headbutt, terms: {damage: 7}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [thick_hide, plough_the_stalls]

goose:
  name: {en: Goose, zh: 村口大鹅}
  icon: 🦢
  tier: 2
  traits: [winged, farmyard]
  max_hp: 28
  speed: 7
  actives:
    - scare
    - {id: headbutt, terms: {damage: 7}}
    - {id: claw, terms: {damage: 6}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 3}}

bee:
  name: {en: Queen Bee, zh: 蜂后}
  icon: 🐝
  tier: 2
  traits: [crawler, farmyard]
  max_hp: 26
  speed: 4
  actives:
    - hatch
    - sic_em
    - {id: swarm_strike, terms: {damage: 3}}
    - approach
  passives:
    - {id: grief, terms: {damage: 4}}
    - royal_jelly_drop

taisui:
  name: {en: Taisui, zh: 太岁}
  icon: 🦠
  tier: 2
  traits: [demon]
  max_hp: 27
  speed: 1
  actives:
    - {id: grudge, terms: {damage: 5}}
    - {id: claw, terms: {damage: 7}}
    - approach
  passives: [split, long_underground]

horse:
  name: {en: Swift Horse, zh: 千里马}
  icon: 🐎
  tier: 2
  traits: [farmyard]
  max_hp: 26
  speed: 7
  actives:
    - {id: outpace, terms: {damage: 2}}
    - approach
  passives: [light_feet, running_start, tailwind]

rooster:
  name: {en: Rooster, zh: 报晓鸡}
  icon: 🐓
  tier: 2
  traits: [winged, farmyard]
  max_hp: 28
  speed: 8
  actives:
    - cheer
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [on_a_roll, crow_at_dawn]

bat:
  name: {en: Lucky Bat, zh: 福蝠}
  icon: 🦇
  tier: 2
  traits: [winged, lucky]
  max_hp: 18
  speed: 6
  actives:
    - {id: finisher, terms: {damage: 8}}
    - {id: drain, terms: {damage: 5}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives:
    - {id: scavenge, terms: {heal: 4}}

raccoon:
  name: {en: Raccoon Dog, zh: 貉小偷}
  icon: 🦝
  tier: 2
  traits: [demon, lucky]
  max_hp: 20
  speed: 8
  actives:
    - {id: pickpocket, terms: {damage: 2}}
    - {id: cartwheel, terms: {damage: 7}}
    - {id: trump_card, terms: {damage: 3}}
    - approach
  passives: [quick_study, leaf_money]

owl:
  name: {en: Night Owl, zh: 夜猫子}
  icon: 🦉
  tier: 2
  traits: [winged]
  max_hp: 18
  speed: 7
  actives: [mark_prey, snipe, fireball, approach]
  passives: [hunter_eye, deep_roots]

chili:
  name: {en: Chili Imp, zh: 朝天椒}
  icon: 🌶️
  tier: 2
  traits: [demon, farmyard]
  max_hp: 20
  speed: 6
  actives:
    - {id: fire_breath, terms: {damage: 3}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [ember_coat]

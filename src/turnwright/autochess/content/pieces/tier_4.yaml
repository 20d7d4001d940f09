jinhua_cat:
  name: {en: Jinhua Cat, zh: 金华猫}
  icon: 😼
  tier: 4
  traits: [beast]
  max_hp: 34
  speed: 7
  actives:
    - {id: swipe, terms: {damage: 5}}
    - {id: pack_bite, terms: {damage: 3}}
    - {id: claw_flurry, terms: {damage: 3}}
    - {id: claw, terms: {damage: 5}}
    - approach
  passives:
    - sharp_claws
    - {id: tag_team, terms: {damage: 3}}

money_toad:
  name: {en: Money Toad, zh: 三足金蟾}
  icon: 💰
  tier: 4
  traits: [crawler, lucky]
  max_hp: 18
  speed: 3
  actives:
    - {id: tail_sting, terms: {damage: 3}}
    - {id: relic_gaze, terms: {damage: 3}}
    - {id: corrode, terms: {damage: 2, range: 4}}
    - approach
  passives: [treasure_glow, poison_fangs, coin_in_mouth]

zhen:
  name: {en: Zhen Bird, zh: 鸩鸟}
  icon: 🦩
  tier: 4
  traits: [winged]
  max_hp: 23
  speed: 7
  actives:
    - {id: venom_burst, terms: {damage: 1, bonus: 2}}
    - {id: miasma, terms: {duration: 2}}
    - corrode
    - toxic_spit
    - approach
  passives: [contagion, smell_weakness]

mammoth:
  name: {en: Ice Behemoth, zh: 冰原巨兽}
  icon: 🦕
  tier: 4
  traits: [beast]
  max_hp: 27
  speed: 5
  actives:
    - {id: deep_freeze, terms: {damage: 3}}
    - {id: shatter, terms: {damage: 8}}
    - {id: claw, terms: {damage: 5}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [ice_armor, struggle]

snow_maiden:
  name: {en: Frost Maiden, zh: 青女}
  icon: 👸
  tier: 4
  traits: [immortal]
  max_hp: 23
  speed: 9
  actives: [blizzard, icicle, ice_lance, approach]
  passives:
    - black_ice
    - {id: frostbite, terms: {damage: 1}}

stone_lion:
  name: {en: Stone Lion, zh: 石狮子}
  icon: 🦁
  tier: 4
  traits: [lucky]
  max_hp: 24
  speed: 3
  actives:
    - take_my_place
    - {id: shield_bash, terms: {damage: 2}}
    - parry
    - {id: claw, terms: {damage: 4}}
    - approach
  passives:
    - hard_shell
    - {id: bodyguard, terms: {shield: 2}}
    - {id: shrapnel, terms: {damage: 2}}

white_elephant:
  name: {en: White Elephant, zh: 六牙白象}
  icon: 🐘
  tier: 4
  traits: [immortal]
  max_hp: 24
  speed: 3
  actives:
    - whirlpool
    - {id: wall_slam, terms: {damage: 4}}
    - {id: claw, terms: {damage: 5}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [heavy_hands, lie_in_wait]

iron_fan:
  name: {en: Princess Iron Fan, zh: 铁扇公主}
  icon: 💃
  tier: 4
  traits: [immortal, farmyard]
  max_hp: 20
  speed: 7
  actives: [gust, fan_flames, flame_wave, fireball, approach]
  passives:
    - {id: tripwire, terms: {damage: 1}}
    - ember_coat

white_bone:
  name: {en: Lady White Bone, zh: 白骨精}
  icon: ☠️
  tier: 4
  traits: [demon]
  max_hp: 17
  speed: 5
  actives:
    - raise_bones
    - {id: vengeance, terms: {damage: 2, bonus: 1}}
    - {id: icicle, terms: {damage: 3}}
    - {id: lob, terms: {damage: 4}}
    - approach
  passives:
    - haunt
    - {id: grief, terms: {damage: 2}}

thunder_duke:
  name: {en: Duke of Thunder, zh: 雷公}
  icon: ⛈️
  tier: 4
  traits: [winged, immortal]
  max_hp: 18
  speed: 7
  actives:
    - war_drum
    - {id: crescendo, terms: {bonus: 1}}
    - fireball
    - {id: lob, terms: {damage: 4}}
    - approach
  passives:
    - head_start
    - {id: rhythm, terms: {bonus: 1}}
    - gathering_thunder

yaksha:
  name: {en: Yaksha, zh: 夜叉}
  icon: 👺
  tier: 4
  traits: [demon]
  max_hp: 33
  speed: 7
  actives:
    - {id: finisher, terms: {damage: 6}}
    - jab
    - claw_flurry
    - {id: claw, terms: {damage: 4}}
    - approach
  passives: [ambush, on_a_roll]

taotie:
  name: {en: Taotie, zh: 饕餮}
  icon: 👹
  tier: 4
  traits: [demon]
  max_hp: 23
  speed: 3
  actives:
    - devour
    - {id: drain, terms: {damage: 4}}
    - {id: claw, terms: {damage: 5}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [tagalong, scavenge, bottomless_belly]

xingtian:
  name: {en: Xingtian, zh: 刑天}
  icon: 🪓
  tier: 4
  traits: [immortal]
  max_hp: 24
  speed: 5
  actives:
    - {id: grudge, terms: {damage: 3}}
    - {id: reckless_blow, terms: {damage: 7}}
    - {id: claw, terms: {damage: 5}}
    - {id: tail_sweep, terms: {damage: 3}}
    - approach
  passives: [berserk, blood_price]

carp:
  name: {en: Dragon Gate Carp, zh: 龙门鲤}
  icon: 🐟
  tier: 4
  traits: [aquatic, lucky]
  max_hp: 26
  speed: 5
  actives: [true_form, icicle, ice_lance, approach]
  passives:
    - {id: late_bloomer, terms: {bonus: 2}}
    - far_sight
    - over_the_gate

bifang:
  name: {en: Bifang, zh: 毕方}
  icon: 🕊️
  tier: 4
  traits: [winged]
  max_hp: 22
  speed: 5
  actives:
    - chant
    - {id: fireworks, terms: {splash: 1}}
    - {id: ignite, terms: {cooldown: 1}}
    - {id: lob, terms: {damage: 4}}
    - approach
  passives: [kindling, thermal_shock]

six_ears:
  name: {en: Six-Eared Macaque, zh: 六耳猕猴}
  icon: 🙉
  tier: 4
  traits: [demon]
  max_hp: 26
  speed: 7
  actives:
    - mimic
    - {id: trump_card, terms: {bonus: 1}}
    - blunt
    - {id: claw, terms: {damage: 5}}
    - approach
  passives: [quick_study, deep_roots, double_for_sale]

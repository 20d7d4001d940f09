jinhua_cat:
  name: {en: Jinhua Cat, zh: 金华猫}
  icon: 😼
  tier: 4
  traits: [beast]
  max_hp: 41
  speed: 7
  actives:
    - {id: swipe, terms: {damage: 13}}
    - {id: pack_bite, terms: {damage: 8}}
    - {id: claw, terms: {damage: 13}}
    - approach
  passives:
    - sharp_claws
    - {id: tag_team, terms: {damage: 6}}

money_toad:
  name: {en: Money Toad, zh: 三足金蟾}
  icon: 💰
  tier: 4
  traits: [crawler, lucky]
  max_hp: 28
  speed: 3
  actives:
    - {id: tail_sting, terms: {damage: 5}}
    - {id: relic_gaze, terms: {damage: 6}}
    - approach
  passives: [treasure_glow, poison_fangs, coin_in_mouth]

zhen:
  name: {en: Zhen Bird, zh: 鸩鸟}
  icon: 🦩
  tier: 4
  traits: [winged]
  max_hp: 29
  speed: 7
  actives:
    - {id: venom_burst, terms: {damage: 5}}
    - miasma
    - {id: toxic_spit, terms: {damage: 3}}
    - approach
  passives: [contagion, smell_weakness]

mammoth:
  name: {en: Ice Behemoth, zh: 冰原巨兽}
  icon: 🦕
  tier: 4
  traits: [beast]
  max_hp: 38
  speed: 4
  actives:
    - {id: deep_freeze, terms: {damage: 6}}
    - {id: shatter, terms: {damage: 15}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives:
    - {id: ice_armor, terms: {shield: 6}}
    - struggle

snow_maiden:
  name: {en: Frost Maiden, zh: 青女}
  icon: 👸
  tier: 4
  traits: [immortal]
  max_hp: 23
  speed: 10
  actives:
    - blizzard
    - {id: icicle, terms: {damage: 3}}
    - approach
  passives:
    - black_ice
    - {id: frostbite, terms: {damage: 4}}

stone_lion:
  name: {en: Stone Lion, zh: 石狮子}
  icon: 🦁
  tier: 4
  traits: [lucky]
  max_hp: 23
  speed: 3
  actives:
    - {id: take_my_place, terms: {shield: 9}}
    - {id: shield_bash, terms: {damage: 6}}
    - {id: claw, terms: {damage: 6}}
    - approach
  passives:
    - {id: hard_shell, terms: {shield: 7}}
    - {id: bodyguard, terms: {shield: 5}}
    - {id: shrapnel, terms: {damage: 5}}

white_elephant:
  name: {en: White Elephant, zh: 六牙白象}
  icon: 🐘
  tier: 4
  traits: [immortal]
  max_hp: 32
  speed: 2
  actives:
    - {id: whirlpool, terms: {damage: 6}}
    - {id: wall_slam, terms: {damage: 9}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives:
    - heavy_hands
    - {id: lie_in_wait, terms: {damage: 6}}

iron_fan:
  name: {en: Princess Iron Fan, zh: 铁扇公主}
  icon: 💃
  tier: 4
  traits: [immortal, farmyard]
  max_hp: 23
  speed: 7
  actives:
    - {id: gust, terms: {damage: 4}}
    - fan_flames
    - {id: fireball, terms: {damage: 6}}
    - approach
  passives:
    - {id: tripwire, terms: {damage: 3}}
    - ember_coat

white_bone:
  name: {en: Lady White Bone, zh: 白骨精}
  icon: ☠️
  tier: 4
  traits: [demon]
  max_hp: 23
  speed: 5
  actives:
    - raise_bones
    - {id: vengeance, terms: {damage: 7}}
    - {id: icicle, terms: {damage: 5}}
    - approach
  passives:
    - haunt
    - {id: grief, terms: {damage: 5}}

thunder_duke:
  name: {en: Duke of Thunder, zh: 雷公}
  icon: ⛈️
  tier: 4
  traits: [winged, immortal]
  max_hp: 23
  speed: 8
  actives:
    - war_drum
    - {id: crescendo, terms: {damage: 2}}
    - {id: fireball, terms: {damage: 6}}
    - approach
  passives: [head_start, rhythm, gathering_thunder]

yaksha:
  name: {en: Yaksha, zh: 夜叉}
  icon: 👺
  tier: 4
  traits: [demon]
  max_hp: 32
  speed: 9
  actives:
    - {id: finisher, terms: {damage: 14}}
    - {id: jab, terms: {damage: 3}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives: [ambush, on_a_roll]

taotie:
  name: {en: Taotie, zh: 饕餮}
  icon: 👹
  tier: 4
  traits: [demon]
  max_hp: 35
  speed: 3
  actives:
    - {id: devour, terms: {heal: 18}}
    - {id: drain, terms: {damage: 9}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives:
    - tagalong
    - {id: scavenge, terms: {heal: 6}}
    - bottomless_belly

xingtian:
  name: {en: Xingtian, zh: 刑天}
  icon: 🪓
  tier: 4
  traits: [immortal]
  max_hp: 43
  speed: 4
  actives:
    - {id: grudge, terms: {damage: 8}}
    - {id: reckless_blow, terms: {damage: 21}}
    - {id: claw, terms: {damage: 13}}
    - approach
  passives:
    - berserk
    - {id: blood_price, terms: {damage: 6}}

carp:
  name: {en: Dragon Gate Carp, zh: 龙门鲤}
  icon: 🐟
  tier: 4
  traits: [aquatic, lucky]
  max_hp: 23
  speed: 6
  actives:
    - {id: true_form, terms: {damage: 16, shield: 10}}
    - {id: icicle, terms: {damage: 5}}
    - approach
  passives: [late_bloomer, far_sight, over_the_gate]

bifang:
  name: {en: Bifang, zh: 毕方}
  icon: 🕊️
  tier: 4
  traits: [winged]
  max_hp: 22
  speed: 6
  actives:
    - {id: chant, terms: {damage: 18}}
    - {id: fireworks, terms: {damage: 8, splash: 5}}
    - {id: ignite, terms: {cooldown: 1, damage: 3}}
    - approach
  passives: [kindling, thermal_shock]

six_ears:
  name: {en: Six-Eared Macaque, zh: 六耳猕猴}
  icon: 🙉
  tier: 4
  traits: [demon]
  max_hp: 37
  speed: 8
  actives:
    - mimic
    - {id: trump_card, terms: {damage: 6}}
    - {id: claw, terms: {damage: 9}}
    - approach
  passives: [quick_study, deep_roots, double_for_sale]

# Every number of the rules. Chances are in percent, but for `extra_passage_chance` (0 to 1).

standard:
  name: {en: Standard, zh: 标准}
  blurb:
    en: Six strangers in a new maze each time. Light the beacon or outlive the rest, before the forest closes in.
    zh: 六个陌生人，每局一座新迷宫。在森林合拢之前点燃烽火，或者活到最后。
  story: beacon
  human:
    life: 1
    bag: {dagger: 1, compass: 1}
    equip: [dagger]
  items:
    long_knife: {weapon: {hit: 40}}
    revolver: {weapon: {hit: 23}}
  combat:
    hidden_bonus: 10
    per_agility: 5
    per_protection: 10
    lowest_chance: 0
    highest_chance: 100
    damage: 1
    flee_wounds: 1
    wounds_per_life: 3
    standoff_rounds: 10
    curve:  # from the formula's value to the chance, straight between the points
      - {value: -5, chance: 10}
      - {value: 5, chance: 18}
      - {value: 15, chance: 29}
      - {value: 25, chance: 42}
      - {value: 40, chance: 62}
  hearing:
    walk: 1
    flee: 1
    explore: 2
    reach: [0, 1, 2, 2]  # rooms, for exposure 1 to 4
  search: {draws: 1, points_per_draw: 1}
  sight:
    lasts: {tracks: 2, blood: 4, searched: 5, corpse: 12}  # rounds, in the dark
    per_reading: 2
    spot_per_reading: 15
  npc:
    retreat: 15
    retreat_per_wound: 10
    retreat_facing_ranged: 10
    retreat_per_initiative: 5
    retreat_per_protection: 5
    hidden_courage: 20
    hide: 10
    avoid_turns: 3
  wanderers:
    - {name: {en: The Prowler, zh: 游荡者}, life: 3, bag: {claws: 1}, equip: [claws]}
  countdown:
    - id: rain
      name: {en: Downpour, zh: 暴雨}
      text: {en: The rain drowns out small sounds., zh: 雨声盖住了细小的动静。}
      icon: 🌧️
      round: 7
      exposure: -1
      lasts: 3
    - id: supplies
      name: {en: Supplies, zh: 空投}
      text: {en: A crate falls through the branches., zh: 一只补给箱穿过枝叶落下。}
      icon: 📦
      round: 12
      warning: 4
      drop: {revolver: 1, bullet: 4, bandage: 1}
    - id: closing
      name: {en: The forest closes, zh: 森林合拢}
      text: {en: It swallows the outer rooms and all who stay there., zh: 外围的房间将被吞没，留在里面的人无法生还。}
      icon: 🌲
      round: 18
      closes: 2
      keeps: 1
    - id: hush
      name: {en: The hush, zh: 死寂}
      text: {en: Even a held breath can be heard., zh: 连屏住的呼吸都听得见。}
      icon: 🤫
      round: 32
      exposure: 1
      lasts: 100
    - id: nightfall
      name: {en: The last dark, zh: 永夜}
      text: {en: The center falls too., zh: 中心也将被吞没。}
      icon: 🌑
      round: 52
      warning: 5
      closes: 1
    - id: frost
      name: {en: Frost, zh: 霜降}
      text: {en: Keep moving. Whoever lies still may freeze., zh: 别停下，躲着不动可能会被冻伤。}
      icon: ❄️
      round: 11
      effects:
        - when: began
          steps: [{do: apply, status: chilled, if: human}]
  match:
    width: 7
    height: 7
    extra_passage_chance: 0.3
    humans: 6
    spawn_distance: 3
    clearance: 2
    round_limit: 60
    bots: [hunter, npc, hunter]
    rooms: {thicket: 4, camp: 3, cabin: 2, ruin: 2}
    traps: {pit: 2, snare: 1, tripwire: 1}
    one_way_doors: 2
    locked_doors: {iron_key: 2}
    names:
      - {en: Ash, zh: 白蜡}
      - {en: Birch, zh: 白桦}
      - {en: Cedar, zh: 雪松}
      - {en: Elm, zh: 青榆}
      - {en: Fir, zh: 冷杉}
      - {en: Hazel, zh: 山榛}
      - {en: Maple, zh: 红枫}
      - {en: Willow, zh: 垂柳}
    loot:
      - {items: {ember: 1}, copies: 3}

map_a:
  based_on: standard
  name: {en: Map A, zh: 地图 A}
  blurb:
    en: A drawn forest around a sealed heart. Break the seal, then wake the old tree or carry its heart away.
    zh: 一片围绕着封印之心的森林。解开封印，然后唤醒古树，或者带着树心逃走。
  map: map_a
  story: sealed_heart
  countdown:
    - id: supplies
      name: {en: Supplies, zh: 空投}
      text: {en: A crate falls through the branches., zh: 一只补给箱穿过枝叶落下。}
      icon: 📦
      round: 10
      warning: 4
      drop: {revolver: 1, bullet: 4, bandage: 1}
    - id: closing
      name: {en: The forest closes, zh: 森林合拢}
      text: {en: It swallows the outer rooms and all who stay there., zh: 外围的房间将被吞没，留在里面的人无法生还。}
      icon: 🌲
      round: 24
      closes: 2
      keeps: 1
    - id: crumbling
      name: {en: The seal crumbles, zh: 封印崩解}
      text: {en: "If nobody has opened the heart, it opens by itself.", zh: 如果还没有人解开封印，它将自行崩解。}
      icon: 💠
      round: 36
      opens: heart
    - id: hush
      name: {en: The hush, zh: 死寂}
      text: {en: Even a held breath can be heard., zh: 连屏住的呼吸都听得见。}
      icon: 🤫
      round: 40
      exposure: 1
      lasts: 100
    - id: nightfall
      name: {en: The last dark, zh: 永夜}
      text: {en: The center falls too., zh: 中心也将被吞没。}
      icon: 🌑
      round: 56
      warning: 5
      closes: 1
    - id: frost
      name: {en: Frost, zh: 霜降}
      text: {en: Keep moving. Whoever lies still may freeze., zh: 别停下，躲着不动可能会被冻伤。}
      icon: ❄️
      round: 13
      effects:
        - when: began
          steps: [{do: apply, status: chilled, if: human}]
  match:
    traps: {pit: 0, snare: 1, tripwire: 1}
    loot: []

# What scenarios are played by: the plain hit formula.
classic:
  name: {en: Classic, zh: 经典}
  blurb:
    en: The first version's rules. Four humans in a small maze, with no story, traps or countdown.
    zh: 最初版本的规则。四个人，一座小迷宫，没有剧情、陷阱和倒计时。
  human:
    life: 1
    bag: {dagger: 1, compass: 1}
    equip: [dagger]
  combat:
    hidden_bonus: 10
    per_agility: 5
    per_protection: 10
    lowest_chance: 0
    highest_chance: 100
    damage: 1
    flee_wounds: 1
    wounds_per_life: 3
    standoff_rounds: 10
  hearing:
    walk: 1
    flee: 1
    explore: 2
    reach: [0, 1, 2, 2]
  npc:
    retreat: 15
    retreat_per_wound: 15
    retreat_facing_ranged: 15
    retreat_per_initiative: 10
    retreat_per_protection: 10
    hidden_courage: 20
    hide: 15
    avoid_turns: 3
  match:
    width: 5
    height: 5
    extra_passage_chance: 0.25
    humans: 4
    spawn_distance: 3
    round_limit: 300
    names:
      - {en: Ash, zh: 白蜡}
      - {en: Birch, zh: 白桦}
      - {en: Cedar, zh: 雪松}
      - {en: Elm, zh: 青榆}
      - {en: Fir, zh: 冷杉}
      - {en: Hazel, zh: 山榛}
      - {en: Maple, zh: 红枫}
      - {en: Willow, zh: 垂柳}
    loot:
      - {items: {long_knife: 1}, copies: 1}
      - {items: {revolver: 1, bullet: 5}, copies: 1}
      - {items: {helmet: 1}, copies: 1}
      - {items: {stealth_suit: 1}, copies: 1}
      - {items: {bandage: 1}, copies: 3}
      - {items: {torch: 1}, copies: 1}

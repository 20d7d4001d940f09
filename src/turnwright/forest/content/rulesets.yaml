# Every number of the rules. Chances are in percent, but for `extra_passage_chance` (0 to 1).

# What matches are played by. Agility and armor count for less here, so that no fight stalls at 0%.
standard:
  name: {en: Standard, zh: 标准}
  human:
    life: 1
    bag: {dagger: 1, compass: 1}
    equip: [dagger]
  combat:
    hidden_bonus: 10
    per_agility: 2
    per_protection: 5
    lowest_chance: 8
    highest_chance: 100
    damage: 1
    flee_wounds: 1
    wounds_per_life: 3
    standoff_rounds: 10
  hearing:
    walk: 1
    flee: 1
    explore: 2
    reach: [0, 1, 2, 2]  # rooms, for exposure 1 to 4
  npc:
    retreat: 10
    retreat_per_wound: 10
    retreat_facing_ranged: 10
    retreat_per_initiative: 5
    retreat_per_protection: 5
    hidden_courage: 20
    hide: 10
    avoid_turns: 2
  match:
    width: 5
    height: 5
    extra_passage_chance: 0.35
    humans: 5
    spawn_distance: 3
    round_limit: 200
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
      - {items: {long_knife: 1}, copies: 2}
      - {items: {revolver: 1, bullet: 3}, copies: 2}
      - {items: {bullet: 2}, copies: 4}
      - {items: {protective_suit: 1}, copies: 1}
      - {items: {helmet: 1}, copies: 2}
      - {items: {stealth_suit: 1}, copies: 2}
      - {items: {bandage: 1}, copies: 5}
      - {items: {torch: 1}, copies: 1}
      - {items: {kerosene_lamp: 1}, copies: 1}
      - {items: {flashlight: 1}, copies: 1}
      - {items: {night_vision: 1}, copies: 1}

# What scenarios are played by: the plain hit formula.
classic:
  name: {en: Classic, zh: 经典}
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

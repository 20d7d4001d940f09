old_maze:
  name: {en: Old maze, zh: 旧迷宫}
  blurb: A small maze.
  human: {life: 2, bag: {old_bow: 1, old_arrow: 6, old_lamp: 1, old_needle: 1}, equip: [old_bow, old_lamp]}
  items:
    old_bow: {weapon: {hit: 50}}
  combat:
    hidden_bonus: 15
    per_agility: 4
    per_protection: 8
    lowest_chance: 5
    highest_chance: 95
    damage: 1
    flee_wounds: 1
    wounds_per_life: 2
    standoff_rounds: 6
    curve: [{value: 0, chance: 10}, {value: 60, chance: 70}]
  hearing: {walk: 1, flee: 2, explore: 2, reach: [0, 1, 2]}
  search: {draws: 1, points_per_draw: 2}
  sight:
    lasts: {tracks: 2, blood: 3, corpse: 9, searched: 4}
    per_reading: 1
    spot_per_reading: 10
  npc:
    retreat: 20
    retreat_per_wound: 10
    retreat_facing_ranged: 5
    retreat_per_initiative: 5
    retreat_per_protection: 5
    hidden_courage: 10
    hide: 10
    avoid_turns: 2
  wanderers:
    - {name: {en: Wolf, zh: 狼}, life: 1, bag: {old_fangs: 1, old_fur: 1}, equip: [old_fangs, old_fur], bot: wanderer}
  countdown:
    - {id: rain, name: Rain, text: It rains., icon: 🌧️, round: 3, exposure: -1, lasts: 2, drop: {old_cap: 1}}
    - {id: closing, name: Closing, text: It closes., round: 10, warning: 2, closes: 2, keeps: 1}
  match:
    width: 5
    height: 4
    extra_passage_chance: 0.25
    humans: 3
    spawn_distance: 2
    clearance: 1
    round_limit: 30
    names: [{en: Ash, zh: 白蜡}, Birch, 7]
    loot: [{items: {old_net: 1, old_key: 1}, copies: 2}]
    rooms: {old_shed: 1}
    traps: {old_net: 1}
    one_way_doors: 1
    locked_doors: {old_key: 1}
    bots: [hunter, npc, always_attack]

old_cave:
  based_on: old_maze
  name: Old cave
  map: old_cave
  story: old_offering
  countdown:
    - {id: crumbling, name: Crumbling, text: The gate falls., round: 20, opens: gate}
  match: {humans: 2, loot: []}

map_a: {remove: true}

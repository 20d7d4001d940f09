# Pools, clues, traps, doors and the curve, on numbers that each scenario sets itself.
game: forest
title: A torch draws 1 + 2 cards, and a room gives no more than its depth
rooms:
  shed: {name: Shed, depth: 4, cards: [{items: {bullet: 1}, copies: 9}]}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+
      |s s|
      +-+-+
    rooms: {s: {kind: shed}}
characters:
  - {name: A, at: [0, 0], bag: {torch: 1}, equip: [torch]}
steps:
  - {do: begin_turn, who: A}
  - {do: explore}
  - expect: {bag: {A: {bullet: 3}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - {do: explore}
  - expect: {bag: {A: {bullet: 4}}}
---
game: forest
title: Rooms of one kind empty one pool
rooms:
  shed: {name: Shed, depth: 4, cards: [{items: {bullet: 1}}]}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+
      |s s|
      +-+-+
    rooms: {s: {kind: shed}}
characters:
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: explore}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - {do: begin_turn, who: A}
  - {do: explore}
  - expect: {bag: {A: {bullet: 1}}}
---
game: forest
title: A card that needs exploration is left for a light
rooms:
  shed: {name: Shed, depth: 1, cards: [{items: {helmet: 1}, needs: 2}]}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+
      |s s|
      +-+-+
    rooms: {s: {kind: shed}}
characters:
  - {name: A, at: [0, 0], bag: {torch: 1}}
steps:
  - {do: begin_turn, who: A}
  - {do: explore}
  - expect: {bag: {A: {helmet: 0}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - {do: equip, item: torch}
  - {do: explore}
  - expect: {bag: {A: {helmet: 1}}}
---
game: forest
title: Clues grow too old to read, and light reads them for longer
match: true
sight: {lasts: {tracks: 0, blood: 1, searched: 1, corpse: 9}, per_reading: 1, spot_per_reading: 10}
map: {width: 3, height: 1}
characters:
  - {name: A, at: [1, 0], wounds: 1}
  - {name: B, at: [0, 0], bag: {torch: 1}}
steps:
  - {do: explore}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {clues: {B: [blood, searched, tracks]}}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 2, clues: {B: [blood, searched]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 3, clues: {B: []}}
  - {do: equip, item: torch}
  - expect: {clues: {B: [blood, searched]}}
---
game: forest
title: A torch shows the next room, and shows in it
sight: {lasts: {tracks: 0, blood: 1, searched: 1, corpse: 9}, per_reading: 1, spot_per_reading: 10}
map: {width: 3, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {torch: 1}, equip: [torch]}
  - {name: B, at: [1, 0]}
  - {name: C, at: [2, 0]}
steps:
  - {do: begin_turn, who: A}
  - expect: {sees_afar: {A: [B], B: []}, glows: {B: [west], C: []}}
---
game: forest
title: A roll under the chance spots a trap, and one under its disarm chance removes it
traps:
  spikes: {name: Spikes, spot: 30, disarm: 60, wounds: 1, item: snare}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |. p .|
      +-+-+-+
    rooms: {p: {trap: spikes}}
rolls: [29, 59]
characters:
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: disarm, refused: true}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {wounds: {A: 0}, known_traps: {A: [[1, 0]]}}
  - {do: begin_turn, who: A}
  - {do: disarm}
  - expect: {trapped: [], bag: {A: {snare: 1}}, rolls_left: 0}
---
game: forest
title: A sprung trap wounds, sounds and holds for one turn
traps:
  spikes: {name: Spikes, spot: 30, disarm: 60, wounds: 2, holds: 1, noise: 3}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |. p .|
      +-+-+-+
    rooms: {p: {trap: spikes}}
rolls: [30]
characters:
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {wounds: {A: 2}, exposure: {A: 3}, held: {A: true}, trapped: []}
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [2, 0], refused: true}
  - {do: hide}
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - expect: {held: {A: false}}
---
game: forest
title: A fumbled disarming kills, and ends the match
match: true
traps:
  spikes: {name: Spikes, spot: 30, disarm: 60, wounds: 3}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |. p .|
      +-+-+-+
    rooms: {p: {trap: spikes}}
rolls: [60]
characters:
  - {name: A, at: [1, 0]}
  - {name: B, at: [0, 0]}
steps:
  - {do: explore}
  - {do: disarm}
  - expect: {alive: [B], outcome: last_alive, winner: B}
---
game: forest
title: A wanderer takes no loot and gets no roll to spot a trap
traps:
  spikes: {name: Spikes, spot: 30, disarm: 60, wounds: 1}
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |. p .|
      +-+-+-+
    rooms: {p: {trap: spikes}}
rolls: [0]
loot: [{at: [0, 0], items: {helmet: 1}}]
characters:
  - {name: A, at: [0, 0], kind: wanderer}
steps:
  - {do: begin_turn, who: A}
  - {do: explore}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {bag: {A: {helmet: 0}}, wounds: {A: 1}, rolls_left: 1}
---
game: forest
title: Wanderers leave each other be, and fight humans
map: {width: 3, height: 1}
characters:
  - {name: A, at: [0, 0], kind: wanderer}
  - {name: W, at: [1, 0], kind: wanderer}
  - {name: H, at: [2, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {phase: finished}
  - {do: begin_turn, who: A}
  - {do: attack, target: W, refused: true}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - expect: {phase: encounter}
---
game: forest
title: A trap is known to those who saw it set, and its setter needs no roll
map: {width: 2, height: 1}
rolls: [99]
characters:
  - {name: A, at: [0, 0], bag: {snare: 2}}
  - {name: B, at: [0, 0], hidden: true}
  - {name: C, at: [1, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: set_trap, item: snare}
  - {do: set_trap, item: snare, refused: true}
  - expect: {known_traps: {B: [[0, 0]], C: []}, bag: {A: {snare: 1}}}
  - {do: disarm}
  - expect: {trapped: [], rolls_left: 1}
---
game: forest
title: A key opens a door for all and is kept, and a one-way door has no way back
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |.L.>.|
      +-+-+-+
    doors: {L: {key: iron_key}}
characters:
  - {name: A, at: [0, 0], bag: {iron_key: 1}}
  - {name: B, at: [1, 0]}
steps:
  - {do: begin_turn, who: B}
  - {do: unlock, to: [0, 0], refused: true}
  - expect: {exits: {A: [], B: [[2, 0]]}}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - {do: begin_turn, who: A}
  - {do: unlock, to: [1, 0]}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {exits: {A: [[0, 0], [2, 0]], B: []}, bag: {A: {iron_key: 1}}}
---
game: forest
title: The curve runs straight between its points and flat beyond them
map: {width: 1, height: 1}
# The formula gives 15 on B, -5 on C, and 25 for the hidden D on B.
combat: {curve: [{value: 0, chance: 10}, {value: 20, chance: 50}]}
characters:
  - {name: A, at: [0, 0]}
  - {name: B, at: [0, 0]}
  - {name: C, at: [0, 0], bag: {helmet: 1, protective_suit: 1}, equip: [helmet, protective_suit]}
  - {name: D, at: [0, 0], hidden: true}
steps:
  - expect: {hit_chance: {A: {B: 40, C: 10}, D: {B: 50}}}

# The countdown, stories and the compass, on numbers that each scenario sets itself.
game: forest
title: The far room is warned, closes and kills, and a story item slips inward
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |X . .|
      +-+-+-+
    rooms: {X: {place: center}}
countdown:
  - {id: event_0, name: Event, text: It comes., round: 2, warning: 1, closes: 1, keeps: 2}
story: tale
stories:
  tale:
    name: Tale
    text: A tale.
    goals:
      last: {text: Gather., has: {ember: 2}}
    endings: {home: {name: Home, text: It ends., goals: [last]}}
characters:
  - {name: A, at: [0, 0]}
  - {name: B, at: [0, 0]}
  - {name: C, at: [2, 0], bag: {ember: 1}}
steps:
  - expect: {doomed: [[2, 0]], closed: []}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {doomed: [], closed: [[2, 0]], alive: [A, B], loot: [{at: [1, 0], items: {ember: 1}}]}
---
game: forest
title: The last two may die together
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |X . .|
      +-+-+-+
    rooms: {X: {place: center}}
countdown:
  - {id: event_0, name: Event, text: It comes., round: 2, warning: 1, closes: 2, keeps: 1}
characters:
  - {name: A, at: [1, 0]}
  - {name: B, at: [2, 0]}
steps:
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {outcome: no_survivors, winner: null}
---
game: forest
title: A second closing never cuts off a room that is still open
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |X . .|
      +-+-+-+
    rooms: {X: {place: center}}
countdown:
  - {id: event_0, name: Event, text: It comes., round: 3, warning: 2, closes: 1, keeps: 2}
  - {id: event_1, name: Event, text: It comes., round: 2, warning: 0, closes: 1, keeps: 1}
characters:
  - {name: A, at: [0, 0]}
  - {name: B, at: [0, 0]}
steps:
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 2, closed: [], doomed: [[1, 0], [2, 0]]}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {closed: [[1, 0], [2, 0]]}
---
game: forest
title: A timed event changes exposure while it lasts, and opens a seal
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+
      |.=.|
      +-+-+
    doors: {"=": {seal: gate}}
countdown:
  - {id: event_0, name: Event, text: It comes., round: 2, exposure: 2, lasts: 1, opens: gate}
characters:
  - {name: A, at: [0, 0]}
  - {name: B, at: [1, 0]}
steps:
  - expect: {exits: {A: []}, hears: {A: []}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {exits: {A: [[1, 0]]}, hears: {A: [east]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {exposure: {B: 0}}
---
game: forest
title: A vigil is loud, and wins once two turns have begun there
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |X . .|
      +-+-+-+
    rooms: {X: {place: center}}
story: tale
stories:
  tale:
    name: Tale
    text: A tale.
    goals:
      last: {text: Wait., at: center, hold: 2, noise: 4}
    endings: {home: {name: Home, text: It ends., goals: [last]}}
characters:
  - {name: A, at: [1, 0]}
  - {name: B, at: [2, 0]}
steps:
  - {do: start_movement}
  - {do: move, to: [0, 0]}
  - expect: {hears: {B: [west]}, witnessed: {B: {vigil_began: 1}}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {outcome: null}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 3, outcome: story, ending: home, winner: A}
---
game: forest
title: Leaving breaks a vigil, and it starts afresh
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+
      |X . .|
      +-+-+-+
    rooms: {X: {place: center}}
story: tale
stories:
  tale:
    name: Tale
    text: A tale.
    goals:
      last: {text: Wait., at: center, hold: 2, noise: 4}
    endings: {home: {name: Home, text: It ends., goals: [last]}}
characters:
  - {name: A, at: [1, 0]}
  - {name: B, at: [2, 0]}
steps:
  - {do: start_movement}
  - {do: move, to: [0, 0]}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: move, to: [0, 0]}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 4, outcome: null, witnessed: {B: {vigil_broken: 1}}}
---
game: forest
title: The compass leads to the item and then the place, where the seal opens for all
match: true
drawn: hall
maps:
  hall:
    name: Hall
    drawing: |
      +-+-+-+-+
      |.=a . e|
      +-+-+-+-+
    rooms: {a: {place: altar}, e: {loot: {ember: 1}}}
    doors: {"=": {seal: gate}}
story: tale
stories:
  tale:
    name: Tale
    text: A tale.
    goals:
      first: {text: Offer., has: {ember: 1}, at: altar, spends: true, opens: gate}
      last: {text: Find., after: [first], has: {heartwood: 1}}
    endings: {home: {name: Home, text: It ends., goals: [last]}}
characters:
  - {name: A, at: [2, 0]}
  - {name: B, at: [0, 0]}
steps:
  - expect: {compass: {A: east}}
  - {do: start_movement}
  - {do: move, to: [3, 0]}
  - {do: start_movement}
  - {do: hide}
  - {do: explore}
  - expect: {compass: {A: west}}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {reached: {A: [first], B: [first]}, bag: {A: {ember: 0}}, exits: {B: [[1, 0]]}}
---
game: forest
title: With no story the compass points to the center
map: {width: 3, height: 3}
characters:
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - expect: {compass: {A: southeast}}
---
game: forest
title: Map A starts with its center sealed
ruleset: map_a
characters:
  - {name: A, at: [3, 3]}
steps:
  - {do: begin_turn, who: A}
  - {do: unlock, to: [3, 2], refused: true}
  - expect: {exits: {A: []}}

# Frozen: every release must read this. Never edit it; add a file for a new format.
format: 1
game: autochess
title: The last piece to fall ends the battle
rounds: 5
left:
  pieces: [{name: A, at: [2, 1], speed: 9, action_points: 3, actives: [claw]}]
right:
  pieces: [{name: T, at: [3, 1], max_hp: 5, actives: [claw]}]
expect:
  damage: {A: [3, 3], T: []}
  hp: {T: 0}
  winner: left
---
game: autochess
title: "ice_cocoon: a shield at the price of a round"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [1, 1], speed: 5, actives: [ice_cocoon]}
    - {name: Low, at: [2, 1], hp: 40}
    - {name: Other, at: [1, 0], hp: 41}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Low is at 40% and Other at 41%.
expect:
  shields: {Mage: [9]}
  shield: {Low: 9, Other: 0}
  actives: {Low: [[frozen], [idle]]}
---
game: autochess
title: Three normal and two extra actions make five passive phases
rounds: 1
left:
  pieces: [{name: A, at: [2, 1], action_points: 3, combo: 2, actives: [claw], passives: [spikes]}]
right:
  pieces: [{name: T, at: [3, 1], action_points: 0}]
expect:
  passive_phases: {A: [5]}
  damage: {A: [1, 3, 1, 3, 1, 3, 1, 3, 1, 3]}
---
game: autochess
title: "treasure_glow: 3 max hp for each relic"
rounds: 1
left:
  relics: [trinket]
  pieces:
    - {name: Hero, at: [2, 1], passives: [treasure_glow]}
right:
  pieces:
    - {name: Poor, at: [5, 1], passives: [treasure_glow]}
# 100 + 3 x 1 relic, and 100 + 0 without.
expect:
  max_hp: {Hero: 103, Poor: 100}
---
game: autochess
title: "icicle: the slow builds up and wears off"
rounds: 4
left:
  pieces:
    - {name: Mage, at: [0, 1], speed: 6, actives: [icicle]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 9}
# Foe starts the rounds at speed 9, 7, 5 and 3. Two slows outlast round 4: 9 - 2 x 2.
expect:
  damage: {Mage: [2, 2, 2, 2]}
  turns: {Mage: [[2], [2], [1], [1]]}
  speed: {Foe: 5}
---
game: autochess
title: Each action takes the first usable entry afresh
rounds: 1
left:
  pieces: [{name: A, at: [0, 1], action_points: 4, actives: [claw, approach]}]
right:
  pieces: [{name: T, at: [3, 1], action_points: 0}]
expect:
  actives: {A: [[approach, approach, claw, claw]]}
  at: {A: [2, 1]}
---
game: autochess
title: Long Arms swaps in a Claw at the same place, with the range of that moment
rounds: 1
left:
  pieces: [{name: A, at: [0, 1], actives: [bonesetting, approach], passives: [long_arms]}]
right:
  pieces: [{name: T, at: [4, 1], action_points: 0}]
expect:
  active_list: {A: [claw, approach]}
  damage: {A: [3]}
---
game: autochess
title: "encore: the top active has one more use"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 10, actives: [herbal_tea], passives: [encore]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Herbal Tea 2 + 1 times.
expect:
  heals: {Hero: [5, 5, 5]}
---
game: autochess
title: "poison: doses stack and run out apart"
rounds: 4
left:
  pieces:
    - {name: Snake, at: [2, 1], actives: [{id: venom, terms: {uses: 2}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Doses of rounds 1 and 2 deal 1, 2, 1 and 0.
expect:
  damage: {Snake: [1, 1, 1, 1]}
  passive_list: {Foe: []}
---
game: forest
title: One who survives a hit strikes back, and is not wounded
map: {width: 1, height: 1}
characters:
  - {name: P, at: [0, 0], life: 2}
  - {name: N, at: [0, 0], bag: {revolver: 1}, equip: [revolver], magazine: {revolver: 1}}
rolls: [9, 15]
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {strikes: [N, P], life: {P: 1, N: 1}, wounds: {P: 0}, exposure: {P: 3, N: 4}, phase: encounter}
---
game: forest
title: Phases gate every command
map: {width: 3, height: 1}
characters: [{name: P, at: [0, 0]}, {name: N, at: [2, 0], kind: npc}]
steps:
  - {do: begin_turn, who: Nobody, refused: true}
  - {do: begin_turn, who: P}
  - {do: begin_turn, who: N, refused: true}
  - {do: move, to: [1, 0], refused: true}
  - {do: hide, refused: true}
  - {do: start_movement}
  - {do: explore, refused: true}
  - {do: equip, item: dagger, refused: true}
  - {do: move, to: [1, 0]}
  - expect: {phase: finished, at: {P: [1, 0]}}
  - {do: begin_turn, who: N}
  - {do: start_movement}
  - {do: hide}
  - expect: {phase: finished, hidden: {N: true}}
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
title: Nothing is equipped, loaded or bandaged out of thin air
map: {width: 1, height: 1}
characters: [{name: P, at: [0, 0], wounds: 1, bag: {revolver: 1, bullet: 7, bandage: 2}}]
steps:
  - {do: begin_turn, who: P}
  - {do: equip, item: helmet, refused: true}
  - {do: equip, item: torch, refused: true}
  - {do: equip, item: long_knife, refused: true}
  - {do: equip, item: revolver}
  - {do: reload}
  - expect: {magazine: {P: {revolver: 5}}, bag: {P: {bullet: 2, revolver: 1}}}
  - {do: reload, refused: true}
  - {do: use, item: bandage}
  - {do: use, item: bandage, refused: true}
  - expect: {wounds: {P: 0}, bag: {P: {bandage: 1}}}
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
title: Someone hidden sees an arrival and is not seen
map: {width: 3, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [1, 0], hidden: true}, {name: C, at: [2, 0]}]
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect:
      sees: {A: [], B: [A], C: []}
      visited: {A: [[0, 0], [1, 0]], B: [[1, 0]]}
      witnessed: {A: {moved: 1}, B: {moved: 1, turn_began: 0}, C: {moved: 0}}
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
---
game: forest
title: A move needs an open, adjacent room and a passage
map: {width: 3, height: 3, walls: [[[1, 1], [1, 0]]], closed: [[2, 1]]}
characters: [{name: P, at: [1, 1]}]
steps:
  - {do: begin_turn, who: P}
  - {do: start_movement}
  - {do: move, to: [1, 0], refused: true}
  - {do: move, to: [2, 1], refused: true}
  - {do: move, to: [0, 0], refused: true}
  - {do: move, to: [1, 1], refused: true}
  - {do: move, to: [1, 3], refused: true}
  - {do: move, to: [0, 1]}
  - expect: {at: {P: [0, 1]}}
---
game: forest
title: Exploring takes the loot once, and a fight copies nothing
map: {width: 2, height: 1}
loot: [{at: [0, 0], items: {bullet: 3, helmet: 1}}]
characters: [{name: P, at: [0, 0]}, {name: N, at: [0, 0], hidden: true}]
rolls: [0, 99, 99]
steps:
  - {do: begin_turn, who: P}
  - {do: explore}
  - expect: {phase: encounter, began_in: action, bag: {P: {bullet: 3, helmet: 1}}}
  - {do: fight, choices: {P: retreat, N: attack}, refused: true}
  - {do: fight, choices: {P: attack, N: retreat}, refused: true}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: retreat, N: retreat}}
  - expect: {phase: action, hidden: {N: false}, bag: {P: {bullet: 3}, N: {bullet: 0}}, loot: [{at: [0, 0], items: {}}], rolls_left: 0}
  - {do: explore, refused: true}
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
title: With no story the compass points to the center
map: {width: 3, height: 3}
characters:
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - expect: {compass: {A: southeast}}
---
game: forest
title: The living take turns in seat order, round after round
match: true
map: {width: 3, height: 1}
characters: [{name: A, at: [0, 0]}, {name: B, at: [1, 0], life: 0}, {name: C, at: [2, 0]}]
steps:
  - expect: {turn: A, round: 1, alive: [A, C], outcome: null}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {turn: C, round: 1, phase: action}
  - {do: start_movement}
  - {do: hide}
  - expect: {turn: A, round: 2}
---
game: forest
title: Bare hands make no strike
map: {width: 1, height: 1}
characters:
  - {name: P, at: [0, 0]}
  - {name: N, at: [0, 0]}
rolls: [99]
steps:
  - {do: begin_turn, who: P}
  - {do: unequip, item: dagger}
  - {do: unequip, item: dagger, refused: true}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {strikes: [N], bag: {P: {dagger: 1}}, hit_chance: {P: {N: 0}, N: {P: 25}}}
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
format: 1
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
title: A scenario sets how many cards a search draws
seed: 7
search: {draws: 3}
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
  - {name: A, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: explore}
  - expect: {bag: {A: {bullet: 3}}}
---
game: autochess
title: A shipped piece takes the scenario's own numbers
seed: 7
rounds: 1
left:
  pieces: [{name: A, piece: tabby, at: [2, 1], action_points: 1, actives: [claw], passives: []}]
right:
  pieces: [{name: B, at: [3, 1], action_points: 0}]
expect:
  actives: {A: [[claw]]}

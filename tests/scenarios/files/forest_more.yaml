game: forest
title: The third wound kills, and the bag falls where the flight began, rounds and all
map: {width: 2, height: 1}
characters:
  - {name: P, at: [0, 0], wounds: 2, bag: {revolver: 1}, equip: [revolver], magazine: {revolver: 3}}
  - {name: N, at: [0, 0]}
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: retreat, N: attack}}
  - expect:
      phase: finished
      life: {P: 0}
      wounds: {P: 0}
      bag: {P: {revolver: 0}}
      magazine: {P: {revolver: 0}}
      exposure: {P: 0, N: 0}
      loot: [{at: [0, 0], items: {dagger: 1, compass: 1, revolver: 1, bullet: 3}}, {at: [1, 0], items: {}}]
---
game: forest
title: With a life to spare, the third wound clears the count
map: {width: 2, height: 1}
characters:
  - {name: P, at: [0, 0]}
  - {name: N, at: [0, 0], life: 2, wounds: 2}
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: retreat}}
  - expect: {life: {N: 1}, wounds: {N: 0}, at: {N: [1, 0]}, exposure: {N: 1, P: 0}, phase: action}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {phase: encounter, began_in: movement}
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
title: Ten rounds without a death are a standoff
map: {width: 1, height: 1}
characters:
  - {name: P, at: [0, 0], bag: {revolver: 1}, equip: [revolver]}
  - {name: N, at: [0, 0], bag: {long_knife: 1}, equip: [long_knife]}
rolls: [99, 99, 99, 99, 99, 99, 99, 99, 99, 99]
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {phase: encounter, rolls_left: 1}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {phase: action, rolls_left: 0}
  - {do: fight, choices: {P: attack, N: attack}, refused: true}
---
game: forest
title: An empty gun neither shoots nor wounds one who retreats
map: {width: 2, height: 1}
characters:
  - {name: P, at: [0, 0], bag: {revolver: 1}, equip: [revolver]}
  - {name: N, at: [0, 0]}
rolls: [0]
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: retreat}}
  - expect: {strikes: [], wounds: {N: 0}, at: {N: [1, 0]}, rolls_left: 1, exposure: {P: 0}}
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
title: Exploring meets the first registered, and ends only the explorer's hiding
map: {width: 2, height: 1}
characters:
  - {name: N, at: [0, 0], hidden: true}
  - {name: P, at: [0, 0], hidden: true}
  - {name: Late, at: [0, 0]}
rolls: [0, 15, 25]
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N, refused: true}
  - {do: attack, target: P, refused: true}
  - {do: explore}
  - expect: {hidden: {P: false, N: true}, hit_chance: {P: {N: 15}, N: {P: 25}}}
  - {do: fight, choices: {P: attack, Late: attack}, refused: true}
  - {do: fight, choices: {P: attack}, refused: true}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {strikes: [P, N], hidden: {N: true}}
  - {do: fight, choices: {P: retreat, N: retreat}}
  - expect: {hidden: {N: false}, at: {P: [0, 0], N: [0, 0]}}
  - {do: attack, target: Late}
---
game: forest
title: Walking in passes over a hider, and fleeing into someone starts nothing
map: {width: 2, height: 1}
characters:
  - {name: Hider, at: [1, 0], hidden: true}
  - {name: P, at: [0, 0]}
  - {name: N, at: [1, 0]}
  - {name: Ally, at: [0, 0]}
steps:
  - {do: begin_turn, who: P}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - {do: fight, choices: {P: retreat, N: attack}}
  - expect: {phase: finished, at: {P: [0, 0]}, hidden: {Hider: true}, hears: {Ally: [here]}}
---
game: forest
title: A retreat goes back the way one came, even turns later
map: {width: 3, height: 1}
characters:
  - {name: P, at: [1, 0], hidden: true}
  - {name: N, at: [2, 0]}
steps:
  - {do: begin_turn, who: N}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - {do: begin_turn, who: P}
  - expect: {hidden: {P: true}}
  - {do: attack, target: N}
  - {do: fight, choices: {P: attack, N: retreat}}
  - expect: {at: {N: [2, 0]}, hidden: {P: false}}
---
game: forest
title: A closed room is no way out
map: {width: 2, height: 1, closed: [[1, 0]]}
characters:
  - {name: P, at: [0, 0]}
  - {name: N, at: [0, 0]}
steps:
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: fight, choices: {P: retreat, N: retreat}, refused: true}
---
game: forest
title: The dead make no sound, and the killer may search their bag
map: {width: 2, height: 1}
characters:
  - {name: P, at: [0, 0]}
  - {name: N, at: [0, 0], bag: {torch: 1}, equip: [torch]}
rolls: [0, 0]
steps:
  - expect: {hears: {P: [here]}}
  - {do: begin_turn, who: P}
  - {do: attack, target: N}
  - {do: equip, item: dagger, refused: true}
  - {do: fight, choices: {P: attack, N: attack}}
  - expect: {hears: {P: []}}
  - {do: explore}
  - expect: {phase: action, bag: {P: {dagger: 2, torch: 1}}, exposure: {P: 3}}
  - {do: equip, item: torch}
  - expect: {exposure: {P: 4}}
---
game: forest
title: Reloading moves what there is, and the rounds stay with the gun
map: {width: 1, height: 1}
characters:
  - {name: P, at: [0, 0], bag: {revolver: 1, bullet: 2}, magazine: {revolver: 1}}
steps:
  - {do: begin_turn, who: P}
  - {do: reload, refused: true}
  - {do: equip, item: bullet, refused: true}
  - {do: use, item: compass, refused: true}
  - {do: use, item: elixir, refused: true}
  - {do: equip, item: revolver}
  - {do: reload}
  - {do: equip, item: dagger}
  - expect: {magazine: {P: {revolver: 3}}, bag: {P: {bullet: 0}}}

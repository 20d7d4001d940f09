game: forest
title: A bell tells its owner alone when someone enters
map: {width: 4, height: 1}
characters:
  - {name: A, at: [1, 0], bag: {bell: 1}}
  - {name: B, at: [2, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: set_trap, item: bell}
  - {do: start_movement}
  - {do: move, to: [0, 0]}
  - {do: begin_turn, who: B}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {witnessed: {A: {alerted: 1}, B: {alerted: 0, trap_sprung: 0}}}
  - expect: {tidings: {A: [[1, 0]], B: []}, trapped: [[1, 0]], known_traps: {B: []}}

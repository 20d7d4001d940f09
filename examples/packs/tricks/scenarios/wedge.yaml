game: forest
title: A wedge bars a passage for 3 rounds
match: true
map: {width: 2, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {wedge: 1}}
  - {name: B, at: [1, 0]}
steps:
  - {do: use_on, item: wedge, to: [1, 0]}
  - expect: {exits: {A: [], B: []}, barred: {B: [[0, 0]]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: move, to: [0, 0], refused: true}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 3, exits: {B: []}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 4, exits: {B: [[0, 0]]}, barred: {B: []}}

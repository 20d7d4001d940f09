game: forest
title: A flare lights a room and its neighbours for 2 rounds, for everyone who can see it
match: true
map: {width: 5, height: 2, walls: [[[3, 1], [4, 1]], [[4, 0], [4, 1]]]}
characters:
  - {name: A, at: [0, 0], bag: {flare: 1}}
  - {name: B, at: [3, 0]}
  - {name: C, at: [4, 1]}
steps:
  - {do: throw, item: flare, to: [3, 0], refused: true}
  - {do: throw, item: flare, to: [2, 0]}
  - expect: {lit: {A: [[1, 0], [2, 0], [3, 0], [2, 1]], B: [[1, 0], [2, 0], [2, 1]], C: []}, sees_afar: {A: [B]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 2, lit: {B: [[1, 0], [2, 0], [2, 1]]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 3, lit: {A: [], B: []}}

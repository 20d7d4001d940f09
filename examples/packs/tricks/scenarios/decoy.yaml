game: forest
title: A decoy makes noise from next round, for 2 rounds
match: true
map: {width: 5, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {decoy: 1}}
  - {name: B, at: [4, 0]}
steps:
  - {do: throw, item: decoy, to: [2, 0]}
  - expect: {hears: {B: []}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 2, hears: {A: [east], B: [west]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 3, hears: {B: [west]}}
  - {do: start_movement}
  - {do: hide}
  - {do: start_movement}
  - {do: hide}
  - expect: {round: 4, hears: {B: []}}

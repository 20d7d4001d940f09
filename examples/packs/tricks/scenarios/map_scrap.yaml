game: forest
title: A map scrap reveals the passages within 2 rooms
map: {width: 5, height: 1, walls: [[[0, 0], [1, 0]]]}
characters:
  - {name: A, at: [0, 0], bag: {map_scrap: 1}}
steps:
  - {do: begin_turn, who: A}
  - {do: use, item: map_scrap}
  - expect: {visited: {A: [[0, 0], [1, 0], [2, 0]]}}

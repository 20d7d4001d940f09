game: forest
title: Soft shoes leave no tracks
sight: {lasts: {tracks: 3, blood: 3, corpse: 9, searched: 3}, per_reading: 1, spot_per_reading: 0}
map: {width: 4, height: 1}
characters:
  - {name: A, at: [1, 0], bag: {soft_shoes: 1}, equip: [soft_shoes]}
  - {name: B, at: [0, 0]}
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - {do: begin_turn, who: A}
  - {do: unequip, item: soft_shoes}
  - {do: start_movement}
  - {do: move, to: [3, 0]}
  - {do: begin_turn, who: B}
  - {do: start_movement}
  - {do: move, to: [1, 0]}
  - expect: {clues: {B: []}}
  - {do: begin_turn, who: B}
  - {do: start_movement}
  - {do: move, to: [2, 0]}
  - expect: {clues: {B: [tracks]}}

game: forest
title: A stimulant gives initiative +2 for 3 turns, then −1 for 2
map: {width: 1, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {stimulant: 1}}
steps:
  - {do: begin_turn, who: A}
  - expect: {stats: {A: {initiative: 2}}}
  - {do: use, item: stimulant}
  - expect: {stats: {A: {initiative: 4}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {stats: {A: {initiative: 4}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {stats: {A: {initiative: 1}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {stats: {A: {initiative: 1}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {stats: {A: {initiative: 2}}}

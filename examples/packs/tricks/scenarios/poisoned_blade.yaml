game: forest
title: A cut from a poisoned blade wounds each turn, until an antidote
map: {width: 2, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {poisoned_blade: 1}, equip: [poisoned_blade]}
  - {name: B, at: [0, 0], bag: {antidote: 2}}
steps:
  - {do: begin_turn, who: A}
  - {do: attack, target: B}
  - {do: fight, choices: {A: attack, B: retreat}}
  - expect: {wounds: {B: 1}, statuses: {B: {poison: 0}}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: B}
  - expect: {wounds: {B: 2}}
  - {do: use, item: antidote}
  - {do: use, item: antidote, refused: true}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: B}
  - expect: {wounds: {B: 2}, statuses: {B: {}}}

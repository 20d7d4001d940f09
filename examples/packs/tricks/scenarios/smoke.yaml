game: forest
title: After smoke, the next retreat cannot be pursued
map: {width: 2, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {revolver: 1}, equip: [revolver], magazine: {revolver: 5}}
  - {name: B, at: [0, 0], bag: {smoke: 1}}
steps:
  - {do: begin_turn, who: A}
  - {do: attack, target: B}
  - {do: use_in_fight, who: B, item: smoke}
  - {do: fight, choices: {A: attack, B: retreat}}
  - expect: {strikes: [], at: {B: [1, 0]}, statuses: {B: {}}, bag: {B: {smoke: 0}}}

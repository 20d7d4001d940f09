game: forest
title: An oil lantern burns out, and can be refilled
map: {width: 1, height: 1}
characters:
  - {name: A, at: [0, 0], bag: {oil_lantern: 1, lamp_oil: 1}, charges: {oil_lantern: 2}}
steps:
  - {do: begin_turn, who: A}
  - {do: equip, item: oil_lantern}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {charges: {A: {oil_lantern: 1}}, exposure: {A: 2}}
  - {do: start_movement}
  - {do: hide}
  - {do: begin_turn, who: A}
  - expect: {charges: {A: {oil_lantern: 0}}, exposure: {A: 0}, stats: {A: {exploration: 0}}}
  - {do: use, item: lamp_oil}
  - expect: {charges: {A: {oil_lantern: 8}}, exposure: {A: 2}}

game: forest
title: A spring heals a wound for hiding in it, once
drawn: glade
maps:
  glade:
    name: Glade
    drawing: |
      +-+-+
      |s .|
      +-+-+
    rooms: {s: {kind: spring}}
characters:
  - {name: A, at: [0, 0], wounds: 2}
steps:
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: hide}
  - expect: {wounds: {A: 1}}
  - {do: begin_turn, who: A}
  - {do: start_movement}
  - {do: hide}
  - expect: {wounds: {A: 1}}

# yaml-language-server: $schema=../schemas/scenario.forest.json

# A scenario sets up a position, plays it, and says what must come of it.
# 场景摆好一个局面，进行对战，并写明应有的结果。
#
#   turnwright scenario scenarios/forest.yaml --pack .
game: forest
title: exploring picks up the cheese
map: {width: 2, height: 1}
loot:
  - {at: [0, 0], items: {cheese: 1}}
characters:
  - {name: Pip, at: [0, 0]}
steps:
  - {do: begin_turn, who: Pip}
  - {do: explore}
  - expect:
      bag: {Pip: {cheese: 1}}

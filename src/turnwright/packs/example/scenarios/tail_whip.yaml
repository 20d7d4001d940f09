# yaml-language-server: $schema=../schemas/scenario.autochess.json

# A scenario sets up a position, plays it, and says what must come of it.
# 场景摆好一个局面，进行对战，并写明应有的结果。
game: autochess
title: the tail whip hits, pushes and poisons
rounds: 1
left:
  pieces:
    - {name: Newt, piece: marsh_newt, at: [2, 1]}
right:
  pieces:
    - {name: Dummy, at: [3, 1]}
expect:
  actives: {Newt: [[tail_whip]]}
  at: {Dummy: [4, 1]}
  passive_list: {Dummy: [poison]}

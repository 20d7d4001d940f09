# yaml-language-server: $schema=../schemas/scenario.autochess.json

# A scenario sets up a position, plays it, and says what must come of it.
# 场景摆好一个局面，进行对战，并写明应有的结果。
#
#   turnwright scenario scenarios/autochess.yaml --pack .
game: autochess
title: the hedgehog barges its enemy back
rounds: 1
left:
  pieces:
    - {name: Hedgehog, piece: hedgehog, at: [2, 1]}
right:
  pieces:
    - {name: Dummy, at: [3, 1]}
expect:
  actives: {Hedgehog: [[barge]]}
  at: {Dummy: [4, 1]}

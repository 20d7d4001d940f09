game: autochess
title: The ox jabs twice, for its own 5 and 1 from its edge
rounds: 1
left:
  pieces: [{name: Ox, piece: old_ox, at: [2, 1]}]
right:
  pieces: [{name: Dummy, at: [3, 1], action_points: 0}]
expect:
  damage: {Ox: [6, 6]}
  hp: {Dummy: 88}
---
game: autochess
title: A hex leaves rot that bites at once, and again at the round's end
rounds: 1
left:
  pieces: [{name: Witch, at: [2, 1], actives: [old_hex]}]
right:
  pieces: [{name: Dummy, at: [3, 1], action_points: 0}]
expect:
  hp: {Dummy: 96}

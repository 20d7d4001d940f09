game: autochess
title: "hook: it drags an enemy from 3 cells"
rounds: 1
left:
  pieces:
    - {name: Crab, at: [0, 1], actives: [hook]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Far, at: [3, 0]}
# Far is 4 cells away.
expect:
  hp: {Foe: 98, Far: 100}
  at: {Foe: [1, 1], Far: [3, 0]}
---
game: autochess
title: "headbutt: it pushes, then cools down"
rounds: 3
left:
  pieces:
    - {name: Ram, at: [2, 1], speed: 5, actives: [headbutt]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [approach]}
# Foe walks back each time, but round 2 is the cooldown.
expect:
  damage: {Ram: [4, 4]}
  actives: {Foe: [[approach], [idle], [approach]]}
---
game: autochess
title: "wall_slam: only an enemy with no room behind"
rounds: 2
left:
  pieces:
    - {name: Ram, at: [2, 1], speed: 5, actives: [wall_slam]}
right:
  pieces:
    - {name: Pinned, at: [2, 0]}
    - {name: Free, at: [3, 1]}
# Pinned stands at the edge, and Free has an empty cell behind.
expect:
  hp: {Pinned: 97, Free: 100}
  actives: {Pinned: [[dazed], [idle]]}
---
game: autochess
title: "dazed: it takes one action only"
rounds: 1
left:
  pieces:
    - {name: Ram, at: [4, 1], speed: 5, actives: [wall_slam]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 2, actives: [claw]}
# One claw of the two is left.
expect:
  actives: {Foe: [[dazed, claw]]}
  active_list: {Foe: [claw]}
---
game: autochess
title: "gust: it blows its own row back 2 cells"
rounds: 1
left:
  pieces:
    - {name: Bird, at: [1, 1], action_points: 2, actives: [gust]}
right:
  pieces:
    - {name: Foe, at: [2, 1]}
    - {name: Aside, at: [2, 0]}
# Aside is in range but in another row.
expect:
  hp: {Foe: 98, Aside: 100}
  at: {Foe: [4, 1], Aside: [2, 0]}
---
game: autochess
title: "whirlpool: all within 3 cells come 1 closer"
rounds: 2
left:
  pieces:
    - {name: Fish, at: [1, 1], actives: [whirlpool]}
right:
  pieces:
    - {name: One, at: [4, 1]}
    - {name: Two, at: [3, 0]}
    - {name: Far, at: [4, 2]}
# Round 2 is in the cooldown, and Far is 4 cells away.
expect:
  hp: {One: 98, Two: 98, Far: 100}
  at: {One: [3, 1], Two: [2, 0], Far: [4, 2]}
---
game: autochess
title: "shoulder_throw: a swap that sends the target last"
rounds: 2
left:
  pieces:
    - {name: Bear, at: [2, 1], speed: 9, actives: [shoulder_throw]}
    - {name: Pal, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 5}
# Foe drops behind Pal in round 1. Round 2 is the cooldown.
expect:
  at: {Bear: [3, 1], Foe: [2, 1]}
  hp: {Foe: 97}
  turns: {Foe: [[3], [2]]}
---
game: autochess
title: "charge: the run adds to the damage"
rounds: 2
left:
  pieces:
    - {name: Boar, at: [0, 1], actives: [charge]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Aside, at: [3, 0]}
    - {name: Flank, at: [3, 2]}
# From x 0 to x 4 is 4 cells: 1 + 4. The others, in other rows, fill the equally far cells.
expect:
  at: {Boar: [4, 1]}
  hp: {Foe: 95, Aside: 100}
---
game: autochess
title: "scare: an adjacent enemy flees for two rounds"
rounds: 3
left:
  pieces:
    - {name: Ghost, at: [2, 1], speed: 5, actives: [{id: scare, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# It is used once, so Foe is free in round 3.
expect:
  actives: {Ghost: [[scare], [idle], [idle]], Foe: [[fleeing], [fleeing], [idle]]}
---
game: autochess
title: "fleeing: each action is a step away"
rounds: 1
left:
  pieces:
    - {name: Ghost, at: [0, 0], speed: 5, actives: [scare]}
right:
  pieces:
    - {name: Foe, at: [1, 0], action_points: 2, actives: [claw]}
    - {name: One, at: [1, 1], action_points: 0}
    - {name: Two, at: [2, 1], action_points: 0}
# Its allies leave Foe one way to run: 2 cells along the row.
expect:
  at: {Foe: [3, 0]}
  hp: {Ghost: 100}
---
game: autochess
title: "tripwire: three shoves a round"
rounds: 1
left:
  pieces:
    - name: Ram
      at: [0, 1]
      speed: 5
      action_points: 4
      actives: [{id: headbutt, terms: {range: 5, cooldown: 0}}]
    - {name: Trap, at: [0, 0], passives: [tripwire]}
right:
  pieces:
    - {name: Foe, at: [1, 1]}
# Four pushes pay 3 x 2.
expect:
  at: {Foe: [5, 1]}
  damage: {Trap: [2, 2, 2]}
---
game: autochess
title: "lie_in_wait: it strikes the enemy that steps beside it"
rounds: 2
left:
  pieces:
    - {name: Snake, at: [1, 1], passives: [lie_in_wait]}
right:
  pieces:
    - {name: Foe, at: [4, 1], actives: [approach]}
# Foe is 2 cells away after round 1, and adjacent in round 2.
expect:
  damage: {Snake: [3]}
  at: {Foe: [2, 1]}
---
game: autochess
title: "light_feet: one free step each round"
rounds: 2
left:
  pieces:
    - {name: Hare, at: [0, 1], action_points: 2, passives: [light_feet]}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Two rounds give 2 steps, however many actions there are.
expect:
  at: {Hare: [2, 1]}
---
game: autochess
title: "running_start: the first attack after a move"
rounds: 2
left:
  pieces:
    - name: Cat
      at: [1, 1]
      action_points: 3
      actives: [claw, approach]
      passives: [running_start]
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 3, then 3. In round 2 Cat has not moved.
expect:
  damage: {Cat: [6, 3, 3, 3, 3]}
---
game: autochess
title: "heavy_hands: an attack pushes every other round"
rounds: 3
left:
  pieces:
    - {name: Ape, at: [1, 1], actives: [{id: claw, terms: {range: 5}}], passives: [heavy_hands]}
right:
  pieces:
    - {name: Foe, at: [2, 1]}
# Pushes in rounds 1 and 3: x 2 + 2.
expect:
  at: {Foe: [4, 1]}
---
game: autochess
title: "lodestone: it pulls along its row"
rounds: 1
left:
  pieces:
    - {name: Stone, at: [0, 1], passives: [lodestone]}
right:
  pieces:
    - {name: Foe, at: [4, 1]}
    - {name: Aside, at: [3, 0]}
# Foe is 4 cells away, and Aside is in another row.
expect:
  at: {Foe: [1, 1], Aside: [3, 0]}
---
game: autochess
title: "shove together: a hook through two traps, into a slam"
rounds: 1
left:
  pieces:
    - {name: Crab, at: [0, 1], speed: 9, actives: [hook], passives: [tripwire, lie_in_wait]}
    - {name: Ram, at: [1, 0], speed: 5, actives: [wall_slam]}
    - {name: Pal, at: [1, 2]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# The hook deals 2, and the pull sets off 2 and 3. Pal then blocks the way back for a slam of 3.
expect:
  damage: {Crab: [2, 2, 3], Ram: [3]}
  at: {Foe: [1, 1]}
  actives: {Foe: [[dazed]]}
---
game: autochess
title: "tail_sweep: it hits everyone within 2 cells"
rounds: 1
left:
  pieces:
    - {name: Bear, at: [2, 1], actives: [tail_sweep]}
right:
  pieces:
    - {name: Near, at: [3, 1]}
    - {name: Aslant, at: [3, 0]}
    - {name: Far, at: [5, 1]}
# Far is 3 cells away.
expect:
  hp: {Near: 98, Aslant: 98, Far: 100}

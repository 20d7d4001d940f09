game: autochess
title: "hatch: two chicks, two rounds apart"
rounds: 5
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [hatch]}
right:
  pieces:
    - {name: Dummy, at: [5, 1], action_points: 0}
# Rounds 1 and 3, and no use is left in round 5.
expect:
  actives: {Hero: [[hatch], [idle], [hatch], [idle], [idle]]}
  hp: {chick#1: 4, chick#2: 4}
---
game: autochess
title: "pluck_hairs: two monkeys, once, when hurt"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 1], hp: 99, action_points: 2, actives: [pluck_hairs]}
    - {name: Whole, at: [2, 2], actives: [pluck_hairs]}
right:
  pieces:
    - {name: Dummy, at: [5, 1], action_points: 0}
# Two of 4 hp.
expect:
  actives: {Hero: [[pluck_hairs, idle]], Whole: [[idle]]}
  hp: {hair_monkey#1: 4, hair_monkey#2: 4}
---
game: autochess
title: "paper_double: leaves a doll and steps back when a foe is adjacent"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 0], action_points: 2, actives: [paper_double, rend, fireball]}
    - {name: Far, at: [5, 0], actives: [paper_double]}
right:
  pieces:
    - {name: Dummy, at: [3, 0], action_points: 0}
# The doll of 6 hp takes one of two free cells and Hero the other, each 2 from Dummy: Rend is out
# of reach, and Fireball deals 3. Far is 2 cells from the foe.
expect:
  actives: {Hero: [[paper_double, fireball]], Far: [[idle]]}
  hp: {paper_doll#1: 6, Dummy: 97}
---
game: autochess
title: "raise_bones: a skeleton after the first loss"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [0, 0], speed: 2, actives: [raise_bones]}
    - {name: Friend, at: [4, 1], action_points: 0, hp: 3}
right:
  pieces:
    - {name: Foe, at: [5, 1], actives: [claw]}
# Friend dies late in round 1: 3 + 2 x 1 hp.
expect:
  actives: {Hero: [[idle], [raise_bones]]}
  hp: {skeleton#1: 5}
---
game: autochess
title: "sic_em: only summons act again"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 1], action_points: 3, actives: [sic_em, hatch]}
    - {name: Friend, at: [2, 2]}
right:
  pieces:
    - {name: Dummy, at: [5, 1], action_points: 0}
# The new Chick has no action of its own in round 1, so its one action is the gift.
expect:
  actives: {Hero: [[hatch, sic_em, idle]]}
  passive_phases: {chick#1: [1], Friend: [1]}
---
game: autochess
title: "swarm_strike: 1 more for each summon"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 99, speed: 1, action_points: 3, actives: [pluck_hairs, swarm_strike]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [swarm_strike]}
# Hero 2 + 2 monkeys, once. Foe has no summons: 2.
expect:
  damage: {Hero: [4], Foe: [2]}
---
game: autochess
title: "firecracker: blows up a summon beside the enemy"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 2, actives: [firecracker, hatch]}
    - {name: Post, at: [0, 1], action_points: 0}
right:
  pieces:
    - {name: Near, at: [2, 0], action_points: 0}
    - {name: Far, at: [3, 0], action_points: 0}
# The Chick can only land on [1, 0]: 6 to Near, 5 to its own 4 hp.
expect:
  damage: {Hero: [6, 5]}
  hp: {Near: 94, Far: 100, chick#1: 0}
---
game: autochess
title: "tagalong: a gnat from the start"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 1], action_points: 0, passives: [tagalong]}
right:
  pieces:
    - {name: Dummy, at: [5, 1], action_points: 0}
# It is there for round 1, with 2 hp.
expect:
  hp: {gnat#1: 2}
  passive_phases: {gnat#1: [1]}
---
game: autochess
title: "split: two droplets keep the side alive"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, passives: [split]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Two of 3 hp.
expect:
  hp: {droplet#1: 3, droplet#2: 3}
  winner: undecided
---
game: autochess
title: "mother_hen: shields friendly summons only"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], actives: [hatch], passives: [mother_hen]}
right:
  pieces:
    - {name: Dummy, at: [5, 2], action_points: 0, passives: [tagalong]}
# 3 for the Chick, none for the enemy's Gnat.
expect:
  shield: {chick#1: 3, gnat#1: 0}
---
game: autochess
title: "drillmaster: a summon strikes at once, 1 harder"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], actives: [hatch], passives: [drillmaster]}
    - {name: Post, at: [0, 1], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [2, 0], action_points: 0}
# The Chick lands on [1, 0], beside Dummy: 1 + 1.
expect:
  damage: {chick#1: [2]}
---
game: autochess
title: "grief: answers a summon's death, and no other"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], speed: 2, actives: [hatch], passives: [grief]}
    - {name: Post, at: [0, 1], action_points: 0}
    - {name: Friend, at: [3, 0], action_points: 0, hp: 4}
right:
  pieces:
    - {name: Foe, at: [2, 0], actives: [{id: swipe, terms: {damage: 4}}]}
# Foe kills the Chick on [1, 0] and Friend with one Swipe of 4: one answer of 3.
expect:
  damage: {Hero: [3]}
  hp: {Friend: 0, Foe: 97}
---
game: autochess
title: "haunt: a wisp for each of two kills"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 3, actives: [claw], passives: [haunt, mother_hen]}
right:
  pieces:
    - {name: One, at: [3, 1], action_points: 0, hp: 3}
    - {name: Two, at: [2, 0], action_points: 0, hp: 3}
    - {name: Three, at: [2, 2], action_points: 0, hp: 3}
    - {name: Dummy, at: [5, 2], action_points: 0}
# Three kills. Mother Hen counts the wisps: two shields.
expect:
  shields: {Hero: [3, 3]}
  hp: {wisp#1: 5, wisp#2: 5}
---
game: autochess
title: "shell_game: swaps with a summon when hit"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], speed: 2, actives: [hatch], passives: [shell_game]}
right:
  pieces:
    - {name: Foe, at: [0, 1], actives: [claw]}
# The Chick lands on [1, 0], and Hero takes 3.
expect:
  at: {Hero: [1, 0], chick#1: [0, 0]}
  hp: {Hero: 97}
---
game: autochess
title: "brood together: a chick is hatched, blown up and mourned"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 2, actives: [firecracker, hatch], passives: [grief]}
    - {name: Post, at: [0, 1], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [2, 0], action_points: 0}
# Firecracker 6 + Grief 3.
expect:
  hp: {Dummy: 91}
---
game: autochess
title: "call_gnats: each one adds to a Swarm Strike"
rounds: 3
left:
  pieces:
    - {name: Ant, at: [0, 1], actives: [{id: call_gnats, terms: {uses: 2}}, {id: swarm_strike, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# With two gnats it deals 2 + 2.
expect:
  actives: {Ant: [[call_gnats], [call_gnats], [swarm_strike]]}
  damage: {Ant: [4]}

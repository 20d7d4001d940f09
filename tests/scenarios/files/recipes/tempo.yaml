game: autochess
title: "snatch: one action changes hands, once"
rounds: 2
left:
  pieces:
    - {name: Thief, at: [2, 1], speed: 5, actives: [snatch, claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [claw]}
# Thief claws with the stolen action, and Foe keeps 1 of 2.
expect:
  actives: {Thief: [[snatch, claw], [claw]], Foe: [[claw], [claw, claw]]}
---
game: autochess
title: "relay: it doubles later relay holders only"
rounds: 1
left:
  pieces:
    - {name: First, at: [2, 1], speed: 9, actives: [claw], passives: [relay]}
    - {name: Second, at: [3, 0], speed: 5, actives: [claw], passives: [relay]}
    - {name: Plain, at: [3, 2], speed: 3, actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# First has nobody before it, Second gets 3 x 2, and Plain has no relay.
expect:
  damage: {First: [3], Second: [6], Plain: [3]}
---
game: autochess
title: "jab: a free hit every other round"
rounds: 3
left:
  pieces:
    - {name: Cat, at: [2, 1], actives: [jab, claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 1 + 3, then 3, then 1 + 3.
expect:
  damage: {Cat: [1, 3, 3, 1, 3]}
---
game: autochess
title: "trip: it delays an enemy that has yet to act"
rounds: 2
left:
  pieces:
    - {name: Fox, at: [2, 1], speed: 7, actives: [trip]}
    - {name: Pal, at: [0, 0]}
right:
  pieces:
    - {name: Early, at: [3, 0], speed: 9}
    - {name: Late, at: [3, 1], speed: 5}
# Early has acted. Late drops behind Pal in round 1, and round 2 is the cooldown.
expect:
  hp: {Early: 100, Late: 97}
  turns: {Late: [[4], [3]]}
---
game: autochess
title: "cheer: an ally beside a foe acts at once"
rounds: 2
left:
  pieces:
    - {name: Fan, at: [1, 1], speed: 9, actives: [cheer]}
    - {name: Cat, at: [2, 1], actives: [claw]}
    - {name: Back, at: [0, 1], speed: 3}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 0}
# Back is not beside a foe, and round 2 is the cooldown.
expect:
  turns: {Cat: [[2, 4], [3]], Back: [[3], [2]]}
  hp: {Foe: 91}
---
game: autochess
title: "crescendo: from the second action, once a round"
rounds: 1
left:
  pieces:
    - {name: Bird, at: [2, 1], action_points: 3, actives: [crescendo]}
right:
  pieces:
    - {name: Foe, at: [4, 1]}
# The second action deals 1 + 2 x 2.
expect:
  actives: {Bird: [[idle, crescendo, idle]]}
  damage: {Bird: [5]}
---
game: autochess
title: "bide: one action now for two at the end"
rounds: 2
left:
  pieces:
    - {name: Cat, at: [2, 1], speed: 9, actives: [bide, claw]}
    - {name: Far, at: [0, 1], speed: 5, actives: [bide]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Far is 3 cells from Foe, and round 2 is the cooldown.
expect:
  actives: {Cat: [[bide, claw, claw], [claw]], Far: [[idle], [idle]]}
  turns: {Cat: [[1, 4, 5], [1]]}
---
game: autochess
title: "outpace: 1 more for every 3 speed"
rounds: 1
left:
  pieces:
    - {name: Fast, at: [2, 1], speed: 9, actives: [outpace]}
    - {name: Slower, at: [3, 0], speed: 8, actives: [outpace]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Speed 9 gives 1 + 3, and speed 8 gives 1 + 2.
expect:
  damage: {Fast: [4], Slower: [3]}
---
game: autochess
title: "pickpocket: it robs an enemy that has yet to act"
rounds: 2
left:
  pieces:
    - {name: Thief, at: [2, 1], speed: 5, actives: [pickpocket]}
right:
  pieces:
    - {name: Early, at: [2, 0], speed: 9}
    - {name: Late, at: [3, 1]}
# Early has acted, and round 2 is in the cooldown.
expect:
  hp: {Early: 100, Late: 99}
  actives: {Thief: [[pickpocket, idle], [idle]], Late: [[], [idle]]}
---
game: autochess
title: "war_drum: nearby allies act again in round 3"
rounds: 4
left:
  pieces:
    - {name: Drum, at: [0, 0], speed: 9, actives: [war_drum]}
    - {name: Near, at: [2, 0], speed: 7}
    - {name: Far, at: [2, 1], speed: 5}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Near takes the last place of round 3. Far is 3 cells away.
expect:
  turns: {Drum: [[1], [1], [1], [1]], Near: [[2], [2], [2, 5], [2]], Far: [[3], [3], [3], [3]]}
---
game: autochess
title: "head_start: one action before everyone, once"
rounds: 2
left:
  pieces:
    - {name: Hare, at: [2, 1], passives: [head_start]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 9}
# The slower Hare goes first and third, then only second.
expect:
  turns: {Hare: [[1, 3], [2]]}
---
game: autochess
title: "on_a_roll: one extra action a round for a kill"
rounds: 1
left:
  pieces:
    - name: Cat
      at: [2, 1]
      actives: [{id: finisher, terms: {cooldown: 0}}]
      passives: [on_a_roll]
right:
  pieces:
    - {name: One, at: [3, 1], hp: 1}
    - {name: Two, at: [2, 0], hp: 2}
    - {name: Three, at: [2, 2], hp: 3}
# Two of three kills fit: the second gives no further action.
expect:
  hp: {One: 0, Two: 0, Three: 3}
---
game: autochess
title: "tailwind: 3 speed within 2 cells"
rounds: 2
left:
  pieces:
    - {name: Bird, at: [0, 0], passives: [tailwind]}
    - {name: Near, at: [2, 0]}
    - {name: Far, at: [2, 1]}
right:
  pieces:
    - {name: Foe, at: [0, 1]}
# 1 + 3, once. Far is 3 cells away.
expect:
  speed: {Bird: 4, Near: 4, Far: 1, Foe: 1}
---
game: autochess
title: "rhythm: 2 more from the second action"
rounds: 2
left:
  pieces:
    - {name: Cat, at: [2, 1], action_points: 3, actives: [claw], passives: [rhythm]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3, 3 + 2 and 3 + 2 in each round.
expect:
  damage: {Cat: [3, 5, 5, 3, 5, 5]}
---
game: autochess
title: "time_thief: a free theft every 4 rounds"
rounds: 5
left:
  pieces:
    - {name: Thief, at: [2, 1], speed: 5, passives: [time_thief]}
right:
  pieces:
    - {name: Foe, at: [4, 1]}
    - {name: Far, at: [5, 1]}
# It steals in rounds 1 and 5. Far is 3 cells away.
expect:
  passive_phases: {Thief: [2, 1, 1, 1, 2], Foe: [0, 1, 1, 1, 0], Far: [1, 1, 1, 1, 1]}
---
game: autochess
title: "hamstring: the victim acts last"
rounds: 1
left:
  pieces:
    - {name: Cat, at: [2, 1], speed: 9, actives: [claw], passives: [hamstring]}
    - {name: Pal, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 5}
# Foe drops behind the slower Pal.
expect:
  turns: {Pal: [[2]], Foe: [[3]]}
---
game: autochess
title: "tempo together: one action swells into a finale"
rounds: 1
left:
  pieces:
    - {name: Cat, at: [2, 1], speed: 9, actives: [jab, pickpocket, crescendo], passives: [rhythm]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Jab deals 1, Pickpocket 1 + 2, and Crescendo as the third action 1 + 3 x 2 + 2.
expect:
  damage: {Cat: [1, 3, 9], Foe: []}
---
game: autochess
title: "limber_up: two actions now pay in every later one"
rounds: 4
left:
  pieces:
    - {name: Sloth, at: [2, 1], actives: [limber_up, claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Claw deals 3 + 1 + 1 from round 3.
expect:
  damage: {Sloth: [5, 5]}

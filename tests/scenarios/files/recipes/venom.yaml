game: autochess
title: "venom: one dose for an adjacent enemy"
rounds: 3
left:
  pieces:
    - {name: Snake, at: [2, 1], actives: [venom]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Far, at: [3, 0]}
# 1 at the end of rounds 1 and 2. Far is 2 cells away.
expect:
  hp: {Foe: 98, Far: 100}
---
game: autochess
title: "poison: doses stack and run out apart"
rounds: 4
left:
  pieces:
    - {name: Snake, at: [2, 1], actives: [{id: venom, terms: {uses: 2}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Doses of rounds 1 and 2 deal 1, 2, 1 and 0.
expect:
  damage: {Snake: [1, 1, 1, 1]}
  passive_list: {Foe: []}
---
game: autochess
title: "toxic_spit: a hit and a dose from 3 cells"
rounds: 3
left:
  pieces:
    - {name: Toad, at: [0, 1], actives: [toxic_spit]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Far, at: [4, 1]}
# The rounds deal 1 + 1, 1 + 2 and 1 + 2.
expect:
  hp: {Foe: 92, Far: 100}
---
game: autochess
title: "tail_sting: it pierces, and spares the poisoned"
rounds: 2
left:
  pieces:
    - {name: Bug, at: [2, 1], actives: [tail_sting]}
right:
  pieces:
    - {name: Foe, at: [3, 1], passives: [{id: hard_shell, terms: {shield: 9}}]}
# The sting takes 2 hp past the shield, which then absorbs 2 + 2 of poison.
expect:
  actives: {Bug: [[tail_sting], [idle]]}
  hp: {Foe: 98}
  shield: {Foe: 5}
---
game: autochess
title: "miasma: it spreads to the target's neighbors"
rounds: 3
left:
  pieces:
    - {name: Toad, at: [0, 1], actives: [miasma]}
right:
  pieces:
    - {name: Front, at: [3, 1]}
    - {name: Beside, at: [4, 1]}
    - {name: Far, at: [5, 1]}
# Only Front is in range. One dose deals 3 x 1, and Far is 2 cells from Front.
expect:
  hp: {Front: 97, Beside: 97, Far: 100}
---
game: autochess
title: "fester: it sets poison off early"
rounds: 2
left:
  pieces:
    - {name: Snake, at: [2, 1], action_points: 2, actives: [fester, venom]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Round 1 deals 2, 1 set off and 1 at its end. The dose still deals 1 in round 2.
expect:
  actives: {Snake: [[venom, fester], [idle, idle]]}
  damage: {Snake: [2, 1, 1, 1]}
---
game: autochess
title: "venom_burst: it needs two doses and spends them"
rounds: 1
left:
  pieces:
    - name: Snake
      at: [2, 1]
      action_points: 3
      actives: [venom_burst, {id: venom, terms: {uses: 2}}]
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 2 + 2 x 3, and no poison is left for the round's end.
expect:
  actives: {Snake: [[venom, venom, venom_burst]]}
  damage: {Snake: [8]}
---
game: autochess
title: "five_poisons: every enemy, from round 2"
rounds: 6
left:
  pieces:
    - {name: Toad, at: [0, 0], actives: [five_poisons]}
right:
  pieces:
    - {name: Near, at: [3, 0]}
    - {name: Far, at: [5, 2]}
# 1 at the end of rounds 2 to 5.
expect:
  hp: {Near: 96, Far: 96}
  actives: {Toad: [[idle], [five_poisons], [idle], [idle], [idle], [idle]]}
---
game: autochess
title: "poison_fangs: one dose a round"
rounds: 2
left:
  pieces:
    - {name: Snake, at: [2, 1], action_points: 2, actives: [claw], passives: [poison_fangs]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Two claws a round, with 1 dose and then 2.
expect:
  damage: {Snake: [3, 3, 1, 3, 3, 1, 1]}
---
game: autochess
title: "toxic_skin: each adjacent attack earns a dose"
rounds: 1
left:
  pieces:
    - {name: Toad, at: [2, 1], passives: [toxic_skin]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [claw]}
    - {name: Archer, at: [5, 1], actives: [{id: claw, terms: {range: 5}}]}
# Two claws give 2 doses. Archer is 3 cells away.
expect:
  hp: {Foe: 98, Archer: 100}
---
game: autochess
title: "contagion: a poisoned death infects two more"
rounds: 4
left:
  pieces:
    - {name: Snake, at: [2, 1], speed: 5, actives: [venom], passives: [contagion]}
    - {name: Cat, at: [0, 0], speed: 9, actives: [claw]}
right:
  pieces:
    - {name: Sick, at: [3, 1], hp: 1}
    - {name: Clean, at: [1, 0], hp: 1}
    - {name: One, at: [5, 0]}
    - {name: Two, at: [5, 2]}
# Clean dies unpoisoned. Sick dies at the end of round 1, which uses up 1 of the 3 rounds.
expect:
  hp: {Sick: 0, Clean: 0, One: 98, Two: 98}
---
game: autochess
title: "slow_brew: fresh poison deals 1 more for a round"
rounds: 2
left:
  pieces:
    - {name: Snake, at: [2, 1], actives: [venom], passives: [slow_brew]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 1 + 1, then 1.
expect:
  damage: {Snake: [2, 1]}
---
game: autochess
title: "smell_weakness: 2 more against the poisoned"
rounds: 3
left:
  pieces:
    - {name: Snake, at: [3, 0], speed: 5, actives: [venom]}
    - {name: Cat, at: [2, 1], actives: [claw], passives: [smell_weakness]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 2 while the dose lasts, then 3.
expect:
  damage: {Cat: [5, 5, 3]}
---
game: autochess
title: "gu_keeper: poison feeds it ten times"
rounds: 12
left:
  pieces:
    - name: Snake
      at: [2, 1]
      actives: [{id: venom, terms: {duration: 12}}]
      passives: [gu_keeper]
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Twelve ticks give 10 max hp.
expect:
  max_hp: {Snake: 110}
  hp: {Foe: 88}
---
game: autochess
title: "venom together: two doses, set off and then burst"
rounds: 1
left:
  pieces:
    - name: Toad
      at: [2, 1]
      action_points: 3
      actives: [fester, venom_burst, toxic_spit]
      passives: [poison_fangs, smell_weakness]
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Spit deals 1 and leaves 2 doses. Fester deals 2 + 2 and sets off 1 + 1. The burst is 2 + 6 + 2.
expect:
  damage: {Toad: [1, 4, 1, 1, 10]}
  passive_list: {Foe: []}
---
game: autochess
title: "corrode: it eats into the healthiest, through a shield"
rounds: 1
left:
  pieces:
    - {name: Toad, at: [2, 1], actives: [corrode]}
right:
  pieces:
    - {name: Big, at: [4, 1], hp: 50, passives: [hard_shell]}
    - {name: Small, at: [3, 1], hp: 10}
# It deals 1, and 12% of 50.
expect:
  hp: {Big: 43, Small: 10}

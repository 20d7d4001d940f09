game: autochess
title: "reckless_blow: strikes at 40% but not below"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 42, actives: [reckless_blow]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hero 42, 40, 38 and stops. Dummy 100 - 2 x 5.
expect:
  hp: {Hero: 38, Dummy: 90}
---
game: autochess
title: "grudge: grows with missing hp, and needs a wound"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 89, actives: [grudge]}
    - {name: Whole, at: [3, 0], actives: [grudge]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 11 missing holds two 4s: 2 + 2, in rounds 1 and 3.
expect:
  damage: {Hero: [4, 4], Whole: []}
---
game: autochess
title: "drain: heals what it deals, three times"
rounds: 7
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, actives: [drain]}
    - {name: Whole, at: [3, 0], actives: [drain]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Rounds 1, 3 and 5: 50 + 3 x 3.
expect:
  damage: {Hero: [3, 3, 3], Whole: []}
  hp: {Hero: 59}
---
game: autochess
title: "blaze_of_glory: one blast, at 35% but not 36%"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 35, actives: [blaze_of_glory]}
    - {name: Sound, at: [2, 0], hp: 36, actives: [blaze_of_glory]}
right:
  pieces:
    - {name: Near, at: [3, 1], action_points: 0}
    - {name: Edge, at: [4, 1], action_points: 0}
    - {name: Far, at: [5, 1], action_points: 0}
# Hero 35 - 10. Each enemy within 2 cells takes 5.
expect:
  hp: {Hero: 25, Sound: 36, Near: 95, Edge: 95, Far: 100}
---
game: autochess
title: "blaze_of_glory: never without an ally"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 35, actives: [blaze_of_glory]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 35% hp, but 0 other allies.
expect:
  hp: {Hero: 35, Dummy: 100}
---
game: autochess
title: "blood_pact: 3 hp buys a second action"
rounds: 6
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, actives: [blood_pact]}
    - {name: Weak, at: [3, 0], hp: 49, actives: [blood_pact]}
    - {name: Far, at: [0, 1], actives: [blood_pact]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Actions are counted at round start, so of rounds 1 to 4 the last three have two. 50 - 3.
expect:
  passive_phases: {Hero: [1, 2, 2, 2, 1, 1]}
  hp: {Hero: 47, Weak: 49, Far: 100}
---
game: autochess
title: "devour: eats a summon to heal and hit harder"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, action_points: 3, actives: [devour, hatch, claw]}
    - {name: Friend, at: [2, 0], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hatch, eat (10 to the Chick, 50 + 6), then Claw 3 + 2. Friend is no summon.
expect:
  damage: {Hero: [10, 5]}
  hp: {Hero: 56, Friend: 100}
---
game: autochess
title: "vengeance: waits for a fallen ally"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [0, 1], speed: 2, actives: [vengeance]}
    - {name: Friend, at: [2, 1], action_points: 0, hp: 3}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Friend dies late in round 1. Round 2: 3 + 2 x 1, then cooling down.
expect:
  actives: {Hero: [[idle], [vengeance], [idle], [idle]]}
  damage: {Hero: [5]}
---
game: autochess
title: "berserk: 2 more at half hp, until healed"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, actives: [claw], passives: [berserk, mending]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# At 50: 3 + 2. Mending lifts Hero to 52: 3.
expect:
  damage: {Hero: [5, 3]}
---
game: autochess
title: "martyr: heals hurt allies within 3 cells"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, passives: [martyr]}
    - {name: Near, at: [0, 0], action_points: 0, hp: 50}
    - {name: Far, at: [5, 2], action_points: 0, hp: 50}
    - {name: Whole, at: [1, 1], action_points: 0}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Near 50 + 4. Far is 4 cells away.
expect:
  heals: {Hero: [4]}
  hp: {Near: 54, Far: 50}
---
game: autochess
title: "last_wish: the healthiest ally gains 2"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, passives: [last_wish]}
    - {name: Heir, at: [1, 1], actives: [fireball]}
    - {name: Weak, at: [1, 0], hp: 50, actives: [fireball]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [claw]}
# Heir 3 + 2, Weak 3.
expect:
  damage: {Heir: [5], Weak: [3]}
---
game: autochess
title: "scavenge: heals on a death within 3 cells"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, actives: [claw], passives: [scavenge]}
    - {name: Far, at: [0, 0], action_points: 0, hp: 50, passives: [scavenge]}
right:
  pieces:
    - {name: Victim, at: [3, 1], action_points: 0, hp: 3}
    - {name: Dummy, at: [5, 2], action_points: 0}
# 50 + 3. Far is 4 cells from the victim.
expect:
  hp: {Hero: 53, Far: 50}
---
game: autochess
title: "bitter_gall: each recoil adds 1, three times"
rounds: 5
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [reckless_blow], passives: [bitter_gall]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Blows of 5, 6, 7, 8, 8, each with a recoil of 2.
expect:
  damage: {Hero: [5, 2, 6, 2, 7, 2, 8, 2, 8, 2]}
---
game: autochess
title: "blood_price: once a round, down to 30%"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 31, action_points: 2, actives: [claw], passives: [blood_price]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hero 31, 30, 29 and stops. Dummy 100 - 6 x 3 - 2 x 2.
expect:
  hp: {Hero: 29, Dummy: 78}
---
game: autochess
title: "blood together: recoil wakes Berserk and feeds Bitter Gall"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 52, actives: [reckless_blow], passives: [berserk, bitter_gall]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 5 at 52 hp. Then at 50 hp: 5 + 2 + 1. Dummy 100 - 13.
expect:
  hp: {Hero: 48, Dummy: 87}
---
game: autochess
title: "all_in: a heavy blow leaves its user open"
rounds: 1
left:
  pieces:
    - {name: Boar, at: [2, 1], speed: 5, actives: [all_in]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Marked adds 2 to the answer.
expect:
  damage: {Boar: [5], Foe: [5]}
---
game: autochess
title: "transfuse: it heals the weakest ally at its own cost"
rounds: 1
left:
  pieces:
    - {name: Giver, at: [0, 1], actives: [transfuse]}
    - {name: Weak, at: [2, 1], hp: 10}
    - {name: Hurt, at: [1, 1], hp: 50}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Weak gains 5, and Giver pays 2.
expect:
  hp: {Giver: 98, Weak: 15, Hurt: 50}

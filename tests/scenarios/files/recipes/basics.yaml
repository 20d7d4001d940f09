game: autochess
title: "approach: one cell an action, and no further than beside the enemy"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [approach]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Two steps close a gap of 3 to 1.
expect:
  actives: {Hero: [[approach], [approach], [idle]]}
  at: {Hero: [2, 1]}
---
game: autochess
title: "relic_gaze: 1 damage without relics, within 3 cells"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [relic_gaze]}
    - {name: Far, at: [0, 0], actives: [relic_gaze]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 1 + 0 relics. Far is 4 cells away.
expect:
  damage: {Hero: [1], Far: []}
---
game: autochess
title: "momentum: each hit is 1 harder"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [momentum]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 1, 1 + 1, 1 + 2.
expect:
  damage: {Hero: [1, 2, 3]}
---
game: autochess
title: "quench: only the top active gains, and only once"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [quench]}
    - {name: Other, at: [3, 0], actives: [approach, claw], passives: [quench]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hero: 3 + 1. Other's top active is Approach, so its Claw stays 3.
expect:
  damage: {Hero: [4, 4], Other: [3, 3]}
---
game: autochess
title: "whetstone: the first attack gains, wherever it stands"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [approach, cartwheel], passives: [whetstone]}
    - {name: Other, at: [3, 0], action_points: 2, actives: [pack_bite, claw], passives: [whetstone]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hero: Cartwheel 4 + 1. Other: Pack Bite 2 + 1 (itself) + 1, then a plain Claw 3.
expect:
  damage: {Hero: [5], Other: [4, 3]}
---
game: autochess
title: "drill: active attacks gain, passive ones do not"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [drill, spikes]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Spikes 1, Claw 3 + 1.
expect:
  damage: {Hero: [1, 4, 1, 4]}
---
game: autochess
title: "war_cry: passive attacks gain too"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [war_cry, spikes]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Spikes 1 + 1, Claw 3 + 1.
expect:
  damage: {Hero: [2, 4, 2, 4]}
---
game: autochess
title: "spikes: 1 damage before each action, beside the enemy only"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, passives: [spikes]}
    - {name: Far, at: [2, 0], passives: [spikes]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Two actions, 1 each.
expect:
  damage: {Hero: [1, 1], Far: []}
---
game: autochess
title: "snipe: from 3 cells but not 2, every other round"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [snipe]}
    - {name: Near, at: [2, 0], actives: [snipe]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 4 in rounds 1 and 3.
expect:
  damage: {Hero: [4, 4], Near: []}
---
game: autochess
title: "finisher: at 35% but not 36%, once a round"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, actives: [finisher]}
    - {name: Other, at: [0, 0], actives: [finisher]}
right:
  pieces:
    - {name: Weak, at: [3, 1], action_points: 0, hp: 35}
    - {name: Sound, at: [0, 1], action_points: 0, hp: 36}
# 35 - 5.
expect:
  hp: {Weak: 30, Sound: 36}
---
game: autochess
title: "herbal_tea: heals and cleanses at 60% or less, twice"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 3, actives: [herbal_tea]}
    - {name: Weak, at: [0, 1], action_points: 0, hp: 40, passives: [marked]}
    - {name: Edge, at: [5, 2], hp: 60, action_points: 2, actives: [herbal_tea]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Weak 40 + 5 + 5. Edge 60 + 5, and then it is past 60%.
expect:
  hp: {Weak: 50, Edge: 65}
  passive_list: {Weak: []}
---
game: autochess
title: "mark_prey: marks the healthiest enemy and strips its boons"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw]}
    - {name: Scout, at: [1, 1], speed: 2, actives: [mark_prey]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0, passives: [hunting]}
    - {name: Weak, at: [4, 0], action_points: 0, hp: 10}
# Claw 3 + 2 for 3 rounds, then 3.
expect:
  damage: {Hero: [5, 5, 5, 3]}
  passive_list: {Dummy: []}
---
game: autochess
title: "marked: attacks deal 2 more for 3 rounds"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0, passives: [marked]}
# 3 + 2, then 3.
expect:
  damage: {Hero: [5, 5, 5, 3]}
---
game: autochess
title: "back_off: retreats 2 cells and acts again"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [back_off, fireball]}
    - {name: Post1, at: [2, 0], action_points: 0}
    - {name: Post2, at: [2, 2], action_points: 0}
    - {name: Post3, at: [1, 0], action_points: 0}
    - {name: Post4, at: [1, 2], action_points: 0}
    - {name: Far, at: [5, 1], actives: [back_off]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Posts leave only the row: x 2 - 2. Far is 2 cells from the foe, so it stays.
expect:
  actives: {Hero: [[back_off, fireball]], Far: [[idle]]}
  at: {Hero: [0, 1]}
---
game: autochess
title: "hunter_eye: every shot goes to the enemy at half hp"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [fireball], passives: [hunter_eye]}
right:
  pieces:
    - {name: Weak, at: [3, 1], action_points: 0, hp: 50}
    - {name: Sound, at: [3, 0], action_points: 0, hp: 51}
# 50 - 4 x 3.
expect:
  hp: {Weak: 38, Sound: 51}
  passive_list: {Hero: [hunter_eye, hunting]}
---
game: autochess
title: "hunting: every shot goes to the enemy at half hp"
rounds: 8
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [fireball], passives: [hunting]}
right:
  pieces:
    - {name: Weak, at: [3, 1], action_points: 0, hp: 50}
    - {name: Sound, at: [3, 0], action_points: 0, hp: 51}
    - {name: Whole, at: [3, 2], action_points: 0}
# 50 - 8 x 3.
expect:
  hp: {Weak: 26, Sound: 51, Whole: 100}
---
game: autochess
title: "far_sight: Claw reaches 2 cells, never 3"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [claw], passives: [far_sight]}
    - {name: Far, at: [0, 1], actives: [claw], passives: [far_sight]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Range 1 + 1.
expect:
  damage: {Hero: [3, 3], Far: []}
---
game: autochess
title: "late_bloomer: 3 more from round 5"
rounds: 6
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [late_bloomer]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 3 four times, then 3 + 3.
expect:
  damage: {Hero: [3, 3, 3, 3, 6, 6]}
---
game: autochess
title: "ambush: leaps behind the weakest enemy, once"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [claw], passives: [ambush]}
right:
  pieces:
    - {name: Weak, at: [4, 1], action_points: 0, hp: 50}
    - {name: Post1, at: [4, 0], action_points: 0}
    - {name: Post2, at: [4, 2], action_points: 0}
# Of the free cells beside Weak, [5, 1] is farthest. A second leap would leave it.
expect:
  at: {Hero: [5, 1]}
  hp: {Weak: 44}
---
game: autochess
title: "treasure_glow: 3 max hp for each relic"
rounds: 1
left:
  relics: [trinket]
  pieces:
    - {name: Hero, at: [2, 1], passives: [treasure_glow]}
right:
  pieces:
    - {name: Poor, at: [5, 1], passives: [treasure_glow]}
# 100 + 3 x 1 relic, and 100 + 0 without.
expect:
  max_hp: {Hero: 103, Poor: 100}
---
game: autochess
title: "spring_rain: mends a friend at half hp, once"
rounds: 5
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 0, passives: [spring_rain]}
    - {name: Friend, at: [2, 1], action_points: 0, hp: 54}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Friend: 54, 51 (too high), 48 in round 2, then 2 a round for 3 rounds. 54 - 5 x 3 + 6.
expect:
  heals: {Hero: [2, 2, 2]}
  hp: {Friend: 45}
---
game: autochess
title: "mending: 2 hp a round for 3 rounds"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, passives: [mending]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 50 + 3 x 2.
expect:
  hp: {Hero: 56}
---
game: autochess
title: "basics together: Far Sight lets a drilled Momentum build up from afar"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [momentum], passives: [far_sight, drill]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Range 1 + 1. Damage 1 + 1 drill, and 1 more each time.
expect:
  damage: {Hero: [2, 3, 4]}
---
game: autochess
title: "pebble: above Approach it shoots, and below it closes in"
rounds: 1
left:
  pieces:
    - {name: Shooter, at: [1, 0], actives: [claw, pebble, approach]}
    - {name: Walker, at: [1, 2], actives: [claw, approach, pebble]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Both are 3 cells from Foe.
expect:
  damage: {Shooter: [2], Walker: []}
  actives: {Walker: [[approach]]}
---
game: autochess
title: "lob: it flies over the front, twice"
rounds: 3
left:
  pieces:
    - {name: Owl, at: [0, 1], actives: [lob]}
right:
  pieces:
    - {name: Front, at: [3, 1]}
    - {name: Back, at: [5, 0]}
# Back is 6 cells away, and takes 3 + 3.
expect:
  hp: {Front: 100, Back: 94}

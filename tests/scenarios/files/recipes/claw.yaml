game: autochess
title: "claw: 3 damage, beside the enemy only"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw]}
    - {name: Far, at: [2, 0], actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 100 - 3.
expect:
  damage: {Hero: [3], Far: []}
---
game: autochess
title: "rend: 2 damage, beside the enemy only"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [rend]}
    - {name: Far, at: [2, 0], actives: [rend]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 100 - 2.
expect:
  damage: {Hero: [2], Far: []}
---
game: autochess
title: "bonesetting: 1 more for a friend with a Claw behavior"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], actives: [bonesetting]}
    - {name: Cat, at: [0, 1], action_points: 0, hp: 50, actives: [claw]}
    - {name: Other, at: [5, 0], actives: [bonesetting]}
    - {name: Plain, at: [5, 1], action_points: 0, hp: 50}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Cat 50 + 2 + 1, Plain 50 + 2.
expect:
  hp: {Cat: 53, Plain: 52}
---
game: autochess
title: "sharp_claws: friends' claws gain 1 while it lives"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [4, 1], action_points: 0, hp: 3, passives: [sharp_claws]}
    - {name: Cat, at: [2, 1], speed: 2, actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
    - {name: Foe, at: [5, 1], actives: [claw]}
# 3 + 1, then Hero dies: 3.
expect:
  damage: {Cat: [4, 3]}
---
game: autochess
title: "show_off: doubles before three clawed onlookers, not two"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], speed: 2, actives: [claw], passives: [show_off]}
    - {name: One, at: [1, 1], action_points: 0, actives: [claw]}
    - {name: Two, at: [0, 1], action_points: 0, actives: [claw]}
    - {name: Three, at: [3, 0], action_points: 0, hp: 3, actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [{id: finisher, terms: {range: 1}}]}
# 3 x 2. Then Foe finishes Three, which leaves two: 3.
expect:
  damage: {Hero: [6, 3]}
---
game: autochess
title: "frenzy: a lasting second action for a clawed piece"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [frenzy]}
    - {name: Plain, at: [0, 0], passives: [frenzy]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Combo + 1 counts from round 2, and outlasts Frenzy itself.
expect:
  passive_phases: {Hero: [1, 2, 2], Plain: [1, 1, 1]}
  passive_list: {Hero: []}
---
game: autochess
title: "gotcha: Claw reaches 2 cells, never 3"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [claw], passives: [gotcha]}
    - {name: Far, at: [0, 1], actives: [claw], passives: [gotcha]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Range 1 + 1.
expect:
  damage: {Hero: [3, 3], Far: []}
---
game: autochess
title: "scratching_post: three friends gain 2, once each"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 0, passives: [scratching_post]}
    - {name: One, at: [2, 1], speed: 4, actives: [claw]}
    - {name: Two, at: [3, 0], speed: 3, actives: [claw]}
    - {name: Three, at: [3, 2], speed: 2, actives: [claw]}
    - {name: Four, at: [4, 1], actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 3 + 2 for the three fastest.
expect:
  damage: {One: [5, 5], Two: [5, 5], Three: [5, 5], Four: [3, 3]}
---
game: autochess
title: "long_arms: the first active becomes a Claw that reaches"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [approach, rend], passives: [long_arms]}
right:
  pieces:
    - {name: Dummy, at: [5, 1], action_points: 0}
# Range 5, damage 3.
expect:
  damage: {Hero: [3, 3]}
  active_list: {Hero: [claw, rend]}
---
game: autochess
title: "struggle: one Claw a round while frozen"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, actives: [frozen], passives: [struggle]}
    - {name: Free, at: [3, 0], passives: [struggle]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# The first of two actions claws for 3.
expect:
  damage: {Hero: [3], Free: []}
---
game: autochess
title: "pounce: leaps past the enemy, every third round"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [pounce]}
    - {name: Post1, at: [3, 0], action_points: 0}
    - {name: Post2, at: [3, 2], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Posts leave [4, 1] as the far side. 3 damage.
expect:
  damage: {Hero: [3]}
  at: {Hero: [4, 1]}
---
game: autochess
title: "swipe: needs two adjacent enemies, once a round"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, actives: [swipe]}
    - {name: Other, at: [4, 1], actives: [swipe]}
right:
  pieces:
    - {name: One, at: [3, 1], action_points: 0}
    - {name: Two, at: [2, 0], action_points: 0}
# 3 to each. Other touches only one.
expect:
  hp: {One: 97, Two: 97}
---
game: autochess
title: "pack_bite: 1 more for each clawed friend near the target"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [pack_bite]}
    - {name: Near, at: [1, 1], action_points: 0, actives: [claw]}
    - {name: Far, at: [0, 1], action_points: 0, actives: [claw]}
    - {name: Plain, at: [3, 0], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 2 + Hero + Near, in rounds 1 and 3. Far is 3 cells off, and Plain has no claw.
expect:
  damage: {Hero: [4, 4]}
---
game: autochess
title: "tag_team: joins an ally's claw within 2 cells, once a round"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [1, 1], action_points: 0, passives: [tag_team]}
    - {name: Far, at: [0, 1], action_points: 0, passives: [tag_team]}
    - {name: Cat, at: [2, 1], action_points: 2, actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Two claws, one answer of 2.
expect:
  damage: {Hero: [2], Far: []}
---
game: autochess
title: "claw together: bonuses add up before Show Off doubles them at range"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [claw], passives: [gotcha, show_off]}
    - {name: One, at: [0, 1], action_points: 0, actives: [claw], passives: [sharp_claws]}
    - {name: Two, at: [1, 0], action_points: 0, actives: [claw], passives: [scratching_post]}
    - {name: Three, at: [1, 2], action_points: 0, actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# (3 + 1 + 2) x 2, from 2 cells.
expect:
  damage: {Hero: [12]}
---
game: autochess
title: "stalk: it jumps the front to reach the weakest, once"
rounds: 2
left:
  pieces:
    - {name: Cat, at: [2, 0], actives: [stalk]}
right:
  pieces:
    - {name: Wall, at: [3, 0]}
    - {name: Weak, at: [5, 1], hp: 20}
# Weak is 4 cells away, and takes 3.
expect:
  hp: {Wall: 100, Weak: 17}
  actives: {Cat: [[stalk], [idle]]}
---
game: autochess
title: "claw_flurry: each of its three blows gains what a claw gains"
rounds: 1
left:
  pieces:
    - {name: Cat, at: [2, 1], actives: [{id: claw_flurry, terms: {chance: 100}}], passives: [sharp_claws]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Each deals 2 + 1.
expect:
  damage: {Cat: [3, 3, 3]}

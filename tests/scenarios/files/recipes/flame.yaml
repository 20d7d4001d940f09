game: autochess
title: "fireball: 3 damage within 3 cells"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 1], actives: [fireball]}
    - {name: Far, at: [0, 0], actives: [fireball]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Far is 4 cells away.
expect:
  damage: {Hero: [3], Far: []}
---
game: autochess
title: "ignite: lights an enemy that is not yet burning"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], speed: 3, actives: [ignite]}
    - {name: Late, at: [1, 1], speed: 2, actives: [ignite]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 1, then 2 in each of two rounds. Late finds no target.
expect:
  damage: {Hero: [1, 2, 2], Late: []}
---
game: autochess
title: "burning: 2 before each action for 2 rounds"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, passives: [burning]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 100 - 2 rounds x 2 actions x 2.
expect:
  hp: {Hero: 92}
---
game: autochess
title: "fire_breath: burns the row"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], speed: 2, actives: [fire_breath]}
right:
  pieces:
    - {name: Near, at: [3, 1]}
    - {name: Far, at: [5, 1]}
    - {name: Aside, at: [3, 0]}
# 2 + 2 rounds x 2.
expect:
  hp: {Near: 94, Far: 94, Aside: 100}
---
game: autochess
title: "fireworks: splashes beside the target"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [0, 0], actives: [fireworks]}
right:
  pieces:
    - {name: Target, at: [4, 0], action_points: 0}
    - {name: Beside, at: [5, 0], action_points: 0}
    - {name: Apart, at: [5, 1], action_points: 0}
# Only Target is in range: 3, and 2 beside it.
expect:
  hp: {Target: 97, Beside: 98, Apart: 100}
---
game: autochess
title: "fan_flames: sets a burn off and renews it"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [fan_flames]}
right:
  pieces:
    - {name: Lit, at: [3, 1], action_points: 0, passives: [burning]}
    - {name: Cold, at: [3, 0], action_points: 0}
# Lit never acts, so its only damage is the 2 set off. The burn now outlasts round 2.
expect:
  hp: {Lit: 98, Cold: 100}
  passive_list: {Lit: [burning], Cold: []}
---
game: autochess
title: "chant: a round's wait for a Fireball of 7"
rounds: 5
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [chant]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Chants in rounds 1 and 5.
expect:
  actives: {Hero: [[chant], [fireball], [idle], [idle], [chant]]}
  damage: {Hero: [7]}
---
game: autochess
title: "sparks: three of four enemies, and never one alone"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [sparks]}
    - {name: Far, at: [0, 1], actives: [sparks]}
right:
  pieces:
    - {name: One, at: [3, 1], action_points: 0}
    - {name: Two, at: [3, 0], action_points: 0}
    - {name: Three, at: [3, 2], action_points: 0}
    - {name: Four, at: [4, 1], action_points: 0}
# 3 x 2. Far has only One within 3 cells.
expect:
  damage: {Hero: [2, 2, 2], Far: []}
---
game: autochess
title: "kindling: each new burn adds 1, three times"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [fireball], passives: [kindling, ember_coat]}
right:
  pieces:
    - {name: One, at: [3, 1], action_points: 0}
    - {name: Two, at: [2, 0], action_points: 0}
    - {name: Three, at: [2, 2], action_points: 0}
    - {name: Four, at: [1, 1], action_points: 0}
# Four enemies catch fire, three count: Fireball 3 + 3.
expect:
  damage: {Hero: [6]}
---
game: autochess
title: "ember_coat: adjacent enemies burn each round"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, passives: [ember_coat]}
right:
  pieces:
    - {name: Near, at: [3, 1]}
    - {name: Far, at: [4, 1]}
# 2 rounds x 2.
expect:
  hp: {Near: 96, Far: 100}
---
game: autochess
title: "rebirth: a fledgling, and fire within 2 cells"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, passives: [rebirth]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [claw]}
    - {name: Near, at: [4, 1]}
    - {name: Far, at: [5, 1]}
# Near acts after the death and takes 2.
expect:
  hp: {fledgling#1: 8, Near: 98, Far: 100}
---
game: autochess
title: "add_oil: an attack sets the burn off, once a round"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 0, passives: [add_oil]}
    - {name: Cat, at: [2, 1], action_points: 2, actives: [claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0, passives: [burning]}
# 100 - 2 x 3 - 2.
expect:
  hp: {Dummy: 92}
---
game: autochess
title: "thermal_shock: doubles fire on the frozen, once a round"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [0, 0], action_points: 2, actives: [fireball], passives: [thermal_shock]}
    - {name: Other, at: [5, 2], speed: 2, actives: [fireball]}
right:
  pieces:
    - {name: Ice, at: [0, 1], action_points: 0, actives: [frozen]}
    - {name: Warm, at: [5, 1], action_points: 0}
# 3 x 2, then 3. Other goes first, at a target that is not frozen.
expect:
  damage: {Hero: [6, 3], Other: [3]}
---
game: autochess
title: "flame together: the coat's burn feeds Kindling and Add Oil"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [fireball], passives: [ember_coat, kindling, add_oil]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Fireball 3 + 1, then 3 + 2, each setting off a burn of 2: 100 - 13.
expect:
  hp: {Dummy: 87}
---
game: autochess
title: "flame_wave: the target's neighbours take as much"
rounds: 1
left:
  pieces:
    - {name: Imp, at: [0, 1], actives: [flame_wave]}
right:
  pieces:
    - {name: Target, at: [3, 1]}
    - {name: Behind, at: [4, 1]}
    - {name: Apart, at: [4, 0]}
# Only Target is in range, and only Behind is beside it.
expect:
  hp: {Target: 98, Behind: 98, Apart: 100}

game: autochess
title: "provoke: it draws attacks off a weaker ally"
rounds: 2
left:
  pieces:
    - {name: Tank, at: [2, 1], speed: 5, hp: 30, actives: [provoke]}
    - {name: Weak, at: [3, 0], hp: 20}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [finisher]}
# Finisher would pick the lowest hp, but both hits of 5 go to Tank.
expect:
  hp: {Tank: 20, Weak: 20}
  actives: {Tank: [[provoke], [idle]]}
---
game: autochess
title: "provoked: the latest giver wins until it wears off"
rounds: 3
left:
  pieces:
    - {name: First, at: [2, 1], speed: 9, hp: 30, actives: [provoke]}
    - {name: Second, at: [3, 2], speed: 5, hp: 30, actives: [{id: provoke, terms: {duration: 1}}]}
    - {name: Weak, at: [3, 0], hp: 20}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [finisher]}
# Round 1 goes to Second, round 2 to First, and round 3 to the lowest hp: 5 each.
expect:
  hp: {First: 25, Second: 25, Weak: 15}
---
game: autochess
title: "shell_up: only when bare and near a foe, twice"
rounds: 5
left:
  pieces:
    - {name: Turtle, at: [2, 1], speed: 5, actives: [shell_up]}
    - {name: Far, at: [0, 1], actives: [shell_up]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Each shield of 6 stops two claws, so only the fifth reaches hp.
expect:
  actives: {Turtle: [[shell_up], [idle], [shell_up], [idle], [idle]]}
  shields: {Turtle: [6, 6], Far: []}
  hp: {Turtle: 97}
---
game: autochess
title: "shield_bash: it grows with the shield and needs one"
rounds: 3
left:
  pieces:
    - name: Turtle
      at: [2, 1]
      speed: 5
      action_points: 2
      actives: [shield_bash]
      passives: [hard_shell]
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Shield 4 gives 3 + 2, shield 1 gives 3 + 0, and then there is none.
expect:
  damage: {Turtle: [5, 3]}
---
game: autochess
title: "golden_bell: the hurt and bare, lowest first"
rounds: 5
left:
  pieces:
    - {name: Monk, at: [1, 1], actives: [golden_bell]}
    - {name: Low, at: [1, 0], hp: 30}
    - {name: Mid, at: [1, 2], hp: 60}
    - {name: Whole, at: [0, 1]}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# It rings in rounds 1 and 3. In round 5 only Whole is bare.
expect:
  shield: {Low: 5, Mid: 5, Whole: 0}
  actives: {Monk: [[golden_bell], [idle], [golden_bell], [idle], [idle]]}
---
game: autochess
title: "shield_wall: it needs two allies near"
rounds: 2
left:
  pieces:
    - {name: Mid, at: [1, 1], actives: [shield_wall]}
    - {name: Edge, at: [0, 0], actives: [shield_wall]}
    - {name: Other, at: [2, 2]}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Mid has two allies within 2 cells, and Edge has only Mid.
expect:
  shields: {Mid: [3, 3, 3], Edge: []}
  shield: {Mid: 3, Edge: 3, Other: 3}
---
game: autochess
title: "take_my_place: one swap for each badly hurt ally"
rounds: 2
left:
  pieces:
    - {name: Tank, at: [1, 1], actives: [take_my_place]}
    - {name: Low, at: [2, 1], hp: 50}
    - {name: Other, at: [1, 0], hp: 51}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Low is at 50% and Other at 51%.
expect:
  at: {Tank: [2, 1], Low: [1, 1], Other: [1, 0]}
  shields: {Tank: [4]}
---
game: autochess
title: "come_at_me: it provokes all within 2 cells"
rounds: 1
left:
  pieces:
    - {name: Tank, at: [2, 1], action_points: 2, actives: [come_at_me]}
right:
  pieces:
    - {name: One, at: [3, 1]}
    - {name: Two, at: [4, 1]}
    - {name: Far, at: [5, 1]}
# Two enemies give 2 x 2 shield. The second action finds it spent.
expect:
  shields: {Tank: [4]}
  passive_list: {One: [provoked], Two: [provoked], Far: []}
---
game: autochess
title: "shell_toss: 2 more for each shielded friend"
rounds: 3
left:
  pieces:
    - {name: Turtle, at: [2, 1], actives: [shell_toss], passives: [hard_shell]}
    - {name: Pal, at: [0, 0], passives: [hard_shell]}
    - {name: Bare, at: [0, 2]}
right:
  pieces:
    - {name: Foe, at: [5, 1], passives: [hard_shell]}
# 2 + 2 x 2 in rounds 1 and 3. Bare and the enemy's shield do not count.
expect:
  damage: {Turtle: [6, 6]}
  hp: {Foe: 92}
---
game: autochess
title: "hard_shell: 4 shield, once"
rounds: 2
left:
  pieces:
    - {name: Turtle, at: [2, 1], passives: [hard_shell]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# 100 + 4 - 2 x 3.
expect:
  shields: {Turtle: [4]}
  hp: {Turtle: 98}
---
game: autochess
title: "thick_hide: six attacks lose 1 damage"
rounds: 1
left:
  pieces:
    - {name: Rhino, at: [2, 1], passives: [thick_hide]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 7, actives: [claw]}
# 3 - 1 six times, then the full 3.
expect:
  damage: {Foe: [2, 2, 2, 2, 2, 2, 3]}
---
game: autochess
title: "thorn_mail: it answers while shield is left"
rounds: 1
left:
  pieces:
    - {name: Hog, at: [2, 1], passives: [hard_shell, thorn_mail]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 3, actives: [claw]}
# The first claw leaves 1 of 4 shield, and the second leaves none.
expect:
  damage: {Hog: [2]}
  hp: {Foe: 98}
---
game: autochess
title: "shrapnel: a shield that breaks nearby strikes back"
rounds: 1
left:
  pieces:
    - {name: Turtle, at: [2, 1], passives: [hard_shell]}
    - {name: Near, at: [0, 1], passives: [shrapnel]}
    - {name: Far, at: [0, 0], passives: [shrapnel]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 3, actives: [claw]}
# Two claws break 4 shield. Near is 2 cells from Turtle and Far is 3.
expect:
  damage: {Near: [3], Far: []}
---
game: autochess
title: "bodyguard: a nearby ally is covered once"
rounds: 1
left:
  pieces:
    - {name: Ward, at: [2, 1]}
    - {name: Near, at: [0, 1], passives: [bodyguard]}
    - {name: Far, at: [0, 0], passives: [bodyguard]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [claw]}
# The shield takes the first claw and not the second. Far is 3 cells from Ward.
expect:
  shields: {Near: [3], Far: []}
  hp: {Ward: 97}
---
game: autochess
title: "nothing_to_fear: 2 more damage while shielded"
rounds: 3
left:
  pieces:
    - {name: Turtle, at: [2, 1], speed: 5, actives: [claw], passives: [hard_shell, nothing_to_fear]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# The shield is 4, 1 and 0 as the rounds begin.
expect:
  damage: {Turtle: [5, 5, 3]}
---
game: autochess
title: "guard together: a taunt feeds the bash and the thorns"
rounds: 1
left:
  pieces:
    - name: Tank
      at: [2, 1]
      speed: 5
      action_points: 2
      hp: 30
      actives: [come_at_me, shield_bash]
      passives: [hard_shell, nothing_to_fear, thorn_mail]
    - {name: Weak, at: [3, 0], hp: 20}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [finisher]}
# Shield 4 + 2 makes the bash 3 + 3 + 2. Foe's 5 goes to Tank and leaves 1 shield for thorns.
expect:
  damage: {Tank: [8, 2]}
  hp: {Tank: 30, Weak: 20}
  shield: {Tank: 1}
---
game: autochess
title: "parry: it pays for each attacker, near or far"
rounds: 1
left:
  pieces:
    - {name: Tank, at: [2, 1], speed: 5, actives: [parry]}
right:
  pieces:
    - {name: Near, at: [3, 1], actives: [claw]}
    - {name: Far, at: [5, 1], actives: [fireball]}
# Tank takes 3 + 3 less its shield of 2, and each attacker takes 2.
expect:
  hp: {Tank: 96, Near: 98, Far: 98}
---
game: autochess
title: "riposte: it ends after two rounds"
rounds: 3
left:
  pieces:
    - {name: Tank, at: [2, 1], speed: 5, actives: [{id: parry, terms: {uses: 1, damage: 4}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Foe attacks three times, and is answered twice.
expect:
  damage: {Tank: [4, 4]}

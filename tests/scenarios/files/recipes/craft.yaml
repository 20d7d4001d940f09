game: autochess
title: "mimic: uses the enemy's attack at once, once"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [mimic]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0, actives: [{id: claw, terms: {damage: 7}}]}
# The copy keeps the enemy's 7.
expect:
  actives: {Hero: [[mimic, claw], [idle]]}
  damage: {Hero: [7]}
---
game: autochess
title: "tutor: an ally at the front uses the tutor's attack"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [tutor, claw]}
    - {name: Pupil, at: [2, 1], action_points: 0}
    - {name: Back, at: [0, 0], action_points: 0}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# One Claw of 3. Back is 4 cells from the foe.
expect:
  damage: {Pupil: [3]}
  passive_phases: {Pupil: [1, 0], Back: [0, 0]}
---
game: autochess
title: "muddle: sends the first attack to the bottom"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], speed: 2, actives: [muddle]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw, rend]}
# 3 once. Foe then uses Rend for 2.
expect:
  damage: {Hero: [3], Foe: [2, 2]}
---
game: autochess
title: "defang: the healthiest enemy at 60% or less gets Rend"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [defang]}
right:
  pieces:
    - {name: Edge, at: [3, 1], action_points: 0, hp: 60, actives: [claw]}
    - {name: Sound, at: [3, 0], action_points: 0, hp: 61, actives: [claw]}
    - {name: Weak, at: [3, 2], action_points: 0, hp: 50, actives: [claw]}
# Sound is past 60%, and the one use is gone before Weak's turn comes.
expect:
  active_list: {Edge: [rend], Sound: [claw], Weak: [claw]}
---
game: autochess
title: "trump_card: 2 more for each behavior above it"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [1, 1], actives: [claw, rend, trump_card]}
    - {name: Top, at: [3, 0], actives: [trump_card]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 2 + 2 x 2, and 2 at the top.
expect:
  damage: {Hero: [6], Top: [2]}
---
game: autochess
title: "cartwheel: strikes, then makes way"
rounds: 1
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 2, actives: [cartwheel, claw]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 4, then Claw 3.
expect:
  damage: {Hero: [4, 3]}
  active_list: {Hero: [claw, cartwheel]}
---
game: autochess
title: "true_form: at half hp, a Claw of 6 and a shield"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 50, actives: [true_form, rend]}
    - {name: Sound, at: [3, 0], hp: 51, actives: [true_form, rend]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Hero changes, then deals 6. Sound keeps Rend's 2.
expect:
  damage: {Hero: [6], Sound: [2, 2]}
  shield: {Hero: 4}
  active_list: {Hero: [claw]}
---
game: autochess
title: "quick_study: returns an attack every third round"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], passives: [quick_study]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [claw]}
# Claw 3 in rounds 1 and 4.
expect:
  actives: {Hero: [[claw], [idle], [idle], [claw]]}
  damage: {Hero: [3, 3]}
---
game: autochess
title: "heirloom: the healthiest ally keeps the attack"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, actives: [fireball], passives: [heirloom]}
    - {name: Heir, at: [1, 1]}
    - {name: Weak, at: [1, 0], hp: 50}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [claw]}
# Fireball 3 in both rounds.
expect:
  damage: {Heir: [3, 3], Weak: []}
---
game: autochess
title: "fickle: attacks take turns, and the next gains 2"
rounds: 3
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw, rend], passives: [fickle]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Claw 3, Rend 2 + 2, Claw 3 + 2.
expect:
  damage: {Hero: [3, 4, 5]}
---
game: autochess
title: "ace_up_sleeve: opens with one Fireball"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [ace_up_sleeve]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 5, then Claw 3.
expect:
  damage: {Hero: [5, 3]}
---
game: autochess
title: "encore: the top active has one more use"
rounds: 4
left:
  pieces:
    - {name: Hero, at: [2, 1], hp: 10, actives: [herbal_tea], passives: [encore]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# Herbal Tea 2 + 1 times.
expect:
  heals: {Hero: [5, 5, 5]}
---
game: autochess
title: "deep_roots: 1 more for each passive above it"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], actives: [claw], passives: [gotcha, far_sight, deep_roots]}
    - {name: Top, at: [3, 0], actives: [claw], passives: [deep_roots]}
right:
  pieces:
    - {name: Dummy, at: [3, 1], action_points: 0}
# 3 + 2, and 3 + 0 at the top.
expect:
  damage: {Hero: [5, 5], Top: [3, 3]}
---
game: autochess
title: "craft together: Heirloom turns the one-use ace into a lasting attack"
rounds: 2
left:
  pieces:
    - {name: Hero, at: [2, 1], action_points: 0, hp: 3, passives: [ace_up_sleeve, heirloom]}
    - {name: Heir, at: [1, 1]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 2, actives: [claw]}
# Hero dies with the ace unplayed. The copy has no limit: 5 in both rounds.
expect:
  damage: {Heir: [5, 5]}
---
game: autochess
title: "blunt: the hardest hitter deals less for three rounds"
rounds: 4
left:
  pieces:
    - {name: Fox, at: [2, 1], speed: 5, actives: [{id: blunt, terms: {uses: 1}}]}
right:
  pieces:
    - {name: Weak, at: [3, 1], actives: [rend]}
    - {name: Strong, at: [4, 1], actives: [{id: fireball, terms: {damage: 5}}]}
# Strong deals 5 - 3 until it wears off.
expect:
  damage: {Strong: [2, 2, 2, 5], Weak: [2, 2, 2, 2]}

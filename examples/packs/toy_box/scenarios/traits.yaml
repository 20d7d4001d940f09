game: autochess
title: "toy_plush: two of a kind count once, and only members gain"
rounds: 1
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: Twin, at: [0, 1], like: A}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: C, at: [1, 0], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: Other, at: [1, 1], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: Foe twin, at: [5, 0], like: Foe}
expect:
  max_hp: {A: 105, Twin: 105, Other: 100, Foe: 100}
---
game: autochess
title: "toy_plush: the higher level takes the place of the lower"
rounds: 1
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: B, at: [0, 1], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: C, at: [0, 2], action_points: 0, actives: [toy_flick], traits: toy_plush}
    - {name: D, at: [1, 0], action_points: 0, actives: [toy_flick], traits: toy_plush}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  max_hp: {A: 112}
---
game: autochess
title: "toy_shadow_puppet: behind the farthest, and one hit in four is critical"
seeds: 100
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 1, actives: [{id: toy_flick, terms: {damage: 4}}], traits: toy_shadow_puppet}
    - {name: B, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_shadow_puppet, speed: 0}
right:
  pieces:
    - {name: Back, at: [4, 1], action_points: 0, actives: [toy_flick], speed: 0}
    - {name: Front, at: [3, 1], action_points: 0, actives: [toy_flick]}
expect:
  at: {A: [5, 1]}
  sometimes:
    - {percent: 25, damage: {A: [7]}}
    - {percent: 75, damage: {A: [4]}}
---
game: autochess
title: "toy_slingshot: a share of the damage, by the distance to the one hit"
rounds: 1
left:
  pieces:
    - {name: Far, at: [0, 1], action_points: 1, actives: [{id: toy_flick, terms: {damage: 20}}], traits: toy_slingshot}
    - {name: Near, at: [2, 1], action_points: 1, actives: [{id: toy_flick, terms: {damage: 5}}], traits: toy_slingshot}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  damage: {Far: [30], Near: [7]}
---
game: autochess
title: "toy_rubber: the whole team, and only against magic"
rounds: 1
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_rubber}
    - {name: B, at: [0, 1], action_points: 0, actives: [toy_flick], traits: toy_rubber}
    - {name: Other, at: [0, 2], action_points: 0, actives: [toy_flick], hp: 90}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 10}}]}
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [toy_flick], passives: [{id: toy_drizzle, terms: {damage: 10}}]}
expect:
  hp: {A: 94, B: 94, Other: 74}
---
game: autochess
title: "toy_spinning_top: all of one attack in four, and never other damage"
seeds: 100
rounds: 1
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_spinning_top, hp: 50}
    - {name: B, at: [0, 1], action_points: 0, actives: [toy_flick], traits: toy_spinning_top}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 10}}]}
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [toy_flick], passives: [toy_drizzle]}
expect:
  damage: {Cloud: [1, 1]}
  sometimes:
    - {percent: 25, hp: {A: 49}}
    - {percent: 75, hp: {A: 39}}
---
game: autochess
title: "toy_coin_bank: once for the team, even after a loss"
seeds: 40
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], traits: toy_coin_bank, max_hp: 1}
    - {name: B, at: [0, 1], action_points: 0, actives: [toy_flick], traits: toy_coin_bank, max_hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 2}
shop:
  gold: 0
  lives: 5
steps:
  - do: fight
  - expect:
      lives: 4
      sometimes:
        - {percent: 50, gold: 1}
        - {percent: 50, gold: 3}

game: autochess
title: "flank_to_flank: only a beast with an ally beside it hits harder"
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], traits: [beast], actives: [{id: claw, terms: {range: 5}}]}
    - {name: Goat, at: [2, 0], actives: [{id: claw, terms: {range: 5}}]}
    - {name: B, at: [1, 1], traits: [beast], actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
expect:
  damage: {A: [4], Goat: [3], B: [3]}
---
game: autochess
title: "flutter_aside: an attack misses by its chance"
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], passives: [{id: flutter_aside, terms: {chance: 30}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
expect:
  sometimes:
    - {percent: 30, hp: {A: 100}}
    - {percent: 70, hp: {A: 97}}
---
game: autochess
title: "bubble_ward: it stops one damage and is gone"
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], passives: [bubble_ward]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [claw]}
expect:
  hp: {A: 97}
  passive_list: {A: []}
---
game: autochess
title: "parting_sting: the killer takes a share of the victim's max hp"
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 40, hp: 3, passives: [parting_sting]}
    - {name: B, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
expect:
  hp: {A: 0, Foe: 94}
---
game: autochess
title: "essence_feast: a kill heals by a share of the victim's max hp"
rounds: 1
left:
  pieces:
    - {name: A, at: [2, 1], hp: 50, actives: [claw], passives: [essence_feast]}
right:
  pieces:
    - {name: Foe, at: [3, 1], max_hp: 40, hp: 3}
    - {name: Far, at: [5, 0]}
expect:
  hp: {A: 60}
---
game: autochess
title: "cloud_canopy: the others in its row get a shield"
rounds: 1
left:
  pieces:
    - {name: A, at: [1, 1], max_hp: 20, passives: [cloud_canopy]}
    - {name: Ahead, at: [2, 1]}
    - {name: Behind, at: [0, 1]}
    - {name: Beside, at: [1, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
expect:
  shield: {A: 0, Ahead: 3, Behind: 3, Beside: 0}
---
game: autochess
title: "first_look_free: two lucky pieces make the day's first reroll free"
left:
  pieces:
    - {name: A, at: [2, 1], traits: [lucky]}
    - {name: B, at: [2, 0], traits: [lucky]}
steps:
  - do: fight
  - do: reroll
  - expect: {gold: 10}
  - do: reroll
  - expect: {gold: 9}
---
game: autochess
title: "lucky_streak_roll: a reroll may make the next one free"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [lucky_streak_roll]}
steps:
  - do: reroll
  - expect:
      sometimes:
        - {percent: 25, reroll_price: 0}
        - {percent: 75, reroll_price: 1}
---
game: autochess
title: "fattening_up: farmyard pieces grow each day, and the others do not"
left:
  pieces:
    - {name: A, at: [2, 1], traits: [farmyard]}
    - {name: B, at: [2, 0], traits: [farmyard]}
    - {name: C, at: [2, 2]}
steps:
  - do: fight
  - do: fight
  - expect: {max_hp: {A: 102, B: 102, C: 100}}

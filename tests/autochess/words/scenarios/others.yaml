game: autochess
title: "resale: more gold when sold, from the bench too"
shop:
  gold: 0
  bench:
    - {name: Toy, action_points: 0, actives: [flick], passives: [resale]}
steps:
  - {do: sell, recruit: Toy}
  - expect:
      gold: 3
---
game: autochess
title: "shelf_life: its sale boosts the offers"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [shelf_life]}
shop:
  offers:
    - {name: Ware, action_points: 0, actives: [flick]}
steps:
  - {do: sell, recruit: Toy}
  - {do: buy, offer: Ware}
  - expect:
      max_hp: {Ware: 101}
---
game: autochess
title: "markdown: cards cost less until a reroll"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [markdown]}
shop:
  card_offers: [flick]
steps:
  - {do: lock, offer: flick}
  - do: fight
  - do: reroll
  - expect:
      card_prices: [1, 2]
      prices: [2, 2, 2, 2, 2]
---
game: autochess
title: "consolation: only after a loss"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [consolation], max_hp: 1}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], max_hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
steps:
  - do: fight
  - expect:
      max_hp: {A: 1}
  - do: fight
  - expect:
      max_hp: {A: 2}
---
game: autochess
title: "stowaway: a piece for the enemy"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [stowaway], hp: 1}
    - {name: A, at: [0, 0], action_points: 1, actives: [pinch]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
expect:
  hp: {mote#1: 0}
  damage: {A: [2]}
---
game: autochess
title: "spit_out: the ally that it swallowed, and no other"
seeds: 4
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], action_points: 0, actives: [flick], passives: [gulp, spit_out], hp: 2}
    - {name: Meal, at: [2, 1], action_points: 0, actives: [flick]}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch], action_points: 2}
expect:
  summoned: [Meal]
  at: {Meal#1: [1, 1]}
---
game: autochess
title: "understudy: the ally ahead settles twice, on one use, and an echo has no echo"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], action_points: 0, actives: [flick], passives: [understudy]}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [flick], passives: [sting]}
    - {name: Beside, at: [1, 0], action_points: 0, actives: [flick], passives: [sting]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  damage: {Ahead: [1, 1], Beside: [1]}
---
game: autochess
title: "burst: half its attack to both neighbours in its row"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [{id: flick, terms: {damage: 9}}], passives: [burst], hp: 1}
    - {name: Behind, at: [1, 1], action_points: 0, actives: [flick]}
    - {name: Beside, at: [2, 0], action_points: 0, actives: [flick]}
right:
  pieces:
    - {name: Bully, at: [3, 1], speed: 9, actives: [pinch]}
expect:
  hp: {Behind: 95, Bully: 95, Beside: 100}
---
game: autochess
title: "backing: when an ally ahead attacks"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], action_points: 0, actives: [flick], passives: [backing]}
    - {name: Ahead, at: [2, 1], action_points: 1, actives: [flick]}
    - {name: Beside, at: [1, 0], action_points: 1, actives: [flick]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  terms: {Toy: {flick: {damage: 4}}}
---
game: autochess
title: "veterans: only allies with two stars"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [veterans]}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], stars: 2}
    - {name: B, at: [0, 1], action_points: 0, actives: [flick]}
steps:
  - do: fight
  - expect:
      max_hp: {A: 181, B: 100}
---
game: autochess
title: "seconds: food works twice"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [seconds]}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick]}
shop:
  hand: [candy]
steps:
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - expect:
      max_hp: {A: 102}
      hand: []
---
game: autochess
title: "deadly: any wound kills"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [flick], passives: [deadly]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  winner: left
---
game: autochess
title: "rebate: twice a day"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [rebate]}
shop:
  offers:
    - {name: A, action_points: 0, actives: [flick]}
    - {name: B, action_points: 0, actives: [flick]}
    - {name: C, action_points: 0, actives: [flick]}
  stock:
    - {name: Ware, action_points: 0, actives: [flick]}
steps:
  - {do: buy, offer: 0}
  - {do: buy, offer: 1}
  - {do: buy, offer: 2}
  - expect:
      gold: 6
  - do: fight
  - {do: buy, offer: 0}
  - expect:
      gold: 5
---
game: autochess
title: "trample: a kill hurts the foremost enemy, doubly at tier 1"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [pinch], passives: [trample]}
right:
  pieces:
    - {name: Weak, at: [5, 0], action_points: 0, actives: [flick], hp: 1}
    - {name: Front, at: [3, 2], action_points: 0, actives: [flick]}
    - {name: Back, at: [4, 1], action_points: 0, actives: [flick], tier: 2}
expect:
  hp: {Front: 92, Back: 100}
---
game: autochess
title: "lucky_egg: a random piece of a tier and a trait"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [lucky_egg], hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
expect:
  sometimes:
    - {percent: 50, summoned: [odd_one], max_hp: {odd_one#1: 2}}
    - {percent: 50, summoned: [odd_two]}
---
game: autochess
title: "talent_scout: a battle earns a random piece, never of tier 0"
seeds: 40
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [flick], passives: [talent_scout]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick], max_hp: 1}
steps:
  - do: fight
  - expect:
      sometimes:
        - {percent: 33, team: [Toy, odd_one#1]}
        - {percent: 33, team: [Toy, odd_two#1]}
        - {percent: 33, team: [Toy, odd_low#1]}
---
game: autochess
title: "free_look: the next reroll alone is free"
shop:
  offers:
    - {name: Toy, action_points: 0, actives: [flick], passives: [free_look]}
steps:
  - {do: buy, offer: 0}
  - expect:
      reroll_price: 0
  - do: reroll
  - expect:
      gold: 8
      reroll_price: 1
---
game: autochess
title: "menagerie: for each different piece of a trait"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [menagerie]}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], traits: odd}
    - {name: Twin, at: [0, 1], like: A}
    - {name: B, at: [0, 2], action_points: 0, actives: [flick], traits: odd}
steps:
  - do: fight
  - expect:
      max_hp: {Toy: 102}
---
game: autochess
title: "flurry: a chance of another attack"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [flick], passives: [flurry]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  sometimes:
    - {percent: 50, damage: {Toy: [2, 2]}}
    - {percent: 50, damage: {Toy: [2]}}
---
game: autochess
title: "plating: less from every damage"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [plating]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [flick], passives: [drizzle]}
expect:
  hp: {Toy: 99}
---
game: autochess
title: "lone_wolf: a trait that lends to just one member, and not to two"
rounds: 1
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], traits: loner}
right:
  pieces:
    - {name: B, at: [5, 0], action_points: 0, actives: [flick], traits: loner}
    - {name: C, at: [5, 1], action_points: 0, actives: [flick], traits: loner}
expect:
  terms: {A: {flick: {damage: 5}}, B: {flick: {damage: 2}}}
---
game: autochess
title: "haunting: sets an enemy's health"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [haunting]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  hp: {Foe: 7}
---
game: autochess
title: "execution: kills below a share of its own max hp"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 2, actives: [flick], passives: [execution]}
right:
  pieces:
    - {name: Low, at: [5, 0], action_points: 0, actives: [flick], hp: 20}
    - {name: High, at: [5, 1], action_points: 0, actives: [flick], hp: 19, max_hp: 50}
expect:
  hp: {Low: 0, High: 15}
---
game: autochess
title: "leech: heals a share of its damage"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [{id: flick, terms: {damage: 9}}], passives: [leech], hp: 1}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  hp: {Toy: 6}
---
game: autochess
title: "volley: once for each star, down a column"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [volley], stars: 2}
right:
  pieces:
    - {name: Aim, at: [4, 0], action_points: 0, actives: [flick], hp: 9}
    - {name: Same, at: [4, 2], action_points: 0, actives: [flick]}
    - {name: Other, at: [5, 0], action_points: 0, actives: [flick]}
expect:
  hp: {Aim: 9, Same: 96, Other: 100}

game: autochess
title: "candy: merging sums growth, and stars scale only the base"
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 0, actives: [flick], max_hp: 10}
    - {name: B, at: [2, 0], like: A}
shop:
  hand: [candy, candy, candy]
  offers:
    - {like: A}
steps:
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - {do: slot_card, card: candy, recruit: B, index: 0}
  - {do: slot_card, card: candy, recruit: B, index: 0}
  - {do: buy, offer: 0}
  - expect:
      team: [A]
      max_hp: {A: 21}
      terms: {A: {flick: {damage: 6}}}
---
game: autochess
title: "candy: selling takes growth along, and pays no more for it"
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 0, actives: [flick]}
shop:
  hand: [candy]
  offers:
    - {name: Again, like: A}
steps:
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - {do: sell, recruit: A}
  - expect:
      gold: 12
  - {do: buy, offer: Again}
  - expect:
      max_hp: {Again: 100}
---
game: autochess
title: "candy: a boost on a card sleeps while the card is off the piece"
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 0, actives: []}
    - {name: B, at: [2, 0], action_points: 0, actives: []}
shop:
  hand: [flick, candy]
steps:
  - {do: slot_card, card: flick, recruit: A, index: 0}
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - {do: unslot_card, recruit: A, active: true, index: 0}
  - {do: slot_card, card: flick, recruit: B, index: 0}
  - do: fight
  - expect:
      terms: {B: {flick: {damage: 2}}}
  - {do: unslot_card, recruit: B, active: true, index: 0}
  - {do: slot_card, card: flick, recruit: A, index: 0}
  - expect:
      terms: {A: {flick: {damage: 3}}}
---
game: autochess
title: "candy: a consumable needs no slot, and works on the bench"
shop:
  hand: [flick, pinch, drizzle, candy]
  bench:
    - {name: A, action_points: 0, actives: []}
steps:
  - {do: slot_card, card: flick, recruit: A, index: 0}
  - {do: slot_card, card: pinch, recruit: A, index: 0}
  - {do: slot_card, card: drizzle, recruit: A, index: 0, refused: true}
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - expect:
      max_hp: {A: 101}
      passive_list: {A: []}
      hand: [drizzle]
---
game: autochess
title: "purge: a cleanse spares what lasts for the run"
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 0, actives: [flick]}
right:
  pieces:
    - {name: Toy, at: [5, 1], action_points: 0, actives: [flick], passives: [purge]}
shop:
  hand: [candy]
steps:
  - {do: slot_card, card: candy, recruit: A, index: 0}
  - do: fight
  - expect:
      battle: {max_hp: {A: 101}}
---
game: autochess
title: "patronage: what is maintained for the run is replaced, and outlasts a sold giver"
left:
  pieces:
    - {name: Toy, at: [1, 1], action_points: 0, actives: [flick], passives: [patronage]}
    - {name: A, at: [2, 1], action_points: 0, actives: [flick]}
    - {name: B, at: [2, 0], action_points: 0, actives: [flick]}
steps:
  - do: fight
  - do: fight
  - expect:
      max_hp: {A: 102}
  - {do: place, recruit: B, at: [2, 1]}
  - do: fight
  - expect:
      max_hp: {A: 100, B: 103}
  - {do: sell, recruit: Toy}
  - do: fight
  - expect:
      max_hp: {B: 103}
---
game: autochess
title: "patronage: two entries each maintain their own"
left:
  pieces:
    - {name: Toy, at: [1, 1], action_points: 0, actives: [flick], passives: [patronage, patronage]}
    - {name: A, at: [2, 1], action_points: 0, actives: [flick]}
steps:
  - do: fight
  - do: fight
  - expect:
      max_hp: {A: 104}
---
game: autochess
title: "two_steps: two steps on one field both count"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [two_steps]}
steps:
  - do: fight
  - do: fight
  - expect:
      max_hp: {Toy: 103}
---
game: autochess
title: "swelling: one source multiplies once, after all additions"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [swelling], max_hp: 10}
shop:
  hand: [candy]
steps:
  - do: fight
  - do: fight
  - {do: slot_card, card: candy, recruit: Toy, index: 0}
  - expect:
      max_hp: {Toy: 17}
---
game: autochess
title: "daily: the bench sits out the day's triggers"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [daily]}
shop:
  bench:
    - {name: Benched, action_points: 0, actives: [flick], passives: [daily]}
steps:
  - do: reroll
  - expect:
      max_hp: {Toy: 101}
  - do: fight
  - expect:
      max_hp: {Toy: 104, Benched: 100}
---
game: autochess
title: "warm_up: a boost for the next battle waits on the bench, and a card earns only once"
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [flick]}
shop:
  hand: [pinch]
  bench:
    - {name: Toy, action_points: 0, actives: [flick], passives: [warm_up]}
steps:
  - {do: slot_card, card: pinch, recruit: Toy, index: 0}
  - {do: unslot_card, recruit: Toy, active: true, index: 0}
  - {do: slot_card, card: pinch, recruit: Toy, index: 0}
  - do: fight
  - expect:
      max_hp: {Toy: 101}
  - {do: place, recruit: Toy, at: [2, 1]}
  - do: fight
  - expect:
      max_hp: {Toy: 100}
      battle: {max_hp: {Toy: 101}}
---
game: autochess
title: "windfall: uses for the run never come back"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [windfall]}
shop:
  gold: 0
steps:
  - do: fight
  - do: fight
  - do: fight
  - expect:
      gold: 2
---
game: autochess
title: "toll: gold stops at 0, and lives at 1"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [toll]}
steps:
  - do: reroll
  - expect:
      gold: 0
      lives: 1
---
game: autochess
title: "reprieve: a life at the end of a battle saves the run"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [reprieve], max_hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
shop:
  lives: 1
steps:
  - do: fight
  - expect:
      lives: 1
      day: 2
---
game: autochess
title: "spoils: after a win, reading gold and lives"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [spoils]}
shop:
  gold: 0
  lives: 3
steps:
  - do: fight
  - do: fight
  - do: fight
  - expect:
      gold: 6
---
game: autochess
title: "bounty: a battle earns for the player alone, even for the dead"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [bounty], max_hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch], passives: [bounty]}
shop:
  gold: 0
steps:
  - do: fight
  - expect:
      gold: 1
      hand: [candy]
      max_hp: {Toy: 2}
  - do: fight
  - expect:
      battle: {max_hp: {Bully: 101}}
---
game: autochess
title: "hoard: what has no room is lost"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [hoard]}
steps:
  - do: reroll
  - expect:
      hand: [candy, candy, candy, candy, candy, candy]
---
game: autochess
title: "restock: empty places first, and never a locked one"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [restock]}
shop:
  hand: [candy]
  offers:
    - {name: A, action_points: 0, actives: [flick]}
    - {name: B, action_points: 0, actives: [flick]}
steps:
  - {do: lock, offer: 0}
  - {do: slot_card, card: candy, recruit: Toy, index: 0}
  - expect:
      offers: [A, odd_low, odd_low, odd_low, odd_low]
---
game: autochess
title: "amulet: a gift for the run comes anew to each battle"
left:
  pieces:
    - {name: A, at: [2, 1], action_points: 0, actives: [flick], max_hp: 2}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
shop:
  hand: [amulet]
steps:
  - {do: slot_card, card: amulet, recruit: A, index: 0}
  - do: fight
  - do: fight
  - expect:
      battle: {damage: {Bully: [0, 2]}}
---
game: autochess
title: "clone: a copy has the stars and the growth"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [clone], stars: 2}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
shop:
  hand: [candy]
steps:
  - {do: slot_card, card: candy, recruit: Toy, index: 0}
  - do: fight
  - expect:
      battle: {summoned: [Toy], max_hp: {Toy#1: 181}, terms: {Toy#1: {flick: {damage: 4}}}}
---
game: autochess
title: "halve: percentages are rounded once, and a half goes up"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [halve, halve]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: pinch, terms: {damage: 5}}]}
    - {name: Second, at: [5, 0], speed: 9, actives: [{id: pinch, terms: {damage: 6}}]}
expect:
  damage: {Bully: [1], Second: [2]}
---
game: autochess
title: "halve: a damage that is already nothing spends no ward"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [plating, ward]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: pinch, terms: {damage: 1}}]}
expect:
  passive_list: {Toy: [plating, ward]}
---
game: autochess
title: "double_up: one roll for all of its steps"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [double_up]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  sometimes:
    - {percent: 50, hp: {Foe: 99}, shield: {Toy: 1}}
    - {percent: 50, hp: {Foe: 100}, shield: {Toy: 0}}
---
game: autochess
title: "laggards: the last in turn order, with a lot only among those who tie"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [laggards]}
right:
  pieces:
    - {name: Slow, at: [5, 0], action_points: 0, actives: [flick], speed: 0}
    - {name: A, at: [5, 1], action_points: 0, actives: [flick]}
    - {name: B, at: [5, 2], action_points: 0, actives: [flick]}
    - {name: Fast, at: [4, 0], action_points: 0, actives: [flick], speed: 5}
expect:
  hp: {Slow: 99, Fast: 100}
  sometimes:
    - {percent: 50, hp: {A: 99, B: 100}}
---
game: autochess
title: "bystanders: all but the event's subject"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 1, actives: [pinch], passives: [bystanders]}
right:
  pieces:
    - {name: Hit, at: [5, 0], action_points: 0, actives: [flick], hp: 9}
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  hp: {Hit: 7, Foe: 99}
---
game: autochess
title: "knell: what is set off still asks its own questions"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [knell]}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], passives: [picky]}
    - {name: B, at: [0, 1], action_points: 0, actives: [flick], stars: 2, passives: [picky]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [flick]}
expect:
  damage: {A: [], B: [2]}
---
game: autochess
title: "memorial: the fallen can earn for the run"
left:
  pieces:
    - {name: Toy, at: [2, 1], action_points: 0, actives: [flick], passives: [memorial], max_hp: 4}
    - {name: A, at: [0, 0], action_points: 0, actives: [flick], max_hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [pinch]}
steps:
  - do: fight
  - expect:
      max_hp: {A: 2}
      battle: {max_hp: {A: 1}}
---
game: autochess
title: "mould: a maintained `set` that is given again still holds"
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 10}
shop:
  hand: [mould, mould, mould, mould]
  bench: [{name: B, max_hp: 10}]
steps:
  - {do: slot_card, card: mould, recruit: A, index: 0}
  - {do: slot_card, card: mould, recruit: A, index: 0}
  - {do: slot_card, card: mould, recruit: B, index: 0}
  - {do: slot_card, card: mould, recruit: B, index: 0}
  - expect:
      max_hp: {A: 30, B: 30}
---
game: autochess
title: "standard: a maintained `set` on the stock holds on every day"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [standard]}
shop:
  stock: [{name: Ware, max_hp: 10}]
steps:
  - do: fight
  - expect:
      max_hp: {"offer#0": 30}
  - do: fight
  - expect:
      max_hp: {"offer#0": 30}
---
game: autochess
title: "yeast: what each piece multiplied itself by counts once after they merge"
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 10}
    - {name: B, at: [2, 0], like: A}
shop:
  hand: [yeast, yeast, yeast]
  offers:
    - {like: A}
steps:
  - {do: slot_card, card: yeast, recruit: A, index: 0}
  - {do: slot_card, card: yeast, recruit: B, index: 0}
  - {do: buy, offer: 0}
  - expect:
      max_hp: {A: 36}
  - {do: slot_card, card: yeast, recruit: A, index: 0}
  - expect:
      max_hp: {A: 36}
---
game: autochess
title: "sponsor: a given entry replaces what it maintains on an older piece"
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 10}
    - {name: B, at: [2, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 0}
shop:
  hand: [sponsorship]
steps:
  - {do: slot_card, card: sponsorship, recruit: B, index: 0}
  - do: fight
  - do: fight
  - expect:
      max_hp: {A: 15}
      battle: {max_hp: {A: 15}}

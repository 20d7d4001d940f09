game: autochess
title: A third of a kind merges
left:
  pieces: [{name: Cat, at: [2, 1], max_hp: 10, actives: [claw]}]
shop:
  gold: 2
  bench: [{name: Second, like: Cat}]
  offers: [{like: Cat}]
steps:
  - {do: buy, offer: 0}
  - expect: {gold: 0, team: [Cat], bench: [], stars: {Cat: 2}, max_hp: {Cat: 14}}
  - {do: reroll, refused: true}
  - do: fight
  - expect: {day: 2, battle: {winner: left}}
---
game: autochess
title: Wares and newcomers go by name, id or place
right:
  pieces: [{name: Foe, at: [3, 1], max_hp: 5, action_points: 0}]
shop:
  gold: 20
  team_size: 1
  offers: [{name: Pupil, max_hp: 7}, {piece: turtle}]
  card_offers: [claw]
  stock: [{like: Pupil}]
steps:
  - expect: {offers: [Pupil, turtle], card_offers: [claw], max_hp: {offer#0: 7}}
  - {do: buy, offer: Pupil}
  - {do: buy, offer: turtle}
  - {do: buy, offer: claw}
  - {do: buy, offer: claw, refused: true}
  - {do: slot_card, card: claw, recruit: Pupil, index: 0}
  - expect: {team: [Pupil], bench: [turtle#1], at: {turtle#1: null}, terms: {Pupil: {claw: {damage: 3}}}}
  - do: fight
  - expect: {offers: [Pupil, Pupil, Pupil, Pupil, Pupil], battle: {damage: {Pupil: [3, 3]}, hp: {Foe: 0}}}
---
game: autochess
title: Stars scale a piece, and a random target is a share of the seeds
rounds: 1
left:
  pieces: [{name: Cat, at: [2, 1], stars: 2, actives: [claw]}]
right:
  pieces: [{name: A, at: [3, 1], action_points: 0}, {name: B, like: A, at: [1, 1]}]
expect:
  max_hp: {Cat: 140}
  damage: {Cat: [4]}
  summoned: []
  sometimes: [{percent: 50, hp: {A: 96, B: 100}}]

game: autochess
title: "oil_skimming: half the days bring 1 gold"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [oil_skimming]}
steps:
  - do: fight
  - expect:
      sometimes:
        - {percent: 50, gold: 11}
        - {percent: 50, gold: 10}
---
game: autochess
title: "coin_in_mouth: each day brings 1 gold for each star"
left:
  pieces:
    - {name: A, at: [2, 1], stars: 2, passives: [coin_in_mouth]}
steps:
  - do: fight
  - expect: {gold: 12}
---
game: autochess
title: "pearl_nest_egg: 4 gold left at the day's end earn 2"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [pearl_nest_egg]}
shop:
  gold: 4
steps:
  - do: fight
  - expect: {gold: 6}
  - do: reroll
  - do: reroll
  - do: reroll
  - do: fight
  - expect: {gold: 3}
---
game: autochess
title: "victory_egg: half the wins bring a Tea Egg"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [victory_egg]}
steps:
  - do: fight
  - expect:
      sometimes:
        - {percent: 50, hand: [tea_egg_snack]}
        - {percent: 50, hand: []}
---
game: autochess
title: "orchard_raid: a win brings a peach"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [orchard_raid]}
steps:
  - do: fight
  - expect: {hand: [longevity_peach_bun]}
---
game: autochess
title: "orchard_raid: a loss brings none"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [orchard_raid]}
right:
  pieces:
    - {name: Brute, at: [3, 1], speed: 9, actives: [{id: claw, terms: {damage: 200, range: 9}}]}
steps:
  - do: fight
  - expect: {hand: []}
---
game: autochess
title: "spare_tail: only the last life may come back"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [spare_tail]}
right:
  pieces:
    - {name: Brute, at: [3, 1], speed: 9, actives: [{id: claw, terms: {damage: 200, range: 9}}]}
shop:
  lives: 2
steps:
  - do: fight
  - expect: {lives: 1}
  - do: fight
  - expect:
      sometimes:
        - {percent: 50, lives: 1}
        - {percent: 50, lives: 0}
---
game: autochess
title: "leaf_money: the morning's cards cost 1 less"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [leaf_money]}
shop:
  card_offers: [claw, strongman_pill]
steps:
  - {do: lock, offer: claw}
  - {do: lock, offer: strongman_pill}
  - do: fight
  - expect: {card_prices: [1, 2]}
---
game: autochess
title: "scent_trail_home: one of its kind may be on offer in the morning"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [scent_trail_home]}
shop:
  stock: [{name: B}]
steps:
  - do: fight
  - expect:
      sometimes:
        - {percent: 40, offers: [A, B, B, B, B]}
        - {percent: 60, offers: [B, B, B, B, B]}
---
game: autochess
title: "double_for_sale: the ally beside it is on offer in the morning"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [double_for_sale]}
    - {name: Beside, at: [2, 0]}
    - {name: Behind, at: [1, 1]}
shop:
  stock: [{name: B}]
steps:
  - do: fight
  - expect: {offers: [Beside, B, B, B, B]}
---
game: autochess
title: "charm_stall: a Paper Charm is on offer in the morning"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [charm_stall]}
shop:
  card_offers: [claw]
steps:
  - {do: lock, offer: claw}
  - do: fight
  - expect: {card_offers: [claw, paper_ward_charm]}

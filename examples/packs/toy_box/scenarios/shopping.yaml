game: autochess
title: "toy_cheer_flag: for one battle, so the second day is no better"
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_cheer_flag}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick]}
    - {name: Beside, at: [1, 0], action_points: 0, actives: [toy_flick]}
steps:
  - do: fight
  - expect:
      battle: {max_hp: {Ahead: 105, Behind: 100, Beside: 100}}
      max_hp: {Ahead: 100}
  - do: fight
  - expect:
      battle: {max_hp: {Ahead: 105}, terms: {Ahead: {toy_flick: {damage: 7}}}}
---
game: autochess
title: "toy_gift_ribbon: one ally, who keeps it when the giver is sold"
seeds: 30
left:
  pieces:
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick]}
shop:
  offers:
    - {name: Toy, piece: toy_gift_ribbon}
steps:
  - {do: buy, offer: Toy}
  - {do: sell, recruit: Toy}
  - do: fight
  - expect:
      sometimes:
        - {percent: 50, terms: {A: {toy_flick: {damage: 3}}, B: {toy_flick: {damage: 2}}}, max_hp: {A: 101, B: 100}}
        - {percent: 50, terms: {A: {toy_flick: {damage: 2}}, B: {toy_flick: {damage: 3}}}, max_hp: {A: 100, B: 101}}
---
game: autochess
title: "toy_building_block: on the merge and not before"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_building_block}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick]}
shop:
  offers:
    - {piece: toy_building_block}
    - {piece: toy_building_block}
steps:
  - {do: buy, offer: 0}
  - expect:
      max_hp: {A: 100}
  - {do: buy, offer: 1}
  - do: fight
  - do: fight
  - expect:
      stars: {Toy: 2}
      terms: {A: {toy_flick: {damage: 3}}, B: {toy_flick: {damage: 3}}}
      max_hp: {A: 101, B: 101}
---
game: autochess
title: "toy_tea_set: for its own food, not for a card, and for one battle"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_tea_set}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick]}
shop:
  hand: [toy_candy, toy_candy, toy_pinch]
steps:
  - {do: slot_card, card: toy_candy, recruit: Toy, index: 0}
  - {do: slot_card, card: toy_candy, recruit: B, index: 0}
  - {do: slot_card, card: toy_pinch, recruit: Toy, index: 0}
  - do: fight
  - expect:
      battle: {terms: {A: {toy_flick: {damage: 3}}, B: {toy_flick: {damage: 4}}}}
      terms: {A: {toy_flick: {damage: 2}}, B: {toy_flick: {damage: 3}}}
---
game: autochess
title: "toy_feather_duster: today's offers keep it when bought or locked, and a reroll's have none"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_feather_duster}
shop:
  stock:
    - {name: Ware, action_points: 0, actives: [toy_flick]}
steps:
  - do: fight
  - {do: buy, offer: 0}
  - {do: lock, offer: 1}
  - do: reroll
  - expect:
      max_hp: {Ware#1: 101, offer#1: 101, offer#2: 100, Toy: 10}
  - do: fight
  - expect:
      terms: {Ware#1: {toy_flick: {damage: 3}}, offer#1: {toy_flick: {damage: 4}}, offer#2: {toy_flick: {damage: 3}}}
---
game: autochess
title: "toy_swap_box: never the one that leaves, and not for its own sale"
seeds: 8
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_swap_box}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: Gone, at: [0, 2], action_points: 0, actives: [toy_flick]}
steps:
  - {do: sell, recruit: Gone}
  - {do: sell, recruit: Toy}
  - do: fight
  - expect:
      max_hp: {A: 101}
---
game: autochess
title: "toy_paper_chain: a star in two days"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_paper_chain}
shop:
  team_size: 1
steps:
  - do: fight
  - expect:
      bench: [toy_paper_chain#1]
      stars: {Toy: 1}
  - do: fight
  - expect:
      bench: []
      stars: {Toy: 2}
---
game: autochess
title: "toy_bib: the one that ate, and not for a card"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_bib}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick]}
shop:
  hand: [toy_candy, toy_pinch]
steps:
  - {do: slot_card, card: toy_candy, recruit: A, index: 0}
  - {do: slot_card, card: toy_pinch, recruit: B, index: 0}
  - do: fight
  - expect:
      max_hp: {A: 102, B: 100, Toy: 10}
      hand: []
---
game: autochess
title: "toy_growth_chart: it adds up, and stays with whoever stood there"
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_growth_chart}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick]}
    - {name: Beside, at: [1, 0], action_points: 0, actives: [toy_flick]}
steps:
  - do: fight
  - do: fight
  - {do: place, recruit: Beside, at: [2, 1]}
  - do: fight
  - expect:
      max_hp: {Ahead: 102, Beside: 101, Behind: 100}
      terms: {Ahead: {toy_flick: {damage: 4}}, Beside: {toy_flick: {damage: 3}}}
---
game: autochess
title: "toy_hand_mirror: a death effect works for it, and is gone the next day"
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_hand_mirror}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [toy_flick], passives: [{id: toy_party_popper, terms: {damage: 7}}]}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick], passives: [toy_squeaker]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 100}}]}
steps:
  - do: fight
  - expect:
      battle: {damage: {Toy: [7]}, passive_list: {Toy: [toy_hand_mirror, toy_party_popper]}}
      passive_list: {Toy: [toy_hand_mirror]}
---
game: autochess
title: "toy_chest: for each piece, even onto the bench, but not for itself or a card"
shop:
  gold: 30
  team_size: 2
  offers:
    - {name: Toy, piece: toy_chest}
    - {name: A, action_points: 0, actives: [toy_flick]}
    - {name: B, action_points: 0, actives: [toy_flick]}
  card_offers: [toy_candy]
steps:
  - {do: buy, offer: Toy}
  - {do: buy, offer: A}
  - {do: buy, offer: B}
  - {do: buy, offer: toy_candy}
  - do: fight
  - expect:
      terms: {Toy: {toy_flick: {damage: 4}}}
      max_hp: {Toy: 12}
---
game: autochess
title: "toy_picnic_basket: two different ones of three"
seeds: 40
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_picnic_basket}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick]}
    - {name: C, at: [1, 1], action_points: 0, actives: [toy_flick]}
shop:
  hand: [toy_candy]
steps:
  - {do: slot_card, card: toy_candy, recruit: Toy, index: 0}
  - do: fight
  - expect:
      sometimes:
        - {percent: 33, max_hp: {A: 101, B: 101, C: 100}}
        - {percent: 33, max_hp: {A: 101, B: 100, C: 101}}
        - {percent: 33, max_hp: {A: 100, B: 101, C: 101}}
---
game: autochess
title: "toy_catalogue: through rerolls and days, after it is sold, and not for tier 2"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_catalogue}
shop:
  gold: 30
  offers:
    - {name: Dear, action_points: 0, actives: [toy_flick], tier: 2}
    - {name: Cheap, action_points: 0, actives: [toy_flick]}
    - {name: Ware, action_points: 0, actives: [toy_flick]}
  stock:
    - {like: Ware}
steps:
  - {do: buy, offer: Dear}
  - {do: buy, offer: Cheap}
  - expect:
      max_hp: {offer#2: 101, Cheap: 100, Dear: 100}
  - {do: sell, recruit: Toy}
  - do: reroll
  - do: fight
  - {do: buy, offer: 0}
  - expect:
      max_hp: {Ware#1: 101, offer#1: 101}
      terms: {Ware#1: {toy_flick: {damage: 3}}}
---
game: autochess
title: "toy_soda_fountain: the cards and not the pieces, and it costs nothing"
shop:
  offers:
    - {name: Toy, piece: toy_soda_fountain}
    - {name: Ware, action_points: 0, actives: [toy_flick]}
  card_offers: [toy_candy]
steps:
  - {do: buy, offer: Toy}
  - expect:
      offers: [Ware]
      card_offers: [toy_syrup, toy_syrup]
      card_prices: [0, 0]
  - {do: buy, offer: toy_syrup}
  - {do: slot_card, card: toy_syrup, recruit: Toy, index: 0}
  - do: fight
  - expect:
      terms: {Toy: {toy_flick: {damage: 3}}}
      max_hp: {Toy: 12}
---
game: autochess
title: "toy_kite: the newcomer too, and not for tier 2"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_kite}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
shop:
  offers:
    - {name: Dear, action_points: 0, actives: [toy_flick], tier: 2}
    - {name: Cheap, action_points: 0, actives: [toy_flick]}
steps:
  - {do: buy, offer: Dear}
  - {do: buy, offer: Cheap}
  - do: fight
  - expect:
      max_hp: {A: 101, Dear: 101, Cheap: 101, Toy: 10}
      terms: {A: {toy_flick: {damage: 3}}}
---
game: autochess
title: "toy_balloon: once, on top of its stars"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_balloon}
shop:
  bench:
    - {name: Second, piece: toy_balloon}
  offers:
    - {piece: toy_balloon}
steps:
  - {do: buy, offer: 0}
  - do: fight
  - do: fight
  - expect:
      max_hp: {Toy: 22}
      terms: {Toy: {toy_flick: {damage: 10}}}
---
game: autochess
title: "toy_cereal_box: it stays from day to day, and no second comes"
shop:
  offers:
    - {name: Toy, piece: toy_cereal_box}
steps:
  - {do: buy, offer: Toy}
  - do: fight
  - do: fight
  - expect:
      team: [Toy, toy_marble#1]
      battle: {summoned: []}
---
game: autochess
title: "toy_cursed_doll: only for that trait"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_cursed_doll}
shop:
  lives: 5
  offers:
    - {name: Plain, action_points: 0, actives: [toy_flick]}
    - {name: Ghost, action_points: 0, actives: [toy_flick], traits: toy_spooky}
steps:
  - {do: buy, offer: Plain}
  - {do: buy, offer: Ghost}
  - do: fight
  - expect:
      lives: 4
      terms: {Toy: {toy_flick: {damage: 4}}}
      max_hp: {Toy: 12}
---
game: autochess
title: "toy_rubber_stamp: the newcomer's own, and not an onlooker's"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_rubber_stamp}
    - {name: Chest, at: [0, 0], piece: toy_chest}
shop:
  offers:
    - {name: Box, piece: toy_cereal_box}
steps:
  - {do: buy, offer: Box}
  - expect:
      team: [Toy, Chest, Box, toy_marble#1, toy_marble#2]
      max_hp: {Chest: 11}

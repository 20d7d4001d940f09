game: autochess
title: "tea_egg_snack: 3 hp for good"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
shop:
  hand: [tea_egg_snack]
steps:
  - {do: slot_card, card: tea_egg_snack, recruit: A, index: 0}
  - do: fight
  - expect: {max_hp: {A: 103}, hand: [], passive_list: {A: []}}
---
game: autochess
title: "chili_oil_dab: 3 damage for one battle"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
shop:
  hand: [chili_oil_dab]
steps:
  - {do: slot_card, card: chili_oil_dab, recruit: A, index: 0}
  - expect: {terms: {A: {claw: {damage: 6}}}}
  - do: fight
  - expect: {terms: {A: {claw: {damage: 3}}}}
---
game: autochess
title: "straw_sandal_pair: 3 speed for good"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
shop:
  hand: [straw_sandal_pair]
steps:
  - {do: slot_card, card: straw_sandal_pair, recruit: A, index: 0}
  - do: fight
  - expect: {speed: {A: 4}}
---
game: autochess
title: "wanted_poster_copy: the next battle's kills pay, and later ones do not"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: One, at: [3, 1], max_hp: 3}
    - {name: Two, at: [3, 0], max_hp: 3}
shop:
  hand: [wanted_poster_copy]
steps:
  - {do: slot_card, card: wanted_poster_copy, recruit: A, index: 0}
  - do: fight
  - do: fight
  - expect: {gold: 14}
---
game: autochess
title: "on_the_bounty: only three kills pay"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: One, at: [3, 1], max_hp: 3}
    - {name: Two, at: [3, 0], max_hp: 3}
    - {name: Three, at: [3, 2], max_hp: 3}
    - {name: Four, at: [4, 1], max_hp: 3}
shop:
  hand: [wanted_poster_copy]
steps:
  - {do: slot_card, card: wanted_poster_copy, recruit: A, index: 0}
  - do: fight
  - expect: {gold: 16}
---
game: autochess
title: "paper_ward_charm: it stops two of the next battle's three blows"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1], max_hp: 9, speed: 9, actives: [claw]}
shop:
  hand: [paper_ward_charm]
steps:
  - {do: slot_card, card: paper_ward_charm, recruit: A, index: 0}
  - do: fight
  - expect: {battle: {hp: {A: 97}}}
  - do: fight
  - expect: {battle: {hp: {A: 91}}}
---
game: autochess
title: "mystery_mooncake: two fillings of three"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
shop:
  hand: [mystery_mooncake]
steps:
  - {do: slot_card, card: mystery_mooncake, recruit: A, index: 0}
  - expect:
      sometimes:
        - {percent: 11, max_hp: {A: 104}}
        - {percent: 22, max_hp: {A: 102}, speed: {A: 2}}
        - {percent: 22, speed: {A: 2}, terms: {A: {claw: {damage: 4}}}}
---
game: autochess
title: "sowing_seed_bag: all later offers have 1 more hp"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
shop:
  hand: [sowing_seed_bag]
  stock: [{name: B}]
steps:
  - {do: slot_card, card: sowing_seed_bag, recruit: A, index: 0}
  - do: fight
  - do: reroll
  - expect: {max_hp: {A: 100, offer#0: 101, offer#4: 101}}
---
game: autochess
title: "dumpling_platter: those beside it eat too"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
    - {name: Beside, at: [2, 0]}
    - {name: Behind, at: [1, 1]}
shop:
  hand: [dumpling_platter]
steps:
  - {do: slot_card, card: dumpling_platter, recruit: A, index: 0}
  - do: fight
  - expect: {max_hp: {A: 103, Beside: 103, Behind: 100}}
---
game: autochess
title: "strongman_pill: the attacks of both lists gain 1 damage for good"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [spikes]}
shop:
  hand: [strongman_pill]
steps:
  - {do: slot_card, card: strongman_pill, recruit: A, index: 0}
  - do: fight
  - expect: {terms: {A: {claw: {damage: 4}, spikes: {damage: 2}}}}
---
game: autochess
title: "longevity_peach_bun: 15% more hp for good"
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 40}
shop:
  hand: [longevity_peach_bun]
steps:
  - {do: slot_card, card: longevity_peach_bun, recruit: A, index: 0}
  - do: fight
  - expect: {max_hp: {A: 46}}
---
game: autochess
title: "clay_twin_mould: a copy with one star joins"
left:
  pieces:
    - {name: A, at: [2, 1], tier: 3, stars: 2}
shop:
  hand: [clay_twin_mould]
steps:
  - {do: slot_card, card: clay_twin_mould, recruit: A, index: 0}
  - expect: {team: [A, A#1], stars: {A#1: 1}}
---
game: autochess
title: "clay_twin_mould: tier 4 is too much for it"
left:
  pieces:
    - {name: A, at: [2, 1], tier: 4}
shop:
  hand: [clay_twin_mould]
steps:
  - {do: slot_card, card: clay_twin_mould, recruit: A, index: 0}
  - expect: {team: [A]}
---
game: autochess
title: "nine_turn_elixir: it stops the first blow of every battle"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1], max_hp: 9, speed: 9, actives: [claw]}
shop:
  hand: [nine_turn_elixir]
steps:
  - {do: slot_card, card: nine_turn_elixir, recruit: A, index: 0}
  - do: fight
  - do: fight
  - expect: {battle: {hp: {A: 94}}}
---
game: autochess
title: "soul_return_herb: a life comes back, up to the third"
left:
  pieces:
    - {name: A, at: [2, 1]}
shop:
  lives: 2
  hand: [soul_return_herb, soul_return_herb]
steps:
  - {do: slot_card, card: soul_return_herb, recruit: A, index: 0}
  - expect: {lives: 3}
  - {do: slot_card, card: soul_return_herb, recruit: A, index: 0}
  - expect: {lives: 3}

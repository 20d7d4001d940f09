game: autochess
title: "secret_supper: the ally beside it grows each day"
left:
  pieces:
    - {name: A, at: [1, 1], passives: [secret_supper]}
    - {name: Beside, at: [1, 0]}
    - {name: Behind, at: [0, 1]}
steps:
  - do: fight
  - do: fight
  - expect: {max_hp: {A: 100, Beside: 102, Behind: 100}}
---
game: autochess
title: "royal_jelly_drop: the frailest other ally grows each day"
left:
  pieces:
    - {name: A, at: [2, 1], max_hp: 5, passives: [royal_jelly_drop]}
    - {name: Small, at: [2, 0], max_hp: 9}
    - {name: Big, at: [2, 2]}
steps:
  - do: fight
  - expect: {max_hp: {A: 5, Small: 10, Big: 100}}
---
game: autochess
title: "fortune_slip_draw: each day brings hp or damage, for one battle"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [fortune_slip_draw]}
steps:
  - do: fight
  - do: fight
  - expect:
      sometimes:
        - {percent: 50, max_hp: {A: 105}, terms: {A: {claw: {damage: 3}}}}
        - {percent: 50, max_hp: {A: 100}, terms: {A: {claw: {damage: 5}}}}
---
game: autochess
title: "crow_at_dawn: the team is faster for that day's battle"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [crow_at_dawn]}
    - {name: B, at: [0, 0]}
steps:
  - do: fight
  - do: fight
  - expect: {speed: {A: 2, B: 2}}
---
game: autochess
title: "rematch_vow: each loss adds damage for good"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [rematch_vow]}
right:
  pieces:
    - {name: Brute, at: [3, 1], speed: 9, actives: [{id: claw, terms: {damage: 200, range: 9}}]}
steps:
  - do: fight
  - do: fight
  - expect: {terms: {A: {claw: {damage: 5}}}}
---
game: autochess
title: "rematch_vow: a win adds none"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [rematch_vow]}
steps:
  - do: fight
  - expect: {terms: {A: {claw: {damage: 3}}}}
---
game: autochess
title: "trophy_notches: each kill adds damage for good"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [{id: claw, terms: {range: 5}}], passives: [trophy_notches]}
right:
  pieces:
    - {name: One, at: [3, 1], max_hp: 3}
    - {name: Two, at: [3, 0], max_hp: 3}
steps:
  - do: fight
  - expect: {terms: {A: {claw: {damage: 5}}}}
  - do: fight
  - expect: {battle: {damage: {A: [5, 6]}}}
---
game: autochess
title: "plough_the_stalls: a reroll's pieces have more hp, and keep it"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [plough_the_stalls]}
shop:
  stock: [{name: B}]
steps:
  - do: reroll
  - {do: buy, offer: 0}
  - expect: {max_hp: {B#1: 101, offer#1: 101, A: 100}}
---
game: autochess
title: "gathering_thunder: three rerolls a day add damage for one battle"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [gathering_thunder]}
steps:
  - do: reroll
  - do: reroll
  - do: reroll
  - do: reroll
  - expect: {terms: {A: {claw: {damage: 6}}}}
  - do: fight
  - expect: {terms: {A: {claw: {damage: 3}}}}
---
game: autochess
title: "long_underground: it has 1 more hp for each day"
shop:
  day: 6
  offers: [{name: A, passives: [long_underground]}]
steps:
  - {do: buy, offer: A}
  - expect: {max_hp: {A: 106}}
---
game: autochess
title: "welcome_blessing: a bought ally grows"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [welcome_blessing]}
shop:
  offers: [{name: B}]
steps:
  - {do: buy, offer: B}
  - expect: {max_hp: {A: 100, B: 104}}
---
game: autochess
title: "glad_tidings: a merged ally grows"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [glad_tidings]}
    - {name: B, at: [2, 0]}
shop:
  bench: [{name: Second, like: B}]
  offers: [{like: B}]
steps:
  - {do: buy, offer: 0}
  - expect: {max_hp: {A: 100, B: 143}}
---
game: autochess
title: "over_the_gate: merging adds hp and damage"
left:
  pieces:
    - {name: A, at: [2, 1], actives: [claw], passives: [over_the_gate]}
shop:
  bench: [{name: Second, like: A}]
  offers: [{like: A}]
steps:
  - {do: buy, offer: 0}
  - expect: {max_hp: {A: 148}, terms: {A: {claw: {damage: 6}}}}
---
game: autochess
title: "second_helping: it grows by an ally's consumable, and by no other card"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [second_helping]}
    - {name: B, at: [2, 0]}
shop:
  hand: [claw, straw_sandal_pair]
steps:
  - {do: slot_card, card: claw, recruit: B, index: 0}
  - expect: {max_hp: {A: 100}}
  - {do: slot_card, card: straw_sandal_pair, recruit: B, index: 0}
  - expect: {max_hp: {A: 102, B: 100}}
---
game: autochess
title: "bottomless_belly: it takes a fifth of a sold piece's hp, if that had merged"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [bottomless_belly]}
shop:
  bench: [{name: Plain}, {name: Merged, stars: 2}]
steps:
  - {do: sell, recruit: Plain}
  - expect: {max_hp: {A: 100}}
  - {do: sell, recruit: Merged}
  - expect: {max_hp: {A: 128}}
---
game: autochess
title: "farewell_broth: the team grows when it is sold, if it had merged"
left:
  pieces:
    - {name: A, at: [2, 1], passives: [farewell_broth]}
    - {name: B, at: [2, 0]}
shop:
  bench: [{name: Merged, like: A, stars: 2}]
steps:
  - {do: sell, recruit: A}
  - expect: {max_hp: {B: 100}}
  - {do: sell, recruit: Merged}
  - expect: {max_hp: {B: 104}}

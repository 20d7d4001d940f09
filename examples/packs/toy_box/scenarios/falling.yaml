game: autochess
title: "toy_china_doll: one ally gains both, and either may be the one"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_china_doll, action_points: 0, hp: 1}
    - {name: A, at: [1, 1], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 0], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  sometimes:
    - {percent: 50, terms: {A: {toy_flick: {damage: 4}}, B: {toy_flick: {damage: 2}}}, max_hp: {A: 101, B: 100}}
    - {percent: 50, terms: {A: {toy_flick: {damage: 2}}, B: {toy_flick: {damage: 4}}}, max_hp: {A: 100, B: 101}}
---
game: autochess
title: "toy_pinata: every ally, however far, and no enemy"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_pinata, action_points: 0, hp: 1}
    - {name: A, at: [1, 1], action_points: 0, actives: [toy_flick]}
    - {name: B, at: [0, 0], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
    - {name: Foe, at: [3, 1], action_points: 0, actives: [toy_flick]}
expect:
  terms: {A: {toy_flick: {damage: 4}}, B: {toy_flick: {damage: 4}}, Foe: {toy_flick: {damage: 2}}}
  max_hp: {A: 102, B: 102, Foe: 100}
---
game: autochess
title: "toy_scrap_bin: once for each ally, and not for an enemy"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_scrap_bin, action_points: 0}
    - {name: A, at: [1, 1], action_points: 0, actives: [toy_flick], hp: 1}
    - {name: B, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 1}
    - {name: C, at: [0, 2], action_points: 0, actives: [toy_flick], passives: [toy_drizzle]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 2}
    - {name: Foe, at: [3, 1], action_points: 0, actives: [toy_flick], hp: 1}
expect:
  hp: {Foe: 0}
  terms: {Toy: {toy_flick: {damage: 6}}}
  max_hp: {Toy: 12}
---
game: autochess
title: "toy_pillow: only the ally behind, and a small hit uses it all up"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_pillow, action_points: 0, hp: 1}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick], hp: 50}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [toy_flick]}
    - {name: Beside, at: [1, 0], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 3}
expect:
  damage: {Bully: [2, 0, 2]}
  passive_list: {Behind: [], Ahead: [], Beside: []}
---
game: autochess
title: "toy_pillow: a great hit gets through in part"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_pillow, action_points: 0, hp: 1}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 25}}], action_points: 2}
expect:
  hp: {Behind: 95}
---
game: autochess
title: "toy_nesting_doll: half of the attack that it had at the end, rounded up"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_nesting_doll, action_points: 0, hp: 2, actives: [{id: toy_flick, terms: {damage: 7}}]}
    - {name: Gift, at: [0, 0], piece: toy_pinata, hp: 1, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 3}
expect:
  summoned: [toy_marble]
  at: {toy_marble#1: [2, 1]}
  terms: {toy_marble#1: {toy_flick: {damage: 5}}}
---
game: autochess
title: "toy_gumball_machine: on their cells, and not for a fourth"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_gumball_machine, action_points: 0}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 1, speed: 5}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick], hp: 1, speed: 4}
    - {name: C, at: [1, 0], action_points: 0, actives: [toy_flick], hp: 1, speed: 3}
    - {name: D, at: [1, 2], action_points: 0, actives: [toy_flick], hp: 1, speed: 2}
right:
  pieces:
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [toy_flick], passives: [toy_drizzle]}
expect:
  summoned: [toy_marble, toy_marble, toy_marble]
  at: {toy_marble#1: [0, 0], toy_marble#2: [0, 2], toy_marble#3: [1, 0]}
---
game: autochess
title: "toy_gumball_machine: not for a marble"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_gumball_machine, action_points: 0}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 2}
expect:
  summoned: [toy_marble]
  hp: {toy_marble#1: 0}
---
game: autochess
title: "toy_jack_in_the_box: the strike comes before the next action"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_jack_in_the_box, action_points: 0, hp: 1}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 2}
expect:
  damage: {toy_spring#1: [1]}
  hp: {Bully: 99, toy_spring#1: 0}
---
game: autochess
title: "toy_party_popper: one enemy, who need not be the killer"
seeds: 40
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_party_popper, action_points: 0, hp: 1}
right:
  pieces:
    - {name: Bully, at: [3, 1], speed: 9, actives: [toy_pinch]}
    - {name: Foe, at: [5, 0], action_points: 0, actives: [toy_flick]}
expect:
  damage: {Toy: [4]}
  sometimes:
    - {percent: 50, hp: {Bully: 100, Foe: 96}}
---
game: autochess
title: "toy_marble_bag: the attack counts with what it has gained"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_marble_bag, action_points: 0, hp: 2, actives: [{id: toy_flick, terms: {damage: 1}}]}
    - {name: Gift, at: [0, 0], piece: toy_pinata, hp: 1, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 3}
expect:
  summoned: [toy_marble, toy_marble, toy_marble]
---
game: autochess
title: "toy_parcel: a hit of any size, and only one"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_parcel, action_points: 0, hp: 1}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 60}}], action_points: 3}
expect:
  damage: {Bully: [60, 0, 60]}
---
game: autochess
title: "toy_parcel: poison too"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_parcel, action_points: 0, hp: 1}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], passives: [{id: poison, terms: {damage: 1, duration: 9}}]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  hp: {A: 100}
  passive_list: {A: [poison]}
---
game: autochess
title: "toy_echo_tube: an ally's own death effect, but no enemy's and no mourner's"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_echo_tube, action_points: 0}
    - {name: Popper, at: [1, 1], piece: toy_party_popper, hp: 1, action_points: 0}
    - {name: Bin, at: [0, 0], piece: toy_scrap_bin, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], max_hp: 8, passives: [toy_party_popper]}
expect:
  damage: {Popper: [4, 4], Bully: [2, 4]}
  terms: {Bin: {toy_flick: {damage: 4}}}
---
game: autochess
title: "toy_roly_poly: it comes back with its attack and its ward, but only once"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_roly_poly, action_points: 0, actives: [{id: toy_flick, terms: {damage: 7}}]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 60}}], action_points: 5}
expect:
  damage: {Bully: [0, 60, 0, 60]}
  summoned: [toy_roly_poly]
  terms: {toy_roly_poly#1: {toy_flick: {damage: 7}}}
  winner: right
---
game: autochess
title: "toy_roly_poly: at 1 of its full health"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_roly_poly, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 60}}], action_points: 2}
expect:
  hp: {toy_roly_poly#1: 1}
  max_hp: {toy_roly_poly#1: 10}
---
game: autochess
title: "toy_kazoo: the ally that has one, which lives on"
seeds: 5
rounds: 2
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_kazoo}
    - {name: Popper, at: [1, 1], piece: toy_party_popper, action_points: 0}
    - {name: Bin, at: [0, 0], piece: toy_scrap_bin, action_points: 0}
    - {name: A, at: [0, 2], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  damage: {Popper: [4, 4]}
  hp: {Popper: 10}
  terms: {Bin: {toy_flick: {damage: 2}}}
---
game: autochess
title: "toy_repair_kit: the first two to die, and only of tin"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_repair_kit, action_points: 0, hp: 5}
    - {name: Third, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 4, traits: toy_tin}
    - {name: Wood, at: [0, 1], action_points: 0, actives: [toy_flick], hp: 1}
    - {name: Second, at: [0, 2], action_points: 0, actives: [toy_flick], hp: 3, traits: toy_tin}
    - {name: First, at: [1, 0], action_points: 0, actives: [toy_flick], hp: 2, traits: toy_tin}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [{id: toy_pinch, terms: {damage: 9}}], action_points: 5}
expect:
  summoned: [First, Second]
  hp: {First#1: 100}

game: autochess
title: "toy_squeaker: for each damage, from an attack or not"
rounds: 2
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_squeaker, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [toy_flick], passives: [toy_drizzle]}
expect:
  terms: {Toy: {toy_flick: {damage: 10}}}
---
game: autochess
title: "toy_welcome_mat: each newcomer, and nobody else"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_welcome_mat, action_points: 0}
    - {name: Bag, at: [0, 0], piece: toy_marble_bag, hp: 1, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  terms: {toy_marble#1: {toy_flick: {damage: 5}}, Toy: {toy_flick: {damage: 2}}}
  max_hp: {toy_marble#1: 4, toy_marble#2: 4, Toy: 10}
---
game: autochess
title: "toy_pullback_car: in time for that very attack"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_pullback_car, action_points: 2}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  damage: {Toy: [4, 6]}
  max_hp: {Toy: 14}
---
game: autochess
title: "toy_putty: half of the most hp, in place of its own"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_putty, action_points: 0}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 61}
    - {name: B, at: [0, 1], action_points: 0, actives: [toy_flick], max_hp: 200, hp: 40}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  hp: {Toy: 31}
  max_hp: {Toy: 31}
---
game: autochess
title: "toy_putty: even where that is less"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_putty, action_points: 0}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 6}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  hp: {Toy: 3}
---
game: autochess
title: "toy_seesaw: half of its own, to the one ahead"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_seesaw, action_points: 0, actives: [{id: toy_flick, terms: {damage: 10}}]}
    - {name: Ahead, at: [2, 1], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [0, 1], action_points: 0, actives: [toy_flick]}
    - {name: Beside, at: [1, 0], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  terms: {Ahead: {toy_flick: {damage: 7}}, Behind: {toy_flick: {damage: 2}}, Beside: {toy_flick: {damage: 2}}, Toy: {toy_flick: {damage: 10}}}
---
game: autochess
title: "toy_seesaw: ahead is the other way for the right side"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Foe, at: [0, 1], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Toy, at: [4, 1], piece: toy_seesaw, action_points: 0}
    - {name: Ahead, at: [3, 1], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  terms: {Ahead: {toy_flick: {damage: 3}}, Behind: {toy_flick: {damage: 2}}}
---
game: autochess
title: "toy_dice_cup: one or the other, never both or neither"
seeds: 60
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_dice_cup, action_points: 0}
    - {name: Bag, at: [0, 0], piece: toy_marble_bag, hp: 1, action_points: 0, actives: [{id: toy_flick, terms: {damage: 1}}]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  sometimes:
    - {percent: 50, terms: {Toy: {toy_flick: {damage: 3}}}, max_hp: {Toy: 10}}
    - {percent: 50, terms: {Toy: {toy_flick: {damage: 2}}}, max_hp: {Toy: 11}}
---
game: autochess
title: "toy_hatpin: a share of its hp, which is no damage and so passes a ward"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_hatpin, action_points: 0}
right:
  pieces:
    - {name: Big, at: [5, 1], action_points: 0, actives: [toy_flick], hp: 60, passives: [toy_wrap]}
    - {name: Small, at: [3, 1], action_points: 0, actives: [toy_flick], max_hp: 300, hp: 30}
expect:
  hp: {Big: 40, Small: 30}
  passive_list: {Big: [toy_wrap]}
---
game: autochess
title: "toy_pop_up_tent: only the second hit"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_pop_up_tent, action_points: 0}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch], action_points: 4}
expect:
  damage: {Bully: [2, 0, 2, 2]}
---
game: autochess
title: "toy_pop_up_tent: splash too"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_pop_up_tent, action_points: 0, hp: 9}
    - {name: A, at: [2, 0], action_points: 0, actives: [toy_flick], max_hp: 5}
right:
  pieces:
    - {name: Fan, at: [3, 0], piece: toy_paper_fan, action_points: 2, actives: [{id: toy_paper_fan, terms: {range: 1}}]}
expect:
  hp: {Toy: 7, A: 1}
---
game: autochess
title: "toy_tin_captain: from the start, for tin alone, and newcomers too"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_tin_captain, action_points: 0}
    - {name: Tin, at: [0, 1], action_points: 1, actives: [toy_flick], traits: toy_tin, speed: 20}
    - {name: Wood, at: [0, 2], action_points: 0, actives: [toy_flick]}
    - {name: Bag, at: [0, 0], action_points: 0, actives: [{id: toy_flick, terms: {damage: 1}}], hp: 1, passives: [toy_cog_box]}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  damage: {Tin: [4]}
  terms: {toy_cog#1: {toy_flick: {damage: 4}}, Wood: {toy_flick: {damage: 2}}, Toy: {toy_flick: {damage: 2}}}
---
game: autochess
title: "toy_tin_captain: it ends with the captain"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_tin_captain, action_points: 0, hp: 1}
    - {name: Tin, at: [0, 1], action_points: 0, actives: [toy_flick], traits: toy_tin}
right:
  pieces:
    - {name: Bully, at: [5, 1], speed: 9, actives: [toy_pinch]}
expect:
  terms: {Tin: {toy_flick: {damage: 2}}}
---
game: autochess
title: "toy_paper_fan: those beside it, and not the one behind"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_paper_fan, actives: [{id: toy_paper_fan, terms: {range: 1, damage: 5}}]}
right:
  pieces:
    - {name: Mid, at: [3, 1], action_points: 0, actives: [toy_flick]}
    - {name: Up, at: [3, 0], action_points: 0, actives: [toy_flick]}
    - {name: Down, at: [3, 2], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [4, 1], action_points: 0, actives: [toy_flick]}
expect:
  hp: {Mid: 95, Up: 95, Down: 95, Behind: 100}
---
game: autochess
title: "toy_tin_sentry: for tin alone, and two wards are still one"
rounds: 3
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_tin_sentry, action_points: 0}
    - {name: A, at: [0, 1], action_points: 0, actives: [toy_flick], hp: 1, passives: [toy_cog_box, toy_cog_box]}
    - {name: Bag, at: [0, 0], piece: toy_marble_bag, hp: 1, action_points: 0}
right:
  pieces:
    - {name: Cloud, at: [5, 0], action_points: 0, actives: [toy_flick], passives: [toy_drizzle]}
expect:
  terms: {Toy: {toy_flick: {damage: 4}}}
  hp: {Toy: 8}
---
game: autochess
title: "toy_cap_gun: by attack and not by hp, choosing anew for the second"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_cap_gun}
right:
  pieces:
    - {name: Meek, at: [5, 0], action_points: 0, actives: [{id: toy_flick, terms: {damage: 1}}], hp: 3}
    - {name: Next, at: [5, 2], action_points: 0, actives: [toy_flick]}
    - {name: Frail, at: [3, 1], action_points: 0, actives: [{id: toy_flick, terms: {damage: 9}}], hp: 2}
expect:
  hp: {Meek: 0, Next: 97, Frail: 2}
---
game: autochess
title: "toy_music_box: after each two attacks, whoever is weakest by then"
rounds: 6
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_music_box}
    - {name: A, at: [0, 0], action_points: 0, actives: [toy_flick], hp: 2}
    - {name: B, at: [0, 2], action_points: 0, actives: [toy_flick], hp: 5}
right:
  pieces:
    - {name: Foe, at: [5, 1], action_points: 0, actives: [toy_flick]}
expect:
  actives: {Toy: [[toy_flick], [toy_flick], [toy_music_box], [toy_flick], [toy_flick], [toy_music_box]]}
  hp: {A: 8, B: 11}
---
game: autochess
title: "toy_claw_crane: the farthest, though it is neither weakest nor strongest"
seeds: 5
rounds: 1
left:
  pieces:
    - {name: Toy, at: [1, 1], piece: toy_claw_crane, speed: 5}
right:
  pieces:
    - {name: Far, at: [5, 1], action_points: 1, actives: [toy_flick], hp: 50}
    - {name: Weak, at: [3, 0], action_points: 0, actives: [toy_flick], hp: 9}
    - {name: Strong, at: [3, 2], action_points: 0, actives: [toy_flick]}
expect:
  at: {Far: [2, 1]}
  hp: {Far: 47, Weak: 9, Strong: 100}
  actives: {Far: [[toy_tangled]]}
---
game: autochess
title: "toy_torch: before and beyond the target, and nobody off the line"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [0, 1], piece: toy_torch}
    - {name: Ally, at: [1, 1], action_points: 0, actives: [toy_flick]}
right:
  pieces:
    - {name: Before, at: [3, 1], action_points: 0, actives: [toy_flick]}
    - {name: Aim, at: [4, 1], action_points: 0, actives: [toy_flick], hp: 50}
    - {name: Beyond, at: [5, 1], action_points: 0, actives: [toy_flick]}
    - {name: Off, at: [4, 0], action_points: 0, actives: [toy_flick]}
expect:
  hp: {Before: 96, Aim: 46, Beyond: 96, Off: 100, Ally: 100}
---
game: autochess
title: "toy_torch: on a slant too"
rounds: 1
left:
  pieces:
    - {name: Toy, at: [2, 0], piece: toy_torch}
right:
  pieces:
    - {name: Aim, at: [3, 1], action_points: 0, actives: [toy_flick], hp: 50}
    - {name: Beyond, at: [4, 2], action_points: 0, actives: [toy_flick]}
    - {name: Row, at: [3, 0], action_points: 0, actives: [toy_flick]}
    - {name: Behind, at: [4, 1], action_points: 0, actives: [toy_flick]}
expect:
  hp: {Aim: 46, Beyond: 96, Row: 100, Behind: 100}
---
game: autochess
title: "toy_sticker_album: it is kept, and grows again the next day"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_sticker_album}
right:
  pieces:
    - {name: A, at: [3, 0], action_points: 0, actives: [toy_flick], max_hp: 1}
    - {name: B, at: [3, 2], action_points: 0, actives: [toy_flick], max_hp: 1}
steps:
  - do: fight
  - expect:
      terms: {Toy: {toy_flick: {damage: 4}}}
  - do: fight
  - expect:
      terms: {Toy: {toy_flick: {damage: 6}}}
      battle: {damage: {Toy: [4, 5]}}
---
game: autochess
title: "toy_sticker_album: even if it falls later"
left:
  pieces:
    - {name: Toy, at: [2, 1], piece: toy_sticker_album, actives: [toy_pinch]}
right:
  pieces:
    - {name: A, at: [3, 0], action_points: 0, actives: [toy_flick], max_hp: 1}
    - {name: B, at: [3, 2], action_points: 0, actives: [toy_flick], max_hp: 999, passives: [toy_drizzle]}
steps:
  - do: fight
  - expect:
      terms: {Toy: {toy_pinch: {damage: 3}}}
      battle: {hp: {Toy: 0}}

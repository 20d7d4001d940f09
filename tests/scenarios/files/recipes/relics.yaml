game: autochess
title: "trinket: it counts as a relic"
rounds: 1
left:
  relics: [trinket]
  pieces:
    - {name: Owl, at: [2, 1], actives: [relic_gaze]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [relic_gaze]}
# Relic Gaze deals 1 + 1 with it, and 1 without.
expect:
  damage: {Owl: [2], Foe: [1]}
---
game: autochess
title: "cat_wand: claws reach 1 cell farther"
rounds: 2
left:
  relics: [cat_wand]
  pieces:
    - {name: Near, at: [1, 1], actives: [claw]}
    - {name: Far, at: [0, 1], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Near is 2 cells from Foe and Far is 3. Foe has no wand.
expect:
  damage: {Near: [3, 3], Far: [], Foe: []}
---
game: autochess
title: "tiger_tally: the front pounces and joins in"
rounds: 1
left:
  relics: [tiger_tally]
  pieces:
    - {name: Front, at: [2, 0]}
    - {name: Back, at: [1, 1], speed: 5, actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [4, 0]}
# Back's claw draws 2 from Front, which then pounces for 5.
expect:
  damage: {Front: [2, 5], Back: [3]}
  active_list: {Back: [claw]}
---
game: autochess
title: "venom_pouch: the front's attack leaves a short dose"
rounds: 2
left:
  relics: [venom_pouch]
  pieces:
    - {name: Cat, at: [2, 1], actives: [claw]}
    - {name: Archer, at: [0, 1], actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Cat deals 3 + 1 in each round.
expect:
  damage: {Cat: [3, 1, 3, 1], Archer: [3, 3]}
---
game: autochess
title: "shennong_cauldron: the toughest brews and grows"
rounds: 2
left:
  relics: [shennong_cauldron]
  pieces:
    - {name: Snake, at: [2, 1], actives: [venom]}
    - {name: Big, at: [0, 0], max_hp: 120}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Poison deals 1 + 1 twice. Two ticks give Big 2 + 2 max hp.
expect:
  damage: {Snake: [2, 2]}
  max_hp: {Big: 124, Snake: 100}
---
game: autochess
title: "cold_jade_bed: the toughest punishes a freeze"
rounds: 1
left:
  relics: [cold_jade_bed]
  pieces:
    - {name: Mage, at: [2, 1], action_points: 2, actives: [frost, claw]}
    - {name: Big, at: [0, 0], max_hp: 120}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Big deals 1 for the freeze, and the claw deals 3 + 1.
expect:
  damage: {Big: [1], Mage: [4]}
---
game: autochess
title: "snow_banner: the fastest opens with a blizzard"
rounds: 1
left:
  relics: [snow_banner]
  pieces:
    - {name: Fast, at: [2, 1], speed: 9, actives: [claw]}
    - {name: Slow, at: [2, 0], speed: 5}
right:
  pieces:
    - {name: One, at: [3, 1]}
    - {name: Two, at: [4, 1]}
# Blizzard goes above Fast's claw, and freezes the pair.
expect:
  actives: {Fast: [[blizzard]], One: [[frozen]], Two: [[frozen]]}
  active_list: {Slow: []}
---
game: autochess
title: "lotus_lantern: the rear ignites and heats up"
rounds: 3
left:
  relics: [lotus_lantern]
  pieces:
    - {name: Back, at: [0, 1], speed: 5}
    - {name: Front, at: [2, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Ignite deals 2, then Foe burns for 2. Kindling makes the next Ignite 2 + 1, and Foe burns again.
expect:
  damage: {Back: [2, 2, 3, 2], Front: []}
---
game: autochess
title: "fire_wheels: the front steps in and hits harder"
rounds: 2
left:
  relics: [fire_wheels]
  pieces:
    - {name: Front, at: [1, 1], actives: [claw]}
    - {name: Back, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 3 after the step, and 3 when already adjacent.
expect:
  damage: {Front: [6, 3]}
  at: {Front: [2, 1], Back: [0, 0]}
---
game: autochess
title: "bramble_vest: a thin shield with thorns for all"
rounds: 1
left:
  relics: [bramble_vest]
  pieces:
    - {name: Hog, at: [2, 1], passives: [{id: hard_shell, terms: {shield: 1}}]}
    - {name: Back, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [{id: claw, terms: {damage: 1}}]}
# The first hit of 1 leaves 1 of 1 + 1 shield, and the second leaves none.
expect:
  damage: {Hog: [2]}
  shield: {Hog: 0, Back: 1}
---
game: autochess
title: "heart_mirror: the shielded hit harder"
rounds: 1
left:
  relics: [heart_mirror]
  pieces:
    - {name: Turtle, at: [2, 1], actives: [claw], passives: [hard_shell]}
    - {name: Bare, at: [3, 0], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 4 with a shield, and 3 without.
expect:
  damage: {Turtle: [7], Bare: [3]}
---
game: autochess
title: "binding_rope: the toughest reels an enemy in"
rounds: 1
left:
  relics: [binding_rope]
  pieces:
    - {name: Big, at: [0, 1], max_hp: 120}
    - {name: Small, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [4, 1]}
    - {name: Aside, at: [4, 0]}
# The pull is a shove, so it sets off 3 damage.
expect:
  at: {Foe: [1, 1], Aside: [4, 0]}
  damage: {Big: [3], Small: []}
---
game: autochess
title: "wind_bag: the rear blows its row back"
rounds: 1
left:
  relics: [wind_bag]
  pieces:
    - {name: Back, at: [0, 1]}
    - {name: Front, at: [2, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Aside, at: [3, 0]}
# Foe goes from x 3 to x 5. Front has no gust.
expect:
  at: {Foe: [5, 1], Aside: [3, 0]}
  hp: {Foe: 96, Aside: 100}
---
game: autochess
title: "bean_jar: the toughest hatches a drilled chick"
rounds: 1
left:
  relics: [bean_jar]
  pieces:
    - {name: Big, at: [0, 0], max_hp: 120}
    - {name: Small, at: [0, 1]}
right:
  pieces:
    - {name: Foe, at: [2, 0]}
# The one free cell beside Big is [1, 0]. The chick acts at once, for 1 + 1.
expect:
  damage: {chick#1: [2]}
  actives: {Big: [[hatch]], Small: [[idle]]}
---
game: autochess
title: "soul_banner: a kill raises a wisp"
rounds: 1
left:
  relics: [soul_banner]
  pieces:
    - {name: Cat, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Weak, at: [3, 1], hp: 3}
    - {name: Far, at: [5, 0]}
# The claw takes the last 3 hp of Weak.
expect:
  hp: {Weak: 0, wisp#1: 5}
---
game: autochess
title: "feather_letter: the rear passes the relay"
rounds: 1
left:
  relics: [feather_letter]
  pieces:
    - {name: First, at: [0, 0], speed: 9, actives: [{id: claw, terms: {range: 5}}]}
    - {name: Second, at: [0, 1], speed: 5, actives: [{id: claw, terms: {range: 5}}]}
    - {name: Front, at: [2, 1], speed: 3, actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Second gets 3 x 2, and Front has no relay.
expect:
  damage: {First: [3], Second: [6], Front: [3]}
---
game: autochess
title: "water_clock: the rear acts once before the enemy"
rounds: 2
left:
  relics: [water_clock]
  pieces:
    - {name: One, at: [2, 1], speed: 3}
    - {name: Two, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 9}
# One extra action puts Foe second in round 1.
expect:
  turns: {Foe: [[2], [1]]}
  passive_phases: {One: [1, 1], Two: [2, 1]}
---
game: autochess
title: "rattle_drum: the front jabs first"
rounds: 1
left:
  relics: [rattle_drum]
  pieces:
    - {name: Front, at: [2, 1], actives: [claw]}
    - {name: Back, at: [0, 1], actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Front deals 2 + 3, and Back only 3.
expect:
  damage: {Front: [2, 3], Back: [3]}
---
game: autochess
title: "oath_wine: the fallen strengthen the healthiest"
rounds: 1
left:
  relics: [oath_wine]
  pieces:
    - {name: Weak, at: [2, 1], hp: 3}
    - {name: Cat, at: [0, 1], actives: [{id: claw, terms: {range: 5}}]}
    - {name: Hurt, at: [0, 0], hp: 50, actives: [{id: claw, terms: {range: 5}}]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 9, actives: [claw]}
# Weak dies first, so Cat deals 3 + 2 and Hurt deals 3.
expect:
  damage: {Cat: [5], Hurt: [3]}
---
game: autochess
title: "broken_cauldron: 1 more damage at 60% hp"
rounds: 1
left:
  relics: [broken_cauldron]
  pieces:
    - {name: Low, at: [2, 1], hp: 60, actives: [claw]}
    - {name: Other, at: [3, 0], hp: 61, actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 1 at 60%, and 3 at 61%.
expect:
  damage: {Low: [4], Other: [3]}
---
game: autochess
title: "brocade_bag: the top active gains three uses"
rounds: 5
left:
  relics: [brocade_bag]
  pieces:
    - {name: Snake, at: [2, 1], actives: [venom]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [venom]}
# Venom has 1 + 3 uses on the left, and 1 on the right.
expect:
  actives:
    Snake: [[venom], [venom], [venom], [venom], [idle]]
    Foe: [[venom], [idle], [idle], [idle], [idle]]
---
game: autochess
title: "wordless_book: the toughest gains from its passives"
rounds: 1
left:
  relics: [wordless_book]
  pieces:
    - {name: Big, at: [2, 1], max_hp: 120, actives: [claw], passives: [hard_shell, thick_hide]}
    - {name: Small, at: [3, 0], actives: [claw], passives: [hard_shell]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# Two passives stand above the lent one: 3 + 2.
expect:
  damage: {Big: [5], Small: [3]}
---
game: autochess
title: "treasure_bowl: the front gains 3 max hp for each relic"
rounds: 1
left:
  relics: [treasure_bowl, trinket]
  pieces:
    - {name: One, at: [2, 1]}
    - {name: Two, at: [0, 0]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# With the trinket there are two: 100 + 2 x 3.
expect:
  max_hp: {One: 106, Two: 100, Foe: 100}
---
game: autochess
title: "immortal_peach: 1 more damage from round 5"
rounds: 6
left:
  relics: [immortal_peach]
  pieces:
    - {name: Cat, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 four times, then 3 + 1.
expect:
  damage: {Cat: [3, 3, 3, 3, 4, 4]}
---
game: autochess
title: "demon_mirror: the fastest marks the healthiest enemy"
rounds: 5
left:
  relics: [demon_mirror]
  pieces:
    - {name: Fast, at: [1, 1], speed: 9}
    - {name: Cat, at: [2, 1], actives: [claw]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
    - {name: Hurt, at: [4, 1], hp: 50}
# The mark adds 2 for four rounds. Head Start gives Fast one more action.
expect:
  damage: {Cat: [5, 5, 5, 5, 3]}
  actives: {Fast: [[mark_prey, idle], [idle], [idle], [idle], [idle]]}

game: autochess
title: "frost: one enemy in range loses a round, once"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [0, 1], speed: 5, actives: [frost]}
right:
  pieces:
    - {name: Near, at: [3, 1], actives: [{id: claw, terms: {range: 5}}]}
    - {name: Far, at: [5, 1], actives: [{id: claw, terms: {range: 5}}]}
# Near is 3 cells away and Far is 5.
expect:
  actives: {Mage: [[frost], [idle]], Near: [[frozen], [claw]], Far: [[claw], [claw]]}
---
game: autochess
title: "frozen: it takes every action of its round"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [2, 1], speed: 5, actives: [frost]}
right:
  pieces:
    - {name: Foe, at: [3, 1], action_points: 2, actives: [claw]}
# Only the second round's claws land: 100 - 2 x 3.
expect:
  actives: {Foe: [[frozen, frozen], [claw, claw]]}
  hp: {Mage: 94}
---
game: autochess
title: "icicle: the slow builds up and wears off"
rounds: 4
left:
  pieces:
    - {name: Mage, at: [0, 1], speed: 6, actives: [icicle]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 9}
# Foe starts the rounds at speed 9, 7, 5 and 3. Two slows outlast round 4: 9 - 2 x 2.
expect:
  damage: {Mage: [2, 2, 2, 2]}
  turns: {Mage: [[2], [2], [1], [1]]}
  speed: {Foe: 5}
---
game: autochess
title: "cold_snap: it freezes only the slow who have yet to act"
rounds: 3
left:
  pieces:
    - {name: Mage, at: [2, 1], speed: 9, actives: [cold_snap]}
right:
  pieces:
    - {name: Slow, at: [3, 1], speed: 4}
    - {name: Fast, at: [3, 0], speed: 5}
    - {name: Early, at: [3, 2], passives: [head_start]}
# Fast is above speed 4, and Early has acted. Rounds 2 and 3 are the cooldown.
expect:
  hp: {Slow: 98, Fast: 100, Early: 100}
  actives: {Slow: [[frozen], [idle], [idle]]}
---
game: autochess
title: "shatter: it needs a freeze and ends it"
rounds: 1
left:
  pieces:
    - {name: Mage, at: [2, 1], speed: 5, action_points: 3, actives: [shatter, frost]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# One hit of 7 thaws Foe, so the third action has no target.
expect:
  actives: {Mage: [[frost, shatter, idle]], Foe: [[claw]]}
  hp: {Foe: 93}
---
game: autochess
title: "deep_freeze: two rounds, and not on the frozen"
rounds: 3
left:
  pieces:
    - {name: First, at: [2, 1], speed: 9, actives: [deep_freeze]}
    - {name: Second, at: [3, 0], speed: 5, actives: [deep_freeze]}
right:
  pieces:
    - {name: Foe, at: [3, 1], actives: [claw]}
# Second finds Foe frozen in rounds 1 and 2, and takes its chance in round 3.
expect:
  actives:
    First: [[deep_freeze], [idle], [idle]]
    Second: [[idle], [idle], [deep_freeze]]
    Foe: [[frozen], [frozen], [frozen]]
  hp: {Foe: 96}
---
game: autochess
title: "blizzard: it freezes a pair and passes over a loner"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [1, 0], speed: 5, actives: [blizzard]}
right:
  pieces:
    - {name: Front, at: [4, 0]}
    - {name: Behind, at: [5, 0]}
    - {name: Alone, at: [3, 1]}
# Alone is in range but has no neighbor. Behind is out of range, beside Front.
expect:
  actives:
    Mage: [[blizzard], [idle]]
    Front: [[frozen], [idle]]
    Behind: [[frozen], [idle]]
    Alone: [[idle], [idle]]
---
game: autochess
title: "ice_cocoon: a shield at the price of a round"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [1, 1], speed: 5, actives: [ice_cocoon]}
    - {name: Low, at: [2, 1], hp: 40}
    - {name: Other, at: [1, 0], hp: 41}
right:
  pieces:
    - {name: Foe, at: [5, 1]}
# Low is at 40% and Other at 41%.
expect:
  shields: {Mage: [9]}
  shield: {Low: 9, Other: 0}
  actives: {Low: [[frozen], [idle]]}
---
game: autochess
title: "frostbite: only a frozen enemy takes 3"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [2, 1], actives: [{id: frost, terms: {duration: 2}}]}
    - {name: Biter, at: [0, 0], passives: [frostbite]}
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 5, actives: [{id: frost, terms: {range: 1}}]}
# Foe freezes Mage in round 1, and Mage freezes Foe in round 2.
expect:
  damage: {Biter: [3]}
  hp: {Mage: 100, Foe: 97}
---
game: autochess
title: "cold_shoulder: the first adjacent attacker freezes"
rounds: 3
left:
  pieces:
    - {name: Ice, at: [2, 1], passives: [cold_shoulder]}
right:
  pieces:
    - {name: Archer, at: [5, 1], speed: 9, actives: [{id: claw, terms: {range: 5}}]}
    - {name: Foe, at: [3, 1], speed: 5, action_points: 2, actives: [claw]}
# Archer hits first from 3 cells. Foe's freeze covers the rest of round 1 and round 2.
expect:
  actives: {Foe: [[claw, frozen], [frozen, frozen], [claw, claw]], Archer: [[claw], [claw], [claw]]}
---
game: autochess
title: "chill_aura: enemies within 3 cells lose 2 speed"
rounds: 2
left:
  pieces:
    - {name: Ice, at: [0, 1], passives: [chill_aura]}
right:
  pieces:
    - {name: Near, at: [3, 1], speed: 5}
    - {name: Far, at: [4, 1], speed: 5}
# Two settlements still make 5 - 2.
expect:
  speed: {Near: 3, Far: 5}
---
game: autochess
title: "ice_armor: three of four freezes pay"
rounds: 1
left:
  pieces:
    - {name: Mage, at: [2, 1], speed: 5, action_points: 4, actives: [{id: frost, terms: {uses: 4}}]}
    - {name: Ice, at: [0, 0], passives: [ice_armor]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 x 3 shield.
expect:
  actives: {Mage: [[frost, frost, frost, frost]]}
  shields: {Ice: [3, 3, 3]}
---
game: autochess
title: "thin_ice: attacks on the frozen deal 2 more"
rounds: 2
left:
  pieces:
    - {name: Mage, at: [1, 1], speed: 9, actives: [frost]}
    - {name: Cat, at: [2, 1], speed: 5, actives: [claw]}
    - {name: Ice, at: [0, 0], passives: [thin_ice]}
right:
  pieces:
    - {name: Foe, at: [3, 1]}
# 3 + 2 while Foe is frozen, and 3 after.
expect:
  damage: {Cat: [5, 3]}
---
game: autochess
title: "black_ice: moving before acting freezes"
rounds: 1
left:
  pieces:
    - {name: Ice, at: [0, 0], passives: [black_ice]}
    - {name: Ram, at: [2, 0], speed: 7, actives: [headbutt]}
    - {name: Goat, at: [2, 2], speed: 5, actives: [headbutt]}
right:
  pieces:
    - {name: Early, at: [3, 0], speed: 9}
    - {name: Late, at: [3, 2]}
# Early has acted when it is pushed, and Late has not.
expect:
  actives: {Late: [[frozen]]}
  at: {Early: [4, 0], Late: [4, 2]}
---
game: autochess
title: "frost together: slow, freeze and shatter a fast enemy"
rounds: 1
left:
  pieces:
    - name: Mage
      at: [2, 1]
      speed: 9
      action_points: 3
      actives: [shatter, cold_snap, icicle]
      passives: [frostbite, thin_ice]
right:
  pieces:
    - {name: Foe, at: [3, 1], speed: 6}
# Icicle takes speed 6 to 4 for Cold Snap. Frostbite adds 3, and Thin Ice makes Shatter 7 + 2.
expect:
  actives: {Mage: [[icicle, cold_snap, shatter]]}
  damage: {Mage: [2, 2, 3, 9]}
  hp: {Foe: 84}
---
game: autochess
title: "ice_lance: it runs through its row"
rounds: 1
left:
  pieces:
    - {name: Seal, at: [0, 1], actives: [ice_lance]}
right:
  pieces:
    - {name: Front, at: [3, 1]}
    - {name: Back, at: [5, 1]}
    - {name: Aside, at: [3, 0]}
# Aside is in another row.
expect:
  hp: {Front: 97, Back: 97, Aside: 100}
---
game: autochess
title: "cold_stare: it trades its action for the hardest hitter's"
rounds: 1
left:
  pieces:
    - {name: Cat, at: [2, 1], speed: 5, actives: [cold_stare]}
right:
  pieces:
    - {name: Weak, at: [3, 1], actives: [rend]}
    - {name: Strong, at: [4, 1], actives: [fireball]}
# Fireball's 3 is more than Rend's 2.
expect:
  actives: {Weak: [[rend]], Strong: [[frozen]]}

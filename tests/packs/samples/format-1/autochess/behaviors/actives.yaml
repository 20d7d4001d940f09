old_jab:
  kind: active
  name: {en: Old Jab, zh: 旧刺}
  icon: 👊
  tags: attack
  family: old_moss
  terms: {range: 1, damage: 4}
  steps: [{damage: damage}]

old_volley:
  kind: active
  name: Volley
  tags: [attack]
  if: {not: felled}
  target: {side: enemies, pick: random, where: [{count: distance, at_most: distance}]}
  terms: {damage: 2, bonus: 1, interval: 2, old_luck: 1, radius: 1, distance: 5, targets: 2, cooldown: 2}
  steps:
    - damage: {amount: damage, plus: bonus, per: hp_lost, every: interval, plus_if: hurt, of: self, pierces: true}
    - damage:
        amount: old_luck
        each: {side: enemies, within: radius, where: {is: hurt}, around: target}
        if_self: [{count: {pieces: {side: other_allies, within: distance, where: [hurt]}}, at_least: bonus}]
        if_target: {holds: old_moss}

old_mend:
  kind: active
  target: {side: allies, pick: lowest_hp, where: hurt}
  terms: {heal: 3, shield: 2, uses: 1}
  uses_per: round
  steps:
    - heal: heal
    - shield: {amount: shield, per: {held: old_moss}, to: target}
    - cleanse: bane

old_dance:
  kind: active
  target: {pick: highest_hp}
  terms: {cells: 2, uses: 1}
  vanishes: true
  steps:
    - leap
    - push: cells
    - pull: {cells: cells}
    - swap:
    - move: {way: away, cells: cells, to: self}

old_walk:
  kind: active
  target: self
  steps: [{move: toward}]

old_brood:
  kind: active
  target: self
  terms: {count: 2, health: 3, bonus: 1, interval: 1, uses: 1}
  steps:
    - summon:
        piece: old_sprout
        count: count
        hp: {amount: health, plus: bonus, per: {name: round}, every: interval, plus_if: {not: hurt}, of: self}

old_hex:
  kind: active
  once_each: true
  terms: {potency: 2, duration: 2}
  steps:
    - buff: {behavior: old_rot, with: {damage: potency}, rounds: duration}
    - control: old_daze
    - trigger: old_moss
    - cleanse: {family: old_ward}
    - cleanse: {type: boon}

old_trick:
  kind: active
  terms: {damage: 1, duration: 1, uses: 1}
  steps:
    - copy: {entry: first_attack, way: learn, at: back, rounds: duration, one_use: true}
    - insert: {behavior: old_jab, with: {damage: damage}, at: front, rounds: duration, one_use: true}
    - replace: {behavior: old_walk, entry: {family: old_moss}}
    - reorder: {entry: {rule: last}, at: top}

old_haste:
  kind: active
  terms: {actions: 1, uses: 1}
  steps:
    - grant: {actions: actions, at: back, to: self}
    - steal
    - delay

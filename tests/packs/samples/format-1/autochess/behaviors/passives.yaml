old_edge:
  kind: passive
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: all_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

old_anthem:
  kind: passive
  when: [battle_start, round_end]
  target: {side: allies, pick: all}
  terms: {factor: 2, penalty: 1, duration: 2}
  steps:
    - modify: {scope: {family: old_moss}, field: damage, times: factor, mode: maintain, lasts: duration}
    - modify: {scope: {name: piece}, field: speed, subtract: penalty, mode: accumulate, lasts: battle}

old_bark:
  kind: passive
  when: targeted
  watch: {who: allies, within: radius, where: {not: shielded}, tag: attack, family: old_moss}
  target: subject
  terms: {armor: 1, radius: 2}
  steps:
    - adjust: {field: damage, subtract: armor}

old_grudge:
  kind: passive
  when: damaged
  target: other
  terms: {duration: 1}
  steps:
    - buff: {behavior: old_lure, rounds: duration}

old_rot:
  kind: buff
  type: bane
  family: old_moss
  stacks: true
  when: round_end
  target: self
  terms: {damage: 1}
  steps: [{damage: damage}]

old_daze:
  kind: buff
  type: control
  target: self
  lasts: duration
  terms: {duration: 1}
  steps: [wait]

old_lure:
  kind: buff
  type: boon
  family: old_ward
  prefers: {side: giver, where: {not: felled}}

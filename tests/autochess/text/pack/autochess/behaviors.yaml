# Recipes that between them use every verb and every shape of argument.
t_burst:
  kind: active
  tags: [attack]
  target: {pick: lowest_hp, where: [hurt, {not: shielded}]}
  terms: {range: 3, damage: 4, bonus: 1, count: 2, cooldown: 2}
  steps:
    - damage: {amount: damage, pierces: true, plus: bonus, per: {held: poison}, every: count}
    - damage: {amount: bonus, each: {side: enemies, within: bonus}}
    - heal: {to: self, per: dealt, if_target: felled}
t_volley:
  kind: active
  terms: {targets: 2, count: 2, shield: 3, uses: 2}
  vanishes: true
  steps:
    - push: count
    - delay: {if_target: cornered}
    - pull: count
    - shield: {to: self, amount: shield, if_target: in_row}
t_dive:
  kind: active
  if: [{count: hp_percent, at_most: count}, {not: moved}, {count: round, at_least: bonus}]
  target: {pick: highest_hp}
  terms: {count: 50, bonus: 2}
  steps: [leap, swap, {move: {way: away, cells: bonus, to: self}}]
t_brood:
  kind: passive
  when: died
  target: self
  terms: {count: 2, bonus: 3}
  steps:
    - summon: {piece: octopus, count: count, hp: {plus: bonus, per: fallen_allies}}
t_plague:
  kind: active
  terms: {range: 2, damage: 1}
  steps:
    - buff: {behavior: poison, with: {damage: {amount: damage, per: banes}}}
    - trigger: poison
    - cleanse: boon
    - cleanse: {to: self, family: freeze}
t_tutor:
  kind: passive
  when: round_start
  target: other_allies
  terms: {duration: 2}
  steps:
    - copy: {entry: {family: claw}, way: teach, rounds: duration, one_use: true}
    - reorder: {entry: last, at: top}
    - grant: {at: back}
t_mimic:
  kind: active
  steps:
    - copy: {entry: first_attack, way: learn, at: back}
    - insert: {to: self, behavior: spikes}
t_guard:
  kind: passive
  when: targeted
  watch: {who: other_allies, within: range, tag: attack, where: hurt}
  target: self
  terms: {range: 1, bonus: 2}
  steps:
    - adjust: {field: damage, subtract: bonus}
t_thorns:
  kind: passive
  when: damaged
  watch: {tag: attack, family: claw}
  target: other
  terms: {range: 1, count: 2}
  steps:
    - damage: {per: event_amount, every: count}
t_rally:
  kind: passive
  when: [killed, shield_broken]
  target: self
  terms: {bonus: 1, duration: 2, range: 2}
  steps:
    - modify: {each: {side: allies, around: self, within: range}, scope: piece, field: speed, add: bonus, mode: accumulate, lasts: duration}
    - grant
t_bloodlust:
  kind: buff
  type: boon
  prefers: {where: [{count: {pieces: {side: enemies, within: range}}, at_most: count}]}
  terms: {range: 1, count: 0}
t_tithe:
  kind: buff
  type: bane
  when: moved
  target: giver
  terms: {heal: 1}
  steps:
    - heal: heal
t_snare:
  kind: active
  terms: {duration: 1, uses: 1}
  steps:
    - control: {behavior: t_dazed, rounds: duration}
    - steal
    - replace: {entry: first, behavior: t_mimic}
t_dazed:
  kind: buff
  type: control
  target: self
  steps: [wait]
t_hone:
  kind: passive
  target: {side: allies, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: maintain, lasts: source}

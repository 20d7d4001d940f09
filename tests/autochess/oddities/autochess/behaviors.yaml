# Recipes made to strain the engine. Between them they use every verb.
t_reflect: {kind: passive, when: damaged, target: other, terms: {damage: 1}, steps: [damage: damage]}
t_blast:
  {kind: active, tags: [attack], target: {side: everyone, pick: all}, terms: {damage: 5}, steps: [damage: damage]}
t_sweep:
  {kind: active, tags: [attack], target: {pick: all}, terms: {damage: 5}, steps: [damage: damage]}
t_last_scratch:
  {kind: passive, when: died, family: claw, target: {pick: all}, terms: {damage: 3}, steps: [damage: damage]}
t_mourn:
  {kind: passive, when: died, watch: other_allies, target: self, terms: {shield: 1}, steps: [shield: shield]}
t_reborn: {kind: passive, when: died, target: self, steps: [summon: t_phoenix]}
t_hatch: {kind: passive, when: died, target: self, steps: [summon: t_imp]}
t_cull: {kind: passive, when: summoned, watch: enemies, target: subject, terms: {damage: 9}, steps: [damage: damage]}
t_call: {kind: active, target: self, steps: [summon: t_imp]}
t_kamikaze:
  kind: active
  terms: {damage: 50, heal: 5}
  steps: [damage: {amount: damage, to: self}, damage: damage, heal: {amount: heal, to: self}, push, swap]
t_again: {kind: active, target: self, steps: [grant]}
t_huge:
  kind: passive
  target: self
  terms: {factor: 1000000}
  steps:
    - modify: {scope: all_attacks, field: damage, times: factor, mode: accumulate, lasts: battle}
t_double_twice:
  kind: passive
  target: self
  terms: {factor: 2}
  steps:
    - modify: {scope: first_attack, field: damage, times: factor, mode: accumulate, lasts: battle}
    - modify: {scope: all_attacks, field: damage, times: factor, mode: maintain, lasts: source}
t_rage:
  kind: passive
  target: self
  terms: {bonus: 1, duration: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: duration}
t_bulk:
  kind: passive
  if: [hurt]
  target: {side: allies, pick: all}
  terms: {bonus: 3}
  steps:
    - modify: {scope: piece, field: max_hp, add: bonus, mode: maintain, lasts: source}
    - modify: {scope: piece, field: speed, subtract: bonus, mode: accumulate, lasts: battle}
t_armor:
  kind: passive
  when: targeted
  watch: {tag: attack}
  target: self
  terms: {bonus: 2}
  steps: [adjust: {field: damage, subtract: bonus}]
t_pounce: {kind: active, terms: {damage: 2}, steps: [leap, damage: damage, delay]}
t_flee: {kind: passive, when: moved, watch: enemies, target: self, steps: [move: away]}
t_trade: {kind: active, target: others, terms: {uses: 2}, vanishes: true, steps: [swap]}
t_mimic: {kind: passive, terms: {duration: 2}, steps: [copy: {entry: first, way: learn, rounds: duration}]}
t_shuffle: {kind: passive, when: hit, target: other, steps: [reorder: {entry: last, at: front}]}
t_purge: {kind: passive, when: round_start, target: everyone, steps: [cleanse: boon, cleanse: bane]}
t_fester: {kind: active, steps: [trigger: poison]}
t_plague: {kind: passive, target: {pick: all}, steps: [buff: poison]}
t_hoard: {kind: passive, target: self, steps: [insert: t_hoard]}

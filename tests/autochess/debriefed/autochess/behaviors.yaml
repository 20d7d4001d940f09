d_jab: {name: {en: Jab, zh: 刺}, kind: active, tags: [attack], terms: {damage: 3, range: 1}, steps: [damage: damage]}
d_mend: {kind: active, if: [hurt], target: self, terms: {heal: 2}, steps: [heal: heal]}
d_infect: {kind: active, tags: [attack], steps: [buff: d_rot]}
d_bite: {kind: active, tags: [attack], terms: {damage: 1}, steps: [damage: damage, buff: d_rot]}
d_call: {kind: active, target: self, terms: {uses: 1}, steps: [summon: d_imp]}
d_rot:
  {name: {en: Rot, zh: 腐}, kind: buff, type: bane, when: round_end, target: self, terms: {damage: 4}, steps: [damage: damage]}
d_hide: {kind: passive, when: before_damage, watch: {tag: attack}, target: self, terms: {bonus: 1},
  steps: [adjust: {field: damage, subtract: bonus}]}
d_teach: {name: {en: Teach, zh: 教}, kind: passive, when: battle_start, target: self, steps: [insert: d_jab]}
d_ward: {kind: passive, when: battle_start, target: self, terms: {shield: 5}, steps: [shield: shield]}
d_thorns: {kind: passive, when: damaged, if: [shielded], target: other, terms: {damage: 1}, steps: [damage: damage]}
d_wages: {kind: passive, when: day_start, target: self, terms: {gold: 1}, steps: [gold: gold]}
d_whet:
  name: {en: Whet, zh: 磨}
  kind: passive
  target: self
  terms: {bonus: 1}
  steps: [modify: {scope: all_attacks, field: damage, add: bonus, mode: maintain, lasts: source}]
d_double:
  name: {en: Double, zh: 倍}
  kind: passive
  target: self
  terms: {factor: 2}
  steps: [modify: {scope: all_attacks, field: damage, times: factor, mode: maintain, lasts: source}]

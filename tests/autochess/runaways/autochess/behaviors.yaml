# A Buff that gives all allies 1 max hp, passes itself on, and is then gone.
blessing:
  kind: buff
  type: boon
  stacks: true
  when: [round_start, buffed]
  target: {side: allies, pick: all}
  terms: {bonus: 1, uses: 1}
  vanishes: true
  steps:
    - modify: {scope: piece, field: max_hp, add: bonus, mode: accumulate, lasts: battle}
    - buff: blessing
bless: {kind: passive, when: round_start, target: self, steps: [{buff: blessing}]}
# A stacking Buff that strengthens its own family on all allies, and passes itself on.
chorus:
  kind: buff
  type: boon
  family: relay
  stacks: true
  when: round_start
  target: {side: allies, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: {family: relay}, field: bonus, add: bonus, mode: accumulate, lasts: battle}
    - buff: chorus
sing: {kind: passive, when: battle_start, target: {side: allies, pick: all}, steps: [{buff: chorus}]}
# Each crowd asks about another, so one question has 17 to the 7th parts.
rumour:
  kind: passive
  target: self
  terms: {count: 0, shield: 1}
  if: {count: {pieces: {side: others, where: {count: {pieces: {side: others, where:
    {count: {pieces: {side: others, where: {count: {pieces: {side: others, where:
    {count: {pieces: {side: others, where: {count: {pieces: {side: others, where:
    {count: {pieces: others}, at_least: count}
    }}, at_least: count}}}, at_least: count}}}, at_least: count}}}, at_least: count}
    }}, at_least: count}}}, at_least: count}
  steps: [shield: shield]

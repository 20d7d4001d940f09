# Recipes of no family, which any team can use.
approach:
  kind: active
  name: {en: Approach, zh: 靠近}
  icon: 👣
  target: self
  steps:
    - move: toward

fireball:
  kind: active
  name: {en: Fireball, zh: 火球}
  icon: 🔥
  tags: [attack]
  terms: {range: 3, damage: 3}
  steps:
    - damage: damage

hook:
  kind: active
  name: {en: Hook, zh: 钩拽}
  icon: 🪝
  tags: [attack]
  terms: {range: 3, damage: 2}
  steps:
    - damage: damage
    - pull

relic_gaze:
  kind: active
  name: {en: Relic Gaze, zh: 看法宝}
  icon: 🔮
  tags: [attack]
  terms: {range: 3, damage: 1}
  steps:
    - damage: {amount: damage, per: relics}

momentum:
  kind: active
  name: {en: Momentum, zh: 越战越勇}
  icon: 📈
  tags: [attack]
  terms: {range: 1, damage: 1, bonus: 1}
  steps:
    - damage: damage
    - modify: {to: self, scope: this_behavior, field: damage, add: bonus, mode: accumulate, lasts: battle}

frost:
  kind: active
  name: {en: Frost, zh: 冰冻}
  icon: ❄️
  terms: {range: 3, duration: 1, uses: 1}
  steps:
    - control: {behavior: frozen, rounds: duration}

frozen:
  kind: buff
  type: control
  name: {en: Frozen, zh: 冻结}
  icon: 🧊
  family: freeze
  lasts: duration
  target: self
  terms: {duration: 1}
  steps:
    - wait

venom:
  kind: active
  name: {en: Venom, zh: 下毒}
  icon: 🧪
  terms: {range: 1, duration: 2, uses: 1}
  steps:
    - buff: {behavior: poison, rounds: duration}

poison:
  kind: buff
  type: bane
  name: {en: Poison, zh: 中毒}
  icon: ☠️
  family: poison
  stacks: true
  lasts: duration
  when: round_end
  target: self
  terms: {damage: 1, duration: 2}
  steps:
    - damage: damage

snatch:
  kind: active
  name: {en: Snatch, zh: 抢先}
  icon: 🫴
  terms: {range: 3, uses: 1}
  steps:
    - steal

provoke:
  kind: active
  name: {en: Provoke, zh: 挑衅}
  icon: 😝
  terms: {range: 3, duration: 2, uses: 1}
  steps:
    - buff: {behavior: provoked, rounds: duration}

provoked:
  kind: buff
  type: bane
  name: {en: Provoked, zh: 被挑衅}
  icon: 😡
  stacks: true
  lasts: duration
  prefers: giver
  terms: {duration: 2}

relay:
  kind: passive
  name: {en: Relay, zh: 接力}
  icon: 🏃
  family: relay
  when: first_action
  target: {side: other_allies, pick: all, where: [{holds: relay}, {not: acted}]}
  terms: {factor: 2, duration: 1}
  steps:
    - modify: {scope: first_attack, field: damage, times: factor, mode: maintain, lasts: duration}

quench:
  kind: passive
  name: {en: Quench, zh: 淬火}
  icon: ⚒️
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: strictly_first, field: damage, add: bonus, mode: maintain, lasts: source}

whetstone:
  kind: passive
  name: {en: Whetstone, zh: 磨刀石}
  icon: 🪨
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: maintain, lasts: source}

drill:
  kind: passive
  name: {en: Drill, zh: 操练}
  icon: 🥋
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

war_cry:
  kind: passive
  name: {en: War Cry, zh: 战吼}
  icon: 📣
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: all_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

spikes:
  kind: passive
  name: {en: Spikes, zh: 尖刺}
  icon: 🌵
  tags: [attack]
  terms: {range: 1, damage: 1}
  steps:
    - damage: damage

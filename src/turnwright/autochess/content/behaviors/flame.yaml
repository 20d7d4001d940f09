# Burning does not stack, but it bites at every action and can be set off again.
fireball:
  kind: active
  name: {en: Fireball, zh: 火球}
  icon: 🔥
  tags: [attack]
  family: flame
  terms: {range: 3, damage: 3}
  steps:
    - damage: damage

ignite:
  kind: active
  name: {en: Ignite, zh: 点火}
  icon: 🪔
  tags: [attack]
  family: flame
  target: {where: [{not: {holds: burn}}]}
  terms: {range: 3, damage: 1, duration: 2, cooldown: 2}
  steps:
    - damage: damage
    - buff: {behavior: burning, rounds: duration}

burning:
  kind: buff
  type: bane
  name: {en: Burning, zh: 灼烧}
  icon: 🥵
  family: burn
  lasts: duration
  target: self
  terms: {damage: 2, duration: 2}
  steps:
    - damage: damage

fire_breath:
  kind: active
  name: {en: Fire Breath, zh: 三昧真火}
  icon: 🌋
  tags: [attack]
  family: flame
  target: {pick: all, where: [in_row]}
  terms: {range: 3, damage: 2, duration: 2, cooldown: 3}
  steps:
    - damage: damage
    - buff: {behavior: burning, rounds: duration}

fireworks:
  kind: active
  name: {en: Fireworks, zh: 烟花}
  icon: 🎆
  tags: [attack]
  family: flame
  terms: {range: 4, damage: 3, splash: 2, radius: 1, cooldown: 3}
  steps:
    - damage: damage
    - damage: {amount: splash, each: {side: enemies, within: radius}}

fan_flames:
  kind: active
  name: {en: Fan the Flames, zh: 煽风点火}
  icon: 🪁
  family: flame
  target: {pick: all, where: [{holds: burn}]}
  terms: {duration: 3, cooldown: 3}
  steps:
    - trigger: burn
    - buff: {behavior: burning, rounds: duration}

chant:
  kind: active
  name: {en: Chant, zh: 念咒}
  icon: 🙏
  family: flame
  target: self
  terms: {damage: 7, cooldown: 4}
  steps:
    - wait
    - insert: {behavior: fireball, with: {damage: damage}, one_use: true}

sparks:
  kind: active
  name: {en: Sparks, zh: 天女散花}
  icon: ✨
  tags: [attack]
  family: flame
  if: [{count: {pieces: {side: enemies, within: range}}, at_least: count}]
  terms: {range: 3, count: 2, targets: 3, damage: 2, cooldown: 3}
  steps:
    - damage: damage

kindling:
  kind: passive
  name: {en: Kindling, zh: 众人拾柴}
  icon: 🍂
  family: flame
  when: buffed
  watch: {who: enemies, family: burn}
  target: self
  terms: {bonus: 1, uses: 3}
  steps:
    - modify: {scope: {family: flame}, field: damage, add: bonus, mode: accumulate, lasts: battle}

ember_coat:
  kind: passive
  name: {en: Ember Coat, zh: 烫手山芋}
  icon: 🍠
  family: flame
  when: round_start
  target: {pick: all}
  terms: {range: 1, duration: 1}
  steps:
    - buff: {behavior: burning, rounds: duration}

rebirth:
  kind: passive
  name: {en: Rebirth, zh: 涅槃}
  icon: 🌅
  family: flame
  when: died
  target: self
  terms: {radius: 2, duration: 2}
  steps:
    - summon: fledgling
    - buff: {behavior: burning, rounds: duration, each: {side: enemies, within: radius}}

add_oil:
  kind: passive
  name: {en: Add Oil, zh: 火上浇油}
  icon: 🛢️
  family: flame
  when: used
  watch: {who: allies, tag: attack}
  target: other
  terms: {cooldown: 1}
  steps:
    - trigger: burn

thermal_shock:
  kind: passive
  name: {en: Thermal Shock, zh: 冰火两重天}
  icon: ♨️
  family: flame
  when: before_use
  watch: {who: allies, family: flame}
  target: {side: other, where: [{holds: freeze}]}
  terms: {factor: 2, cooldown: 1}
  steps:
    - adjust: {field: damage, times: factor}

flame_wave:
  kind: active
  name: {en: Flame Wave, zh: 火浪}
  icon: 🔆
  tags: [attack]
  family: flame
  terms: {range: 3, damage: 2, radius: 1, uses: 4}
  steps:
    - damage: damage
    - damage: {amount: damage, each: {side: enemies, within: radius}}

# A freeze ends with the round, so speed decides who can make use of it.
frost:
  kind: active
  name: {en: Frost, zh: 冰冻}
  icon: ❄️
  family: frost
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

icicle:
  kind: active
  name: {en: Icicle, zh: 冰锥}
  icon: 💧
  tags: [attack]
  family: frost
  target: enemies
  terms: {range: 3, damage: 2, penalty: 2, duration: 3}
  steps:
    - damage: damage
    - modify: {scope: piece, field: speed, subtract: penalty, mode: accumulate, lasts: duration}

cold_snap:
  kind: active
  name: {en: Cold Snap, zh: 倒春寒}
  icon: 🥶
  tags: [attack]
  family: frost
  target: {where: [{count: speed, at_most: threshold}, {not: acted}]}
  terms: {range: 3, threshold: 4, damage: 2, duration: 1, cooldown: 3}
  steps:
    - damage: damage
    - control: {behavior: frozen, rounds: duration}

shatter:
  kind: active
  name: {en: Shatter, zh: 破冰}
  icon: 🔨
  tags: [attack]
  family: frost
  target: {where: [{holds: freeze}]}
  terms: {range: 2, damage: 7}
  steps:
    - damage: damage
    - cleanse: {family: freeze}

deep_freeze:
  kind: active
  name: {en: Deep Freeze, zh: 冰冻三尺}
  icon: 🌨️
  tags: [attack]
  family: frost
  target: {where: [{not: {holds: freeze}}]}
  terms: {range: 1, damage: 2, duration: 2, cooldown: 5}
  steps:
    - damage: damage
    - control: {behavior: frozen, rounds: duration}

blizzard:
  kind: active
  name: {en: Blizzard, zh: 六月飞雪}
  icon: 🌬️
  family: frost
  target: {where: [{not: acted}, {count: {pieces: {side: enemies, within: radius}}, at_least: count}]}
  terms: {range: 3, radius: 1, count: 1, duration: 1, uses: 1}
  steps:
    - control: {behavior: frozen, rounds: duration}
    - control: {behavior: frozen, rounds: duration, each: {side: enemies, within: radius}}

ice_cocoon:
  kind: active
  name: {en: Ice Cocoon, zh: 冰茧}
  icon: 🍧
  family: frost
  target: {side: allies, pick: lowest_hp, where: [{count: hp_percent, at_most: threshold}]}
  terms: {range: 3, threshold: 40, shield: 9, duration: 1, uses: 1}
  steps:
    - shield: shield
    - control: {behavior: frozen, rounds: duration}

frostbite:
  kind: passive
  name: {en: Frostbite, zh: 冻疮}
  icon: 🧤
  family: frost
  when: buffed
  watch: {who: enemies, family: freeze}
  target: subject
  terms: {damage: 3}
  steps:
    - damage: damage

cold_shoulder:
  kind: passive
  name: {en: Cold Shoulder, zh: 冷若冰霜}
  icon: 😒
  family: frost
  when: damaged
  watch: {tag: attack}
  target: other
  terms: {range: 1, duration: 2, uses: 1}
  steps:
    - control: {behavior: frozen, rounds: duration}

chill_aura:
  kind: passive
  name: {en: Chill Aura, zh: 寒气逼人}
  icon: 🌡️
  family: frost
  target: {pick: all}
  terms: {range: 3, penalty: 2}
  steps:
    - modify: {scope: piece, field: speed, subtract: penalty, mode: maintain, lasts: source}

ice_armor:
  kind: passive
  name: {en: Ice Armor, zh: 凝霜成甲}
  icon: 🧥
  family: frost
  when: buffed
  watch: {who: everyone, family: freeze}
  target: self
  terms: {shield: 3, uses: 3}
  steps:
    - shield: shield

thin_ice:
  kind: passive
  name: {en: Thin Ice, zh: 雪上加霜}
  icon: ⛸️
  family: frost
  when: targeted
  watch: {who: enemies, tag: attack, where: [{holds: freeze}]}
  target: self
  terms: {bonus: 2}
  steps:
    - adjust: {field: damage, add: bonus}

black_ice:
  kind: passive
  name: {en: Black Ice, zh: 溜冰}
  icon: 🛷
  family: frost
  when: moved
  watch: {who: enemies, where: [{not: acted}]}
  target: subject
  terms: {duration: 1, cooldown: 3}
  steps:
    - control: {behavior: frozen, rounds: duration}

ice_lance:
  kind: active
  name: {en: Ice Lance, zh: 冰枪}
  icon: 🔱
  tags: [attack]
  family: frost
  target: {pick: all, where: [in_row]}
  terms: {range: 5, damage: 3, uses: 3}
  steps:
    - damage: damage

cold_stare:
  kind: active
  name: {en: Cold Stare, zh: 冷眼}
  icon: 😑
  family: frost
  target: {pick: most, by: {term: damage}, where: [{not: acted}]}
  terms: {range: 3, duration: 1, uses: 3}
  steps:
    - control: {behavior: frozen, rounds: duration}

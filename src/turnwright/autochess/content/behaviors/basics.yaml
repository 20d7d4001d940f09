# Recipes of no family, which any team can use.
approach:
  kind: active
  name: {en: Approach, zh: 靠近}
  icon: 👣
  target: self
  steps:
    - move: toward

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
  icon: 🔪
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

snipe:
  kind: active
  name: {en: Snipe, zh: 百步穿杨}
  icon: 🏹
  tags: [attack]
  target: {where: [{count: distance, at_least: distance}]}
  terms: {range: 5, distance: 3, damage: 4, cooldown: 2}
  steps:
    - damage: damage

finisher:
  kind: active
  name: {en: Finisher, zh: 补刀}
  icon: 🗡️
  tags: [attack]
  target: {pick: lowest_hp, where: [{count: hp_percent, at_most: threshold}]}
  terms: {range: 2, threshold: 35, damage: 5, cooldown: 1}
  steps:
    - damage: damage

herbal_tea:
  kind: active
  name: {en: Herbal Tea, zh: 凉茶}
  icon: 🍵
  target: {side: allies, pick: lowest_hp, where: [{count: hp_percent, at_most: threshold}]}
  terms: {range: 3, threshold: 60, heal: 5, uses: 2}
  steps:
    - heal: heal
    - cleanse: bane

mark_prey:
  kind: active
  name: {en: Mark Prey, zh: 照妖}
  icon: 🎯
  target: {pick: highest_hp}
  terms: {range: 4, duration: 3, cooldown: 4}
  steps:
    - buff: {behavior: marked, rounds: duration}
    - cleanse: boon

marked:
  kind: buff
  type: bane
  name: {en: Marked, zh: 现形}
  icon: 🔍
  lasts: duration
  when: targeted
  watch: {tag: attack}
  target: self
  terms: {bonus: 2, duration: 3}
  steps:
    - adjust: {field: damage, add: bonus}

back_off:
  kind: active
  name: {en: Back Off, zh: 走为上}
  icon: 💨
  if: [{count: enemy_distance, at_most: distance}]
  target: self
  terms: {distance: 1, cells: 2, actions: 1, cooldown: 3}
  steps:
    - move: {way: away, cells: cells}
    - grant: actions

hunter_eye:
  kind: passive
  name: {en: Hunter's Eye, zh: 专挑软柿子}
  icon: 👁️
  when: battle_start
  target: self
  terms: {threshold: 50}
  steps:
    - buff: {behavior: hunting, with: {threshold: threshold}}

hunting:
  kind: buff
  type: boon
  name: {en: Hunting, zh: 追猎}
  icon: 👀
  prefers: {where: [{count: hp_percent, at_most: threshold}]}
  terms: {threshold: 50}

far_sight:
  kind: passive
  name: {en: Far Sight, zh: 千里眼}
  icon: 🔭
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: range, add: bonus, mode: maintain, lasts: source}

late_bloomer:
  kind: passive
  name: {en: Late Bloomer, zh: 大器晚成}
  icon: 🌺
  if: [{count: round, at_least: round}]
  target: self
  terms: {round: 5, bonus: 3}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

ambush:
  kind: passive
  name: {en: Ambush, zh: 神出鬼没}
  icon: 👻
  when: first_action
  target: {pick: lowest_hp}
  terms: {uses: 1}
  steps:
    - leap

treasure_glow:
  kind: passive
  name: {en: Treasure Glow, zh: 珠光宝气}
  icon: 💎
  when: battle_start
  target: self
  terms: {growth: 3}
  steps:
    - modify: {scope: piece, field: max_hp, add: {plus: growth, per: relics}, mode: maintain, lasts: battle}

spring_rain:
  kind: passive
  name: {en: Spring Rain, zh: 及时雨}
  icon: 🌦️
  when: damaged
  watch: {who: allies, where: [{count: hp_percent, at_most: threshold}]}
  target: subject
  once_each: true
  terms: {threshold: 50, heal: 2, duration: 3, uses: 2}
  steps:
    - buff: {behavior: mending, rounds: duration, with: {heal: heal}}

mending:
  kind: buff
  type: boon
  name: {en: Mending, zh: 回春}
  icon: 🌱
  lasts: duration
  when: round_end
  target: self
  terms: {heal: 2, duration: 3}
  steps:
    - heal: heal

pebble:
  kind: active
  name: {en: Pebble, zh: 飞石}
  icon: 🥌
  tags: [attack]
  terms: {range: 3, damage: 2, uses: 4}
  steps:
    - damage: damage

lob:
  kind: active
  name: {en: Lob, zh: 抛射}
  icon: ☄️
  tags: [attack]
  target: {pick: farthest}
  terms: {range: 6, damage: 3, uses: 2}
  steps:
    - damage: damage

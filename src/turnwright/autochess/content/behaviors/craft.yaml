# These read and rewrite the lists themselves.
mimic:
  kind: active
  name: {en: Mimic, zh: 照猫画虎}
  icon: 🎨
  family: craft
  terms: {range: 3, duration: 2, actions: 1, cooldown: 3}
  steps:
    - copy: {entry: first_attack, way: learn, rounds: duration, one_use: true}
    - grant: {actions: actions, to: self}

tutor:
  kind: active
  name: {en: Tutor, zh: 手把手}
  icon: 🎓
  family: craft
  target: {side: other_allies, where: [{count: enemy_distance, at_most: distance}]}
  terms: {range: 2, distance: 2, duration: 2, actions: 1, cooldown: 3}
  steps:
    - copy: {entry: first_attack, way: teach, rounds: duration, one_use: true}
    - grant: actions

muddle:
  kind: active
  name: {en: Muddle, zh: 迷魂汤}
  icon: 🥣
  tags: [attack]
  family: craft
  terms: {range: 3, damage: 3, cooldown: 3}
  steps:
    - damage: damage
    - reorder: {entry: first_attack, at: back}

defang:
  kind: active
  name: {en: Defang, zh: 虎口拔牙}
  icon: 🔧
  family: craft
  target: {pick: highest_hp, where: [{count: hp_percent, at_most: threshold}]}
  terms: {range: 2, threshold: 60, uses: 1}
  steps:
    - replace: {entry: first_attack, behavior: rend}

trump_card:
  kind: active
  name: {en: Trump Card, zh: 压箱底}
  icon: 🃏
  tags: [attack]
  family: craft
  terms: {range: 2, damage: 2, bonus: 2, cooldown: 3}
  steps:
    - damage: {amount: damage, plus: bonus, per: entries_above}

cartwheel:
  kind: active
  name: {en: Cartwheel, zh: 翻跟头}
  icon: 🤸
  tags: [attack]
  family: craft
  terms: {range: 1, damage: 4, cooldown: 1}
  steps:
    - damage: damage
    - reorder: {to: self, entry: first_attack, at: back}

true_form:
  kind: active
  name: {en: True Form, zh: 现原形}
  icon: 🌕
  family: craft
  if: [{count: hp_percent, at_most: threshold}]
  target: self
  vanishes: true
  terms: {threshold: 50, damage: 6, shield: 4, uses: 1}
  steps:
    - replace: {entry: first_attack, behavior: claw, with: {damage: damage}}
    - shield: shield

quick_study:
  kind: passive
  name: {en: Quick Study, zh: 偷师}
  icon: 📝
  family: craft
  when: damaged
  watch: {tag: attack}
  target: other
  terms: {duration: 2, cooldown: 3}
  steps:
    - copy: {entry: first_attack, way: learn, rounds: duration, one_use: true}

heirloom:
  kind: passive
  name: {en: Heirloom, zh: 衣钵相传}
  icon: 📜
  family: craft
  when: died
  target: {side: other_allies, pick: highest_hp}
  steps:
    - copy: {entry: first_attack, way: teach}

fickle:
  kind: passive
  name: {en: Fickle, zh: 朝三暮四}
  icon: 🔀
  family: craft
  when: used
  watch: {tag: attack}
  target: self
  terms: {bonus: 2, cooldown: 1}
  steps:
    - reorder: {entry: first, at: back}
    - modify: {scope: strictly_first, field: damage, add: bonus, mode: maintain, lasts: source}

ace_up_sleeve:
  kind: passive
  name: {en: Ace up the Sleeve, zh: 袖里乾坤}
  icon: 🧧
  family: craft
  when: battle_start
  target: self
  terms: {damage: 5}
  steps:
    - insert: {behavior: fireball, with: {damage: damage}, one_use: true}

encore:
  kind: passive
  name: {en: Encore, zh: 再来一个}
  icon: 👏
  family: craft
  when: battle_start
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: strictly_first, field: uses, add: bonus, mode: maintain, lasts: battle}

deep_roots:
  kind: passive
  name: {en: Deep Roots, zh: 厚积薄发}
  icon: 📚
  family: craft
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: {plus: bonus, per: entries_above}, mode: maintain, lasts: source}

blunt:
  kind: active
  name: {en: Blunt, zh: 卸力}
  icon: 🧸
  family: craft
  target: {pick: most, by: {term: damage}}
  terms: {range: 3, penalty: 3, duration: 3, cooldown: 2, uses: 2}
  steps:
    - modify: {scope: all_attacks, field: damage, subtract: penalty, mode: accumulate, lasts: duration}

# Between them, these leave a mark on all that a camp keeps.
t_farm:
  kind: passive
  name: {en: Farm, zh: 耕种}
  icon: 🌱
  when: day_start
  target: {side: stock, pick: all}
  terms: {bonus: 1, uses: 3}
  uses_per: run
  steps:
    - modify: {scope: piece, field: max_hp, add: bonus, mode: accumulate, lasts: run}

t_haggle:
  kind: passive
  name: {en: Haggle, zh: 讲价}
  icon: 🪙
  when: day_start
  target: {side: offers, pick: all}
  terms: {bonus: 1}
  steps:
    - modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: run}
    - price: {of: reroll, add: bonus, to: self}

t_drill:
  kind: passive
  name: {en: Drill, zh: 操练}
  icon: 🥁
  when: day_end
  target: {side: allies, pick: all}
  terms: {bonus: 2}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: run}
    - modify: {scope: piece, field: max_hp, times: bonus, mode: maintain, lasts: battle}
    - insert: {behavior: spikes, with: {damage: bonus}, lasts: run}

t_adopt:
  kind: passive
  name: {en: Adopt, zh: 收养}
  icon: 🏠
  when: battle_end
  terms: {count: 1, uses: 1}
  uses_per: run
  steps:
    - lives: {add: count}
    - gain: {piece: t_stray}
    - gain: {card: frost}

t_gamble:
  kind: active
  name: {en: Gamble, zh: 赌一把}
  icon: 🎲
  target: {side: enemies}
  terms: {damage: 4, chance: 30, range: 1}
  steps:
    - damage: {amount: damage, chance: chance}

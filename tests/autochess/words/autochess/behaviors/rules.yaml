# Each shows a stated rule.
flick:
  kind: active
  tags: [attack]
  tier: 1
  terms: {range: 7, damage: 2}
  steps:
    - damage: damage

pinch:
  kind: active
  tags: [attack]
  target: {pick: lowest_hp}
  terms: {range: 7, damage: 2}
  steps:
    - damage: damage

drizzle:
  kind: passive
  when: round_end
  target: {pick: all}
  terms: {damage: 1}
  steps:
    - damage: damage

candy:
  kind: passive
  tags: [consumable]
  target: self
  terms: {bonus: 1, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

purge:
  kind: passive
  when: battle_start
  target: {pick: all}
  steps:
    - cleanse: boon

patronage:
  kind: passive
  when: day_end
  target: {side: other_allies, area: ahead}
  steps:
    - modify: {scope: piece, field: max_hp, add: {per: day}, mode: maintain, lasts: run}

two_steps:
  kind: passive
  when: day_end
  target: self
  terms: {growth: 1, bonus: 2}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: maintain, lasts: run}
    - modify: {scope: piece, field: max_hp, add: bonus, mode: maintain, lasts: run}

swelling:
  kind: passive
  when: day_end
  target: self
  terms: {percent: 150}
  steps:
    - modify: {scope: piece, field: max_hp, percent: percent, mode: accumulate, lasts: run}

daily:
  kind: passive
  when: [day_start, reroll, day_end, battle_end]
  target: self
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

warm_up:
  kind: passive
  when: taught
  target: self
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

windfall:
  kind: passive
  when: day_start
  uses_per: run
  terms: {gold: 1, uses: 2}
  steps:
    - gold: gold

toll:
  kind: passive
  when: reroll
  terms: {gold: 50, lives: 50}
  steps:
    - gold: {subtract: gold}
    - lives: {subtract: lives}

reprieve:
  kind: passive
  when: battle_end
  if: lost
  terms: {lives: 1}
  steps:
    - lives: lives

spoils:
  kind: passive
  when: battle_end
  if: [won, {count: gold, at_most: threshold}]
  terms: {threshold: 3}
  steps:
    - gold: {add: {per: lives}}

bounty:
  kind: passive
  when: [killed, died]
  target: self
  terms: {gold: 1, growth: 1}
  steps:
    - gold: gold
    - gain: {card: candy}
    - modify: {to: self, scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

hoard:
  kind: passive
  when: reroll
  terms: {count: 9}
  steps:
    - gain: {card: candy, count: count}

restock:
  kind: passive
  when: taught
  terms: {count: 4}
  steps:
    - offer: {piece: odd_low, count: count}

ward:
  kind: buff
  type: boon
  when: before_damage
  vanishes: true
  terms: {uses: 1}
  steps:
    - adjust: {cancel: true}

amulet:
  kind: passive
  tags: [consumable]
  steps:
    - buff: {behavior: ward, lasts: run}

clone:
  kind: passive
  when: battle_start
  target: self
  steps:
    - summon: {copy: self, without: clone}

halve:
  kind: passive
  when: before_damage
  terms: {percent: 50}
  steps:
    - adjust: {percent: percent}

double_up:
  kind: passive
  when: battle_start
  terms: {chance: 50, damage: 1, shield: 1}
  steps:
    - all_of: {chance: chance, steps: [{damage: damage}, {shield: {amount: shield, to: self}}]}

laggards:
  kind: passive
  when: battle_start
  target: {pick: last}
  terms: {damage: 1, targets: 2}
  steps:
    - damage: damage

bystanders:
  kind: passive
  when: damaged
  watch: enemies
  target: {pick: all, where: {not: subject}}
  terms: {damage: 1, uses: 1}
  steps:
    - damage: damage

picky:
  kind: passive
  when: died
  watch: {where: {count: stars, at_least: threshold}}
  terms: {damage: 1, threshold: 2}
  steps:
    - damage: damage

knell:
  kind: passive
  when: battle_start
  target: {side: other_allies, pick: all}
  steps:
    - trigger: {when: died}

memorial:
  kind: passive
  when: round_end
  target: {side: other_allies, fallen: true}
  terms: {growth: 1, uses: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

gamble:
  kind: active
  tags: [attack]
  terms: {damage: 2, chance: 30}
  steps:
    - damage: {amount: damage, chance: chance}

spiral:
  kind: passive
  when: [reroll, merged]
  target: {side: stock, pick: all}
  terms: {count: 100, growth: 1}
  steps:
    - gain: {piece: spiral_shell, count: count}
    - modify: {scope: piece, field: max_hp, add: growth, repeat: count, mode: accumulate, lasts: run}

mould:
  kind: passive
  tags: [consumable]
  target: self
  terms: {health: 30}
  steps:
    - modify: {scope: piece, field: max_hp, set: health, mode: maintain, lasts: run}

standard:
  kind: passive
  when: day_start
  target: {side: stock, pick: all}
  terms: {health: 30}
  steps:
    - modify: {scope: piece, field: max_hp, set: health, mode: maintain, lasts: run}

yeast:
  kind: passive
  tags: [consumable]
  target: self
  terms: {factor: 2}
  steps:
    - modify: {scope: piece, field: max_hp, times: factor, mode: accumulate, lasts: run}

sponsor:
  kind: passive
  when: battle_start
  target: {side: other_allies, pick: all}
  terms: {growth: 5}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: maintain, lasts: run}

sponsorship:
  kind: passive
  tags: [consumable]
  target: self
  steps:
    - insert: {behavior: sponsor, lasts: run}

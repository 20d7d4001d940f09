# More abilities of other auto battlers, which the words were not made for.
resale:
  kind: passive
  when: sold
  terms: {gold: 1}
  steps:
    - gold: gold

shelf_life:
  kind: passive
  when: sold
  target: {side: offers, pick: all}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

markdown:
  kind: passive
  when: day_start
  terms: {price: 1}
  steps:
    - price: {of: cards, subtract: price}

consolation:
  kind: passive
  when: day_end
  if: lost
  target: {side: other_allies, pick: all}
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

stowaway:
  kind: passive
  when: died
  target: self
  steps:
    - summon: {piece: mote, for_enemy: true}

gulped:
  kind: buff
  type: bane
  family: gulped

gulp:
  kind: passive
  when: battle_start
  target: {side: other_allies, area: ahead}
  terms: {range: 1}
  steps:
    - buff: gulped
    - damage: {per: hp, pierces: true}

spit_out:
  kind: passive
  when: died
  target: {side: other_allies, fallen: true, where: {holds: gulped}}
  steps:
    - summon: {copy: target, to: self}

sting:
  kind: passive
  when: battle_start
  terms: {damage: 1, uses: 1}
  steps:
    - damage: damage

understudy:
  kind: passive
  when: settled
  watch: {who: other_allies, area: ahead, within: radius}
  terms: {radius: 1}
  steps:
    - trigger: {again: true}

burst:
  kind: passive
  when: died
  target: {side: others, area: row, pick: all}
  terms: {range: 1, percent: 50}
  steps:
    - damage: {per: {term: damage}, of: self, percent: percent}

backing:
  kind: passive
  when: used
  watch: {who: other_allies, area: ahead, tag: attack}
  target: self
  terms: {bonus: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}

veterans:
  kind: passive
  when: day_end
  target: {side: other_allies, pick: all, where: {count: stars, at_least: threshold}}
  terms: {growth: 1, threshold: 2}
  steps:
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}

seconds:
  kind: passive
  when: settled
  watch: {who: allies, tag: consumable}
  steps:
    - trigger: {again: true}

deadly:
  kind: passive
  when: hit
  watch: {tag: attack}
  target: other
  steps:
    - damage: {per: hp, pierces: true}

rebate:
  kind: passive
  when: bought
  watch: other_allies
  uses_per: day
  terms: {gold: 1, uses: 2}
  steps:
    - gold: gold

trample:
  kind: passive
  when: killed
  target: {pick: most, by: depth}
  terms: {damage: 4, threshold: 1}
  steps:
    - damage: {amount: damage, plus: damage, plus_if: {count: tier, at_most: threshold}}

lucky_egg:
  kind: passive
  when: died
  target: self
  terms: {threshold: 3, health: 2}
  steps:
    - summon: {any: {tier: threshold, trait: odd}, hp: health}

talent_scout:
  kind: passive
  when: killed
  steps:
    - gain: {any: {trait: odd}}

free_look:
  kind: passive
  when: bought
  terms: {price: 0}
  steps:
    - price: {of: reroll, set: price}

menagerie:
  kind: passive
  when: day_end
  target: self
  terms: {growth: 1}
  steps:
    - modify: {scope: piece, field: max_hp, add: {plus: growth, per: {different: odd}}, mode: accumulate, lasts: run}

flurry:
  kind: passive
  when: used
  watch: {tag: attack}
  target: self
  uses_per: round
  terms: {chance: 50, uses: 1}
  steps:
    - grant: {chance: chance}

plating:
  kind: passive
  when: before_damage
  terms: {armor: 1}
  steps:
    - adjust: {subtract: armor}

lone_wolf:
  kind: passive
  when: battle_start
  target: self
  terms: {bonus: 3}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}

haunting:
  kind: passive
  when: battle_start
  target: enemies
  terms: {health: 7}
  steps:
    - modify: {scope: piece, field: max_hp, set: health, mode: accumulate, lasts: battle}

execution:
  kind: passive
  when: action
  target: {where: {count: hp, at_most: {per: max_hp, percent: percent}}}
  terms: {percent: 20}
  steps:
    - damage: {per: hp}

leech:
  kind: passive
  when: hit
  target: self
  terms: {percent: 50}
  steps:
    - heal: {per: event_amount, percent: percent}

volley:
  kind: passive
  when: battle_start
  target: {pick: lowest_hp}
  terms: {damage: 1}
  steps:
    - damage: {amount: damage, repeat: {per: stars, of: self}, each: {side: enemies, area: column}}

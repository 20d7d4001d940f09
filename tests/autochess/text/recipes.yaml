# Between them these use each word that reads pieces, rolls, intercepts or acts between battles.
# Each key in them matters, so that a card must change when one does.
sweep:
  kind: active
  target: {side: allies, pick: most, by: max_hp, area: row, where: [{trait: beast}, hurt]}
  terms: {range: 3, targets: 2}
  steps:
    - heal: {per: hp, percent: percent, of: self}
    - shield: {amount: shield, each: {side: enemies, area: behind, within: radius}}
lance:
  kind: active
  target: {pick: farthest, where: {count: hp, at_most: {per: {term: damage}, of: self}}}
  steps:
    - damage: {amount: damage, chance: chance}
    - damage: {amount: bonus, each: {side: others, area: line, where: {not: {piece: tabby}}}}
flurry:
  kind: active
  if: [{count: {different: beast}, at_least: count}, {count: stars, at_most: bonus}]
  steps:
    - damage:
        amount: damage
        plus: bonus
        per: {term: {field: heal, scope: all_attacks}}
        repeat: {per: stars, of: self}
    - heal: {to: self, per: depth, every: count, percent: percent, chance: chance, repeat: bonus}
nudge:
  kind: passive
  when: round_start
  target: {side: allies, area: ahead}
  terms: {range: 1}
  steps:
    - modify: {scope: piece, field: speed, set: {per: speed, of: self}, mode: maintain, lasts: battle}
revive:
  kind: active
  target: {side: allies, fallen: true, pick: last}
  steps:
    - summon:
        copy: target
        hp: {per: max_hp, percent: percent}
        with: {damage: bonus, speed: {per: tier}}
        without: [split]
decoy:
  kind: passive
  when: died
  target: self
  steps:
    - summon: {piece: tabby, count: {per: stars}, with: {max_hp: count}, for_enemy: true}
    - summon: {copy: other, count: bonus}
ward:
  kind: passive
  when: before_damage
  watch: {who: allies, area: column, where: {trait: winged}}
  terms: {uses: 2}
  steps:
    - adjust: {cancel: true, chance: chance}
    - adjust: {percent: percent}
    - shield: {to: self, per: max_hp, of: subject}
gamble:
  kind: active
  target: {pick: all}
  steps:
    - one_of:
        - damage: damage
        - all_of: [{heal: bonus}, {push: count}]
        - one_of: {chance: chance, steps: [{shield: shield}, delay]}
    - all_of:
        each: {side: allies, area: beside}
        steps: [{heal: {per: hp_lost}}, {shield: {amount: bonus, if_target: hurt}}]
wail:
  kind: passive
  when: killed
  target: {side: allies, pick: least, by: {held: claw}, where: {not: subject}}
  steps:
    - trigger: {when: [died, battle_start], family: claw}
    - copy: {entry: {rule: all, when: died}, way: learn, lasts: run}
    - copy: {entry: {rule: last, passive: true, family: claw}, way: teach}
    - modify: {scope: first_attack, field: damage, percent: percent, mode: maintain, lasts: run}
echo:
  kind: passive
  when: settled
  watch: {who: other_allies, when: [died], family: claw}
  steps: [{trigger: {again: true}}]
peddler:
  kind: passive
  when: [day_start, sold]
  if: [won, {count: gold, at_least: count}]
  terms: {uses: 2}
  uses_per: run
  steps:
    - gold: {add: {per: day}}
    - lives: {subtract: bonus}
    - price: {of: cards, subtract: bonus}
    - price: {of: reroll, set: count}
    - offer: {card: claw, count: count, price: bonus}
    - offer: {draw: pieces}
    - gain: {piece: tabby, count: count}
farmer:
  kind: passive
  when: bought
  watch: {who: other_allies, where: {count: tier, at_most: count}}
  target: {side: offers, pick: first}
  steps:
    - modify: {scope: piece, field: max_hp, add: {per: event_amount}, mode: accumulate, lasts: run}
    - gain: {copy: subject}
tonic:
  kind: passive
  tags: [consumable]
  target: {side: stock, pick: all}
  steps:
    - modify: {scope: piece, field: speed, add: {per: lives}, mode: accumulate, lasts: battle}
    - buff: {behavior: mending, lasts: run}
    - insert: {behavior: spikes, to: self}
glutton:
  kind: passive
  when: taught
  watch: {who: allies, tag: consumable}
  steps: [{gold: bonus}]
feast:
  kind: passive
  when: sold
  target: other_allies
  steps:
    - modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: run}
    - modify: {scope: piece, field: max_hp, add: count, mode: accumulate, lasts: run}
lottery:
  kind: passive
  when: died
  target: self
  steps:
    - summon: {any: {tier: count, trait: beast}, hp: bonus}
    - gain: {any: {tier: bonus}, count: count}

# Laid over examples/packs/tricks. Between them, the two use every word of the vocabulary.
items:
  bola: {name: Bola, effects: [{when: thrown, steps: [{do: hold, who: others, turns: 2}, {do: expose}]}]}
  net: {name: Net, effects: [{when: used_in_fight, steps: [{do: hold, who: other}]}]}
  firebrand:
    name: Firebrand
    effects: [{when: thrown, times: 2, steps: [{do: light}, {do: wound, unless: mask}, {do: clue, clue: none}]}]
  cursed_ring:
    name: Cursed ring
    slot: charm
    agility: 2
    traits: [stuck, deaf]
    effects: [{when: turn, chance: 30, steps: [{do: noise, amount: 3}]}]
  scroll:
    name: Scroll
    effects:
      - {when: used, steps: [{do: move, to: anywhere}]}
      - {when: used_in_fight, steps: [{do: move, to: anywhere}]}
  glove: {name: Glove, slot: charm, effects: [{when: met, steps: [{do: steal}]}]}
  thorns: {name: Thorns, slot: body, charges: 2, effects: [{when: struck, steps: [{do: wound, who: other}]}]}
  bomb: {name: Bomb, effects: [{when: used, delay: 2, steps: [{do: damage, within: 0}, {do: noise, amount: 4}]}]}
  master_key: {name: Master key, kept: true, effects: [{when: used_on_passage, steps: [{do: unlock}]}]}
  mask: {name: Mask, slot: head, traits: [silent, trapproof]}
  maul:
    name: Maul
    slot: weapon
    weapon: {hit: 60, noise: 3, damage: 2}
    effects:
      - {when: hit, steps: [{do: move, to: nearby}]}
      - {when: cut, steps: [{do: take}]}
  orb:
    name: Orb
    charges: 2
    effects:
      - when: used
        steps: [{do: reveal, what: people, within: 2}, {do: reveal, what: traps, within: 2}, {do: hide}]
      - {when: ended, steps: [{do: give, items: {bullet: 1}}, {do: restore}]}
  caltrops: {name: Caltrops, effects: [{when: thrown, steps: [{do: trap, trap: snare}, {do: clue, clue: tracks}]}]}
  last_word:
    name: Last word
    effects: [{when: died, steps: [{do: wound, who: others}, {do: drop, items: {bandage: 1}}, {do: bar}]}]
  horn:
    name: Horn
    effects:
      - {when: used, steps: [{do: amplify, rounds: 2}, {do: shrink, amount: 2, keeps: 4, rounds: 2}]}
      - {when: thrown, steps: [{do: muffle}, {do: close, rounds: 2}]}
rooms:
  gas:
    name: Gas
    depth: 0
    cards: []
    effects:
      - {when: entered, unless: mask, steps: [{do: apply, status: poison, turns: 1}]}
      - {when: searched, steps: [{do: reveal, what: loot, within: 1}]}
rulesets:
  effects:
    based_on: standard
    name: Effects
    human:
      life: 2
      bag: {flare: 1, decoy: 1, poisoned_blade: 1, antidote: 1, smoke: 1, stimulant: 1, oil_lantern: 1,
        lamp_oil: 1, map_scrap: 1, bell: 1, soft_shoes: 1, wedge: 1, bola: 1, net: 1, firebrand: 1,
        cursed_ring: 1, scroll: 1, glove: 1, thorns: 1, bomb: 1, master_key: 1, mask: 1, maul: 1, orb: 1,
        caltrops: 1, last_word: 1, horn: 1}
    match: {rooms: {spring: 9, gas: 3}}
    countdown:
      - {id: miasma, name: Miasma, text: It stinks., round: 4,
        effects: [{when: began, steps: [{do: apply, status: poison, turns: 1, if: human}]}]}
      - {id: bolt, name: Bolt, text: It strikes., round: 2, exposure: 1,
        effects: [{when: began, where: random, times: 3, steps: [{do: light}, {do: wound}]}]}

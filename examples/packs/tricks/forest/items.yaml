flare:
  name: {en: Flare, zh: 照明弹}
  icon: 🎇
  range: 2
  effects:
    - when: thrown
      steps: [{do: light, within: 1, rounds: 2}]

decoy:
  name: {en: Decoy, zh: 诱饵}
  icon: 📻
  range: 2
  effects:
    - when: thrown
      delay: 1
      steps: [{do: noise, amount: 3, rounds: 2}]

poisoned_blade:
  name: {en: Poisoned blade, zh: 毒刃}
  icon: 🐍
  slot: weapon
  weapon: {hit: 25, noise: 3}
  initiative: 1
  agility: 2
  effects:
    - when: hit_or_cut
      steps: [{do: apply, status: poison}]

antidote:
  name: {en: Antidote, zh: 解毒剂}
  icon: 🧪
  effects:
    - when: used
      steps: [{do: remove, status: poison}]

smoke:
  name: {en: Smoke, zh: 烟雾弹}
  icon: 💨
  effects:
    - when: used_in_fight
      unless: smoke_screen
      steps: [{do: apply, status: smoke_screen}]

stimulant:
  name: {en: Stimulant, zh: 兴奋剂}
  icon: 💉
  effects:
    - when: used
      steps: [{do: apply, status: rush}]

oil_lantern:
  name: {en: Oil lantern, zh: 油灯}
  icon: 🏮
  slot: light
  exploration: 2
  reach: 1
  exposure: 2
  fuel: 8

lamp_oil:
  name: {en: Lamp oil, zh: 灯油}
  icon: 🛢️
  effects:
    - when: used
      steps: [{do: refill, item: oil_lantern}]

map_scrap:
  name: {en: Map scrap, zh: 地图残片}
  icon: 🗺️
  effects:
    - when: used
      steps: [{do: reveal, what: passages, within: 2}]

bell:
  name: {en: Bell, zh: 警铃}
  icon: 🛎️
  trap: bell

soft_shoes:
  name: {en: Soft shoes, zh: 软底鞋}
  icon: 🥿
  slot: feet
  traits: [trackless]

wedge:
  name: {en: Wedge, zh: 木楔}
  icon: 🪵
  effects:
    - when: used_on_passage
      steps: [{do: bar, rounds: 3}]

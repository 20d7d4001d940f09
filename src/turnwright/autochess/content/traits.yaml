# Tags on pieces. A level lends its entries once so many different pieces with the trait are fielded.
# Each has about 15 pieces, so that a run's roster holds about five.
beast:
  name: {en: Beast, zh: 走兽}
  icon: 🦴
  levels:
    - {count: 2, passives: [flank_to_flank]}
    - {count: 4, passives: [{id: flank_to_flank, terms: {bonus: 3}}]}

winged:
  name: {en: Winged, zh: 飞羽}
  icon: 🕊️
  levels:
    - {count: 2, passives: [flutter_aside]}
    - {count: 4, passives: [{id: flutter_aside, terms: {chance: 30}}]}

aquatic:
  name: {en: Aquatic, zh: 水族}
  icon: 🌊
  levels:
    - {count: 3, passives: [bubble_ward]}
    - {count: 4, among: team, passives: [bubble_ward]}

crawler:
  name: {en: Crawler, zh: 虫蛇}
  icon: 🕸️
  levels:
    - {count: 2, passives: [parting_sting]}
    - {count: 4, passives: [{id: parting_sting, terms: {percent: 40}}]}

demon:
  name: {en: Demon, zh: 精怪}
  icon: 😈
  levels:
    - {count: 2, passives: [essence_feast]}
    - {count: 4, passives: [{id: essence_feast, terms: {percent: 60}}]}

immortal:
  name: {en: Immortal, zh: 仙家}
  icon: ☁️
  levels:
    - {count: 2, passives: [cloud_canopy]}
    - {count: 4, passives: [{id: cloud_canopy, terms: {percent: 40}}]}

lucky:
  name: {en: Lucky, zh: 祥瑞}
  icon: 🍀
  levels:
    - {count: 2, holders: one, passives: [first_look_free]}
    - {count: 3, holders: one, passives: [first_look_free, lucky_streak_roll]}
    - {count: 4, holders: one, passives: [first_look_free, {id: lucky_streak_roll, terms: {chance: 50}}]}

farmyard:
  name: {en: Farmyard, zh: 田园}
  icon: 🌾
  levels:
    - {count: 2, passives: [fattening_up]}
    - {count: 4, among: team, passives: [{id: fattening_up, terms: {growth: 2}}]}

toy_plush:
  name: {en: Plush, zh: 毛绒}
  icon: 🧸
  levels:
    - {count: 2, passives: [toy_plush]}
    - {count: 4, passives: [{id: toy_plush, terms: {growth: 12}}]}

toy_shadow_puppet:
  name: {en: Shadow Puppet, zh: 皮影}
  icon: 🎭
  levels:
    - {count: 2, passives: [toy_creeping, toy_shadow_puppet]}

toy_slingshot:
  name: {en: Slingshot, zh: 弹弓}
  icon: 🏹
  levels:
    - {count: 2, passives: [toy_slingshot]}

toy_rubber:
  name: {en: Rubber, zh: 橡胶}
  icon: 🦆
  levels:
    - {count: 2, among: team, passives: [toy_rubber]}

toy_spinning_top:
  name: {en: Spinning Top, zh: 陀螺}
  icon: 💫
  levels:
    - {count: 2, passives: [toy_spinning_top]}

toy_coin_bank:
  name: {en: Coin Bank, zh: 存钱罐}
  icon: 🐷
  levels:
    - {count: 2, holders: one, passives: [toy_coin_bank]}

toy_tin:
  name: {en: Tin, zh: 铁皮}
  icon: 🥫

toy_spooky:
  name: {en: Spooky, zh: 鬼怪}
  icon: 👻

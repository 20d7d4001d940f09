old_luck: {name: {en: luck, zh: 运气}}

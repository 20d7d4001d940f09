trinket:
  name: {en: Trinket, zh: 小玩意}
  icon: 📿

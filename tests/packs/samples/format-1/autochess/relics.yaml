old_horn:
  name: {en: Old Horn, zh: 旧号角}
  icon: 📯
  holders: front
  actives: [old_haste]
  passives: [{id: old_edge, terms: {bonus: 2}}]

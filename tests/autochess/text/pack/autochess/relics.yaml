t_banner:
  holders: front
  actives: [venom]
  passives: [{id: whetstone, terms: {bonus: 2}}]

toy_charge: {name: {en: winding, zh: 发条}}

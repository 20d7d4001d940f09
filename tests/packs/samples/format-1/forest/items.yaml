old_bow:
  name: {en: Old bow, zh: 旧弓}
  icon: 🏹
  slot: weapon
  weapon: {hit: 45, noise: 1, ranged: true, pursues: true, magazine: 2, ammo: old_arrow}
  initiative: 1
  agility: -1
old_arrow: {name: Arrow}
old_lamp: {name: Lamp, slot: light, exploration: 1, exposure: 1, reach: 2, reading: 1}
old_cap: {name: Cap, slot: head, protection: 1}
old_fur: {name: Fur, slot: body, protection: 2, innate: true}
old_fangs: {name: Fangs, slot: weapon, weapon: {hit: 30, noise: 2}, innate: true}
old_salve: {name: Salve, heals: 2}
old_net: {name: Net, trap: old_net}
old_needle: {name: Needle, compass: true}
old_key: {name: Key}
old_gem: {name: Gem}

dagger:
  weapon: {hit: 31}
  agility: {remove: true}

odd: {}
loner:
  levels: [{count: 1, passives: [lone_wolf]}, {count: 2}]

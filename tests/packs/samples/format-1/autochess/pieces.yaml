old_ox: &ox
  name: {en: Old Ox, zh: 老牛}
  icon: 🐂
  tier: 1
  max_hp: 30
  speed: 2
  action_points: 1
  combo: 1
  actives: [{id: old_jab, terms: {damage: 5}}, old_walk]
  passives: [old_edge]

old_sage:
  <<: *ox
  name: Sage
  actives: [old_haste, old_brood, old_dance, old_trick, old_hex, old_volley, old_mend, old_jab, old_walk]
  passives: [old_anthem, old_bark, old_grudge]

old_sprout: {tier: 0, max_hp: 1, actives: [old_jab, old_walk]}

turtle: {max_hp: 41}

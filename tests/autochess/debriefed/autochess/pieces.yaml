d_quick: {max_hp: 20, speed: 9, actives: [d_jab]}
d_post: {max_hp: 12, speed: 5, actives: [d_jab]}
d_frail: {max_hp: 1, speed: 1, actives: [d_jab]}
d_imp: {tier: 0, max_hp: 5, actives: [{id: d_jab, terms: {range: 7}}]}

priest: {max_hp: 20, actives: [claw, approach], passives: [bless]}
singer: {max_hp: 20, actives: [claw, approach], passives: [sing]}
gossip: {max_hp: 20, actives: [claw, approach], passives: [rumour]}

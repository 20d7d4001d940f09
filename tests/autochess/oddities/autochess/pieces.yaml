t_imp: {tier: 0, max_hp: 3, actives: [claw, approach]}
t_phoenix: {tier: 0, max_hp: 1, passives: [t_reborn]}

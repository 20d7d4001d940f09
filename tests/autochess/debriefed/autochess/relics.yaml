d_charm: {passives: [d_ward]}

mote: {tier: 0, traits: odd, max_hp: 1, actives: [flick]}
odd_low: {tier: 1, traits: odd, max_hp: 5, actives: [flick]}
odd_one: {tier: 3, traits: odd, max_hp: 5, actives: [flick]}
odd_two: {tier: 3, traits: odd, max_hp: 5, actives: [flick]}
spiral_shell: {tier: 0, max_hp: 5, actives: [flick], passives: [spiral]}
earner: {tier: 0, max_hp: 50, actives: [gamble], passives: [bounty, talent_scout, daily, rebate]}

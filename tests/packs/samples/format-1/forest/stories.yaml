old_offering:
  name: {en: The Offering, zh: 供奉}
  text: The gate asks for a gem.
  goals:
    offer: {text: Bring the gem., has: {old_gem: 1}, at: altar, spends: true, gives: {old_salve: 1}, opens: gate}
    wait: {text: Wait at the center., after: [offer], at: center, hold: 2, noise: 3}
  endings:
    dawn: {name: Dawn, text: The night is over., goals: [wait]}

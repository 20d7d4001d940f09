old_moss: {name: {en: Moss, zh: 苔}, icon: 🌿}

# Conditions and scopes ask about a family, never about one recipe.
claw: {name: {en: Claw, zh: 抓}, icon: 🐾}
freeze: {name: {en: Freeze, zh: 冻结}, icon: 🧊}
poison: {name: {en: Poison, zh: 毒}, icon: ☠️}
relay: {name: {en: Relay, zh: 接力}, icon: 🏃}

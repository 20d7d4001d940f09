# Conditions and scopes ask about a family, never about one recipe.
claw: {name: {en: Claw, zh: 抓}, icon: 🐾}
venom: {name: {en: Venom, zh: 毒术}, icon: 🧪}
frost: {name: {en: Frost, zh: 寒冰}, icon: ❄️}
flame: {name: {en: Flame, zh: 火法}, icon: 🔥}
guard: {name: {en: Guard, zh: 守御}, icon: 🛡️}
shove: {name: {en: Shove, zh: 推拉}, icon: 🖐️}
brood: {name: {en: Brood, zh: 召唤}, icon: 🥚}
tempo: {name: {en: Tempo, zh: 节奏}, icon: 🥁}
blood: {name: {en: Blood, zh: 血祭}, icon: 🩸}
craft: {name: {en: Craft, zh: 戏法}, icon: 🃏}
relay: {name: {en: Relay, zh: 接力}, icon: 🏃}

# A state has a family of its own, or else a poisoner would count as poisoned.
poison: {name: {en: Poison, zh: 毒}, icon: ☠️}
freeze: {name: {en: Freeze, zh: 冻结}, icon: 🧊}
burn: {name: {en: Burn, zh: 灼烧}, icon: 🥵}

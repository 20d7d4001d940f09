poison:
  name: {en: Poison, zh: 中毒}
  icon: 🤢
  effects:
    - when: turn
      steps: [{do: wound}]

smoke_screen:
  name: {en: Smoke screen, zh: 烟幕}
  icon: 💨
  traits: [unpursued]
  effects:
    - when: fled
      steps: [{do: remove, status: smoke_screen}]

rush:
  name: {en: Rush, zh: 亢奋}
  icon: ⚡
  turns: 3
  initiative: 2
  effects:
    - when: ended
      steps: [{do: apply, status: crash}]

crash:
  name: {en: Crash, zh: 虚脱}
  icon: 😵
  turns: 2
  initiative: -1

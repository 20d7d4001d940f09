bell:
  name: {en: Bell, zh: 警铃}
  icon: 🛎️
  spot: 0
  disarm: 90
  item: bell
  stays: true
  unnoticed: true
  effects:
    - when: sprung
      steps: [{do: alert, who: owner}]

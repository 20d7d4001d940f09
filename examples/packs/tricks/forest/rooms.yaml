spring:
  name: {en: Spring, zh: 泉眼}
  icon: ⛲
  depth: 0
  cards: []
  effects:
    - when: hid
      if: wounded
      once: true
      steps: [{do: heal}]

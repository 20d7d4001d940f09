# Statuses, which effects put on characters. `turns` counts the bearer's own turns.

light_step:
  name: {en: Light step, zh: 轻步}
  icon: 🧦
  turns: 5
  traits: [trackless, silent]

ash_cloud:
  name: {en: Cloud of ash, zh: 灰幕}
  icon: 🌫️
  turns: 3
  traits: [unpursued]

chilled:
  name: {en: Chilled, zh: 受寒}
  icon: 🥶
  turns: 8
  effects:
    - when: hid
      chance: 50
      steps: [{do: wound}]

# yaml-language-server: $schema=../schemas/forest.rulesets.json

# The match. What is left out keeps its usual value, which the workbench shows.
# 对局规则。没写的项保持默认值，可以在工作台里查看。
standard:
  name: {en: Raid the pantry, zh: 夜袭粮仓}
  blurb:
    en: Get two cheeses down the hole before the other mice do, and mind the cat.
    zh: 抢在别的老鼠之前把两块奶酪运进鼠洞，小心猫。
  map: pantry
  story: feast
  human:
    life: 2
    bag: {toothpick: 1, nose: 1}
    equip: [toothpick]
  wanderers:
    - {name: {en: The Cat, zh: 大花猫}, icon: 🐈, life: 2, bag: {claws: 1}, equip: [claws]}
  countdown:
    - id: sweeping
      name: {en: The cook wakes, zh: 厨子醒了}
      text: {en: A broom sweeps in from the walls., zh: 扫帚从墙边一路扫过来。}
      icon: 🧹
      round: 22
      closes: 1
      keeps: 1
  match:
    humans: 4
    round_limit: 60
    names:
      - {en: Pip, zh: 皮皮}
      - {en: Crumb, zh: 渣渣}
      - {en: Whiskers, zh: 胡须}
      - {en: Brie, zh: 布里}

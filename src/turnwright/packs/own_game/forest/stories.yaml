# yaml-language-server: $schema=../schemas/forest.stories.json

# The first to reach all the goals of an ending wins. So does the last one alive.
# 最先完成某个结局全部目标的人获胜，活到最后的人也获胜。
feast:
  name: {en: The Great Cheese Raid, zh: 奶酪大劫案}
  text:
    en: Four mice, one cat, and not enough cheese. Only one of you will go home a hero.
    zh: 四只老鼠，一只猫，奶酪却不够分。只有一只能凯旋。
  goals:
    gather:
      text: {en: Find two cheeses., zh: 找到两块奶酪。}
      has: {cheese: 2}
    squeeze:
      text: {en: Squeeze them down the hole at the center., zh: 把奶酪塞进中心的鼠洞。}
      after: [gather]
      has: {cheese: 2}
      at: center
      hold: 3
      noise: 3
  endings:
    feast:
      name: {en: A Midnight Feast, zh: 午夜盛宴}
      text: {en: Under the floor the whole family cheers., zh: 地板下面，全家欢呼。}
      goals: [squeeze]

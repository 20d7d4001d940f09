# yaml-language-server: $schema=../schemas/forest.items.json

cheese:
  name: {en: Cheese, zh: 奶酪}
  icon: 🧀
  # The picture is drawn in place of the icon.
  # 有图片时，会用它代替图标。
  picture: art/cheese.svg

# A compass points to the next goal of the story.
# 指南针会指向剧情的下一个目标。
nose:
  name: {en: Keen nose, zh: 灵鼻子}
  icon: 👃
  compass: true
  innate: true

toothpick:
  name: {en: Toothpick, zh: 牙签}
  icon: 📍
  slot: weapon
  weapon: {hit: 15, noise: 2}

fork:
  name: {en: Fork, zh: 叉子}
  icon: 🍴
  slot: weapon
  weapon: {hit: 30, noise: 3}

thimble:
  name: {en: Thimble, zh: 顶针}
  icon: ⛑️
  slot: head
  protection: 1

# Light finds more, but gives its bearer away.
# 照明能找到更多东西，也会暴露自己。
candle:
  name: {en: Birthday candle, zh: 生日蜡烛}
  icon: 🕯️
  slot: light
  exploration: 1
  exposure: 2
  reach: 1

raisin:
  name: {en: Raisin, zh: 葡萄干}
  icon: 🍇
  heals: 1

claws:
  name: {en: Claws, zh: 猫爪}
  icon: 🐾
  slot: weapon
  weapon: {hit: 10, noise: 3}
  exposure: 2
  innate: true

# yaml-language-server: $schema=../schemas/autochess.pieces.json

mouse:
  name: {en: Mouse, zh: 小老鼠}
  icon: 🐭
  # The picture is drawn in place of the icon.
  # 有图片时，会用它代替图标。
  picture: art/mouse.svg
  # A higher tier costs more, and comes to the shop later.
  # 阶越高越贵，也越晚出现在商店里。
  tier: 1
  max_hp: 21
  speed: 6
  # Each action uses the first of these that can be used.
  # 每次行动使用其中第一个可用的行为。
  actives: [nibble, scurry]
  passives: [sugar_rush]

cricket:
  name: {en: Cricket, zh: 蟋蟀}
  icon: 🦗
  tier: 1
  max_hp: 14
  speed: 5
  actives: [flick_pea, scurry]

snail:
  name: {en: Snail, zh: 蜗牛}
  icon: 🐌
  tier: 1
  max_hp: 20
  speed: 2
  actives: [nibble, scurry]
  passives: [pot_lid]

hamster:
  name: {en: Hamster, zh: 仓鼠}
  icon: 🐹
  tier: 2
  max_hp: 28
  speed: 4
  actives: [share_crumb, nibble, scurry]

hedgehog:
  name: {en: Hedgehog, zh: 刺猬}
  icon: 🦔
  tier: 2
  max_hp: 25
  speed: 3
  actives: [barge, nibble, scurry]
  passives: [pot_lid]

bat:
  name: {en: Bat, zh: 蝙蝠}
  icon: 🦇
  tier: 2
  max_hp: 17
  speed: 7
  actives: [flour_bomb, flick_pea, scurry]

cat:
  name: {en: Kitchen Cat, zh: 厨房猫}
  icon: 🐱
  tier: 2
  max_hp: 27
  speed: 6
  actives:
    # A piece may have numbers of its own for a recipe.
    # 棋子可以给配方指定自己的数值。
    - {id: nibble, terms: {damage: 6}}
    - scurry

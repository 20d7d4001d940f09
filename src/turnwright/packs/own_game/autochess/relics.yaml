# yaml-language-server: $schema=../schemas/autochess.relics.json

# A relic lends recipes to the pieces that `holders` names.
# 遗物把配方借给 `holders` 指定的棋子。
saucepan:
  name: {en: Saucepan, zh: 平底锅}
  icon: 🍳
  holders: front
  passives: [pot_lid]

honey_jar:
  name: {en: Honey Jar, zh: 蜂蜜罐}
  icon: 🍯
  holders: all
  passives: [sugar_rush]

flour_sack:
  name: {en: Flour Sack, zh: 面粉袋}
  icon: 🌾
  holders: toughest
  actives: [flour_bomb]

# yaml-language-server: $schema=../schemas/forest.rooms.json

# Exploring draws a card from the pool of the room's kind. A card without items is a blank.
# 探索时从这类房间的卡池里抽一张卡。没有物品的卡是空卡。
shelf:
  name: {en: Shelf, zh: 货架}
  icon: 🥫
  depth: 2
  cards:
    - {copies: 4}
    - {items: {raisin: 1}, copies: 4}
    - {items: {candle: 1}, copies: 2}
    - {items: {cheese: 1}, copies: 1, needs: 1}

drawer:
  name: {en: Drawer, zh: 抽屉}
  icon: 🗄️
  depth: 2
  cards:
    - {copies: 2}
    - {items: {fork: 1}, copies: 3}
    - {items: {thimble: 1}, copies: 2}

# yaml-language-server: $schema=../schemas/forest.items.json

# A new item. rulesets.yaml puts it in the forest.
# 一件新物品。rulesets.yaml 把它放进森林。
walking_staff:
  name: {en: Walking Staff, zh: 手杖}
  icon: 🦯
  slot: weapon
  weapon: {hit: 25, noise: 2}

# To change an item that ships, write only what differs:
# 要修改自带的物品，只写不同的部分：
# dagger:
#   weapon: {hit: 40}

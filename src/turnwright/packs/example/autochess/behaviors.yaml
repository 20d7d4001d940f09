# yaml-language-server: $schema=../schemas/autochess.behaviors.json

# A recipe: hit, then push, then poison.
# 一个配方：先打，再推，最后下毒。
tail_whip:
  kind: active
  name: {en: Tail Whip, zh: 甩尾}
  icon: 🦎
  tags: [attack]
  family: venom
  # Every number is a term, so that other recipes can change it.
  # 每个数字都是词条，这样其他配方才能修改它。
  terms: {range: 1, damage: 3, cells: 1, duration: 2, cooldown: 2}
  # The steps run in order, and name the terms that they use.
  # 步骤依次执行，用到的数字写词条名。
  steps:
    - damage: damage
    - push: cells
    - buff: {behavior: poison, rounds: duration}

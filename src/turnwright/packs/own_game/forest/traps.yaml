# yaml-language-server: $schema=../schemas/forest.traps.json

# `spot` and `disarm` are chances in percent. `holds` is in the victim's turns.
# `spot` 和 `disarm` 是百分比概率，`holds` 是被困住的回合数。
mousetrap:
  name: {en: Mousetrap, zh: 捕鼠夹}
  icon: 🗜️
  wounds: 1
  holds: 1
  noise: 3
  spot: 40
  disarm: 70

# yaml-language-server: $schema=../schemas/forest.maps.json

# `|` and `-` are walls, and each letter is a room that `rooms` explains. The workbench can paint it.
# `|` 和 `-` 是墙，每个字母是一个房间，含义见 `rooms`。也可以在工作台里绘制。
pantry:
  name: {en: The Pantry, zh: 粮仓}
  drawing: |
    +-+-+-+-+-+
    |S d|C s S|
    + + + +-+ +
    |s t s s d|
    +-+ + + + +
    |C s H|s C|
    + + + + +-+
    |d s s t s|
    + +-+ + + +
    |S s C|d S|
    +-+-+-+-+-+
  rooms:
    s: {kind: shelf}
    d: {kind: drawer}
    S: {kind: shelf, spawn: true}
    C: {kind: shelf, loot: {cheese: 1}}
    t: {kind: shelf, trap: mousetrap}
    H: {place: center, lair: true}

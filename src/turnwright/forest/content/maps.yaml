# Rooms stand on every second character of every second line: `.` is plain, `#` cannot be entered,
# and the rest are under `rooms`. Between two rooms a space is a passage, `|` and `-` are walls,
# `>`, `<`, `^` and `v` are one-way doors, and the rest are under `doors`.

map_a:
  name: {en: Map A, zh: 地图 A}
  drawing: |
    +-+-+-+-+-+-+-+
    |S t S|1|h t S|
    + +-+ + + +-+ +
    |c r t p t|k c|
    + + +v+-+ + +-+
    |t|h t A c t S|
    + +-+ +=+ +-+ +
    |S t r=X=w>t t|
    +-+ + +=+ + +L+
    |2 p|c t t|r|V|
    + +-+ +-+^+ +-+
    |t h t|k t c S|
    + + + + +-+ + +
    |S c|F t S|t 1|
    +-+-+-+-+-+-+-+
  rooms:
    t: {kind: thicket}
    c: {kind: camp}
    h: {kind: cabin}
    r: {kind: ruin}
    S: {kind: thicket, spawn: true}
    p: {kind: thicket, trap: pit}
    w: {kind: ruin, lair: true}
    k: {kind: cabin, loot: {iron_key: 1}}
    "1": {kind: ruin, loot: {seal_stone: 1}}
    "2": {kind: camp, loot: {seal_stone: 1}}
    V: {kind: ruin, loot: {seal_stone: 1, protective_suit: 1}}
    A: {place: altar}
    F: {place: ferry}
    X: {place: center, loot: {heartwood: 1}}
  doors:
    L: {key: iron_key}
    "=": {seal: heart}

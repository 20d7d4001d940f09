old_cave:
  name: {en: Cave, zh: 洞穴}
  drawing: |
    +-+-+-+-+
    |S k a S|
    + +=+L+ +
    |w|X>e|.|
    + +-+ +-+
    |. . .|#|
    +-+-+-+-+
  rooms:
    S: {spawn: true, kind: old_shed}
    k: {loot: {old_key: 1}}
    a: {place: altar}
    w: {lair: true}
    e: {loot: {old_gem: 1}, trap: old_net}
    X: {place: center}
  doors:
    L: {key: old_key}
    "=": {seal: gate}

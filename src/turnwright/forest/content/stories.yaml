# A goal is reached by a human who has reached those under `after`, carries what is under `has`,
# and stands `at` a place until `hold` of its turns have begun there. The first to reach all the
# goals of an ending wins.

beacon:
  name: {en: The Beacon, zh: 烽火}
  text:
    en: Three embers lie scattered in the dark. Together they would light the beacon, and bring help for one.
    zh: 三枚火种散落在黑暗里。集齐它们就能点燃烽火，但救援只会带走一个人。
  goals:
    gather:
      text: {en: Gather three embers., zh: 集齐三枚火种。}
      has: {ember: 3}
    kindle:
      text: {en: Tend the beacon at the center., zh: 在中心守住烽火。}
      after: [gather]
      has: {ember: 3}
      at: center
      hold: 3
      noise: 4
  endings:
    rescue:
      name: {en: Rescue, zh: 获救}
      text: {en: The fire climbs above the trees and someone answers., zh: 火光冲出树梢，远方有了回应。}
      goals: [kindle]

sealed_heart:
  name: {en: The Sealed Heart, zh: 封印之心}
  text:
    en: An old tree sleeps behind a seal at the center. Three seal stones on the altar will open it, for everyone.
    zh: 古树沉睡在中心的封印之后。把三块封印石放上祭坛，封印就会向所有人敞开。
  goals:
    unseal:
      text: {en: Bring three seal stones to the altar., zh: 把三块封印石带到祭坛。}
      has: {seal_stone: 3}
      at: altar
      spends: true
      opens: heart
    escape:
      text: {en: Carry the heartwood to the ferry and wait for the boat., zh: 把树心带到渡口，等待渡船。}
      after: [unseal]
      has: {heartwood: 1}
      at: ferry
      hold: 2
      noise: 3
    wake:
      text: {en: Keep watch by the old tree at the center., zh: 在中心守着古树，直到它醒来。}
      after: [unseal]
      at: center
      hold: 6
      noise: 4
  endings:
    crossing:
      name: {en: The Crossing, zh: 渡河}
      text: {en: The boat slips away and the forest withers behind it., zh: 渡船悄然离岸，森林在身后枯萎。}
      goals: [escape]
    dawn:
      name: {en: Dawn, zh: 黎明}
      text: {en: The old tree wakes and lets the daylight in., zh: 古树醒来，天光终于照进了森林。}
      goals: [wake]

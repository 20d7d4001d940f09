# yaml-language-server: $schema=../schemas/autochess.pieces.json

marsh_newt:
  name: {en: Marsh Newt, zh: 沼泽蝾螈}
  icon: 🦎
  tier: 1
  max_hp: 18
  speed: 4
  # Each action uses the first of these that can be used.
  # 每次行动使用其中第一个可用的行为。
  actives: [tail_whip, claw, approach]

# Shields are few, so they are worth most as weapons.
provoke:
  kind: active
  name: {en: Provoke, zh: 挑衅}
  icon: 😝
  family: guard
  terms: {range: 3, duration: 2, uses: 1}
  steps:
    - buff: {behavior: provoked, rounds: duration}

provoked:
  kind: buff
  type: bane
  name: {en: Provoked, zh: 被挑衅}
  icon: 😡
  stacks: true
  lasts: duration
  prefers: giver
  terms: {duration: 2}

shell_up:
  kind: active
  name: {en: Shell Up, zh: 缩壳}
  icon: 🐚
  family: guard
  if: [{not: shielded}, {count: enemy_distance, at_most: distance}]
  target: self
  terms: {distance: 2, shield: 6, uses: 2}
  steps:
    - shield: shield

shield_bash:
  kind: active
  name: {en: Shield Bash, zh: 盾击}
  icon: 🛡️
  tags: [attack]
  family: guard
  if: [shielded]
  terms: {range: 1, damage: 3, interval: 2, cooldown: 1}
  steps:
    - damage: {amount: damage, per: shield, every: interval, of: self}

golden_bell:
  kind: active
  name: {en: Golden Bell, zh: 金钟罩}
  icon: 🔔
  family: guard
  target: {side: other_allies, pick: lowest_hp, where: [hurt, {not: shielded}]}
  terms: {range: 3, shield: 5, uses: 3, cooldown: 2}
  steps:
    - shield: shield

shield_wall:
  kind: active
  name: {en: Shield Wall, zh: 铜墙铁壁}
  icon: 🧱
  family: guard
  if: [{count: {pieces: {side: allies, within: range}}, at_least: count}]
  target: {side: allies, pick: all}
  terms: {range: 2, count: 2, shield: 3, uses: 1}
  steps:
    - shield: shield

take_my_place:
  kind: active
  name: {en: Take My Place, zh: 让我来}
  icon: 🙋
  family: guard
  target: {side: other_allies, where: [{count: hp_percent, at_most: threshold}]}
  once_each: true
  terms: {range: 2, threshold: 50, shield: 4, uses: 2}
  steps:
    - swap
    - shield: {amount: shield, to: self}

come_at_me:
  kind: active
  name: {en: Come at Me, zh: 放马过来}
  icon: 📢
  family: guard
  target: {pick: all}
  terms: {range: 2, duration: 2, shield: 2, uses: 1}
  steps:
    - buff: {behavior: provoked, rounds: duration}
    - shield: {plus: shield, per: {pieces: {side: enemies, within: range}}, of: self, to: self}

shell_toss:
  kind: active
  name: {en: Shell Toss, zh: 飞盾}
  icon: 🥏
  tags: [attack]
  family: guard
  terms: {range: 3, damage: 2, bonus: 2, cooldown: 2}
  steps:
    - damage: {amount: damage, plus: bonus, per: {pieces: {side: allies, where: [shielded]}}}

hard_shell:
  kind: passive
  name: {en: Hard Shell, zh: 硬壳}
  icon: 🥥
  family: guard
  when: battle_start
  target: self
  terms: {shield: 4}
  steps:
    - shield: shield

thick_hide:
  kind: passive
  name: {en: Thick Hide, zh: 皮糙肉厚}
  icon: 🧶
  family: guard
  when: targeted
  watch: {tag: attack}
  target: self
  terms: {armor: 1, uses: 6}
  steps:
    - adjust: {field: damage, subtract: armor}

thorn_mail:
  kind: passive
  name: {en: Thorn Mail, zh: 软猬甲}
  icon: 🌹
  family: guard
  when: damaged
  watch: {tag: attack}
  if: [shielded]
  target: other
  terms: {damage: 2}
  steps:
    - damage: damage

shrapnel:
  kind: passive
  name: {en: Shrapnel, zh: 碎碎平安}
  icon: 💥
  family: guard
  when: shield_broken
  watch: {who: allies, within: radius}
  target: other
  terms: {radius: 2, damage: 3, cooldown: 1}
  steps:
    - damage: damage

bodyguard:
  kind: passive
  name: {en: Bodyguard, zh: 护驾}
  icon: ☂️
  family: guard
  when: targeted
  watch: {who: other_allies, within: radius, tag: attack}
  target: subject
  once_each: true
  terms: {radius: 2, shield: 3, uses: 3}
  steps:
    - shield: shield

nothing_to_fear:
  kind: passive
  name: {en: Nothing to Fear, zh: 有恃无恐}
  icon: 😎
  family: guard
  if: [shielded]
  target: self
  terms: {bonus: 2}
  steps:
    - modify: {scope: active_attacks, field: damage, add: bonus, mode: maintain, lasts: source}

parry:
  kind: active
  name: {en: Parry, zh: 招架}
  icon: 🤺
  family: guard
  if: [{count: enemy_distance, at_most: distance}]
  target: self
  terms: {distance: 2, shield: 2, damage: 2, duration: 2, cooldown: 2, uses: 2}
  steps:
    - shield: shield
    - buff: {behavior: riposte, rounds: duration, with: {damage: damage}}

riposte:
  kind: buff
  type: boon
  name: {en: Riposte, zh: 还手}
  icon: ↩️
  lasts: duration
  when: damaged
  watch: {tag: attack}
  target: other
  terms: {damage: 2, duration: 2}
  steps:
    - damage: damage

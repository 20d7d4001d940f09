# Gains attack whenever it is damaged.
toy_squeaker:
  kind: passive
  name: {en: Louder, zh: 越捏越响}
  icon: 🐤
  when: damaged
  target: self
  terms: {bonus: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}

# Each summoned ally gains attack and health.
toy_welcome_mat:
  kind: passive
  name: {en: Come In, zh: 请进}
  icon: 🚪
  when: summoned
  watch: other_allies
  target: subject
  terms: {bonus: 3, growth: 3}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# Grows just before each of its attacks.
toy_pullback_car:
  kind: passive
  name: {en: Run-Up, zh: 蓄力}
  icon: 🚗
  when: before_use
  watch: {tag: attack}
  target: self
  terms: {bonus: 2, growth: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# Opens with half the health of its healthiest ally.
toy_putty:
  kind: passive
  name: {en: Take a Mould, zh: 翻模}
  icon: 🟤
  when: battle_start
  target: {side: other_allies, pick: highest_hp}
  terms: {percent: 50}
  steps:
    - modify: {to: self, scope: piece, field: max_hp, set: {per: hp, percent: percent}, mode: maintain, lasts: battle}

# Opens by lending half its attack to the ally in front.
toy_seesaw:
  kind: passive
  name: {en: Leg Up, zh: 托一把}
  icon: ⚖️
  when: battle_start
  target: {side: other_allies, area: ahead}
  terms: {range: 1, percent: 50}
  steps:
    - modify: {scope: first_attack, field: damage, add: {per: {term: damage}, of: self, percent: percent}, mode: accumulate, lasts: battle}

# When an ally is summoned, gains attack or health at random.
toy_dice_cup:
  kind: passive
  name: {en: Shake, zh: 摇一摇}
  icon: 🎲
  when: summoned
  watch: other_allies
  target: self
  terms: {bonus: 1, growth: 1}
  steps:
    - one_of:
        - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
        - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# Opens by cutting a third off the healthiest enemy.
toy_hatpin:
  kind: passive
  name: {en: Deflate, zh: 放气}
  icon: 📍
  when: battle_start
  target: {pick: highest_hp}
  terms: {percent: 67}
  steps:
    - modify: {scope: piece, field: max_hp, set: {per: hp, percent: percent}, mode: accumulate, lasts: battle}

# After its first wound, ignores the next damage.
toy_pop_up_tent:
  kind: passive
  name: {en: Duck Inside, zh: 躲进去}
  icon: ⛺
  when: damaged
  target: self
  terms: {uses: 1}
  steps:
    - buff: toy_wrap

# Its other tin allies have more attack while it lives.
toy_tin_captain:
  kind: passive
  name: {en: Fall In, zh: 列队}
  icon: 💂
  when: [battle_start, summoned]
  watch: allies
  target: {side: other_allies, pick: all, where: {trait: toy_tin}}
  terms: {bonus: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: maintain, lasts: source}

# Its attack also hits the target's neighbours.
toy_paper_fan:
  kind: active
  name: {en: Wide Swing, zh: 横扫}
  icon: 🪭
  tags: [attack]
  terms: {range: 7, damage: 2}
  steps:
    - damage: damage
    - damage: {amount: damage, each: {side: enemies, area: beside}}

# Gains attack and a ward when a tin ally is summoned.
toy_tin_sentry:
  kind: passive
  name: {en: Fresh Polish, zh: 重新上光}
  icon: 🤖
  when: summoned
  watch: {who: other_allies, where: {trait: toy_tin}}
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - buff: toy_wrap

# Strikes twice, at the enemy with least attack.
toy_cap_gun:
  kind: active
  name: {en: Pick on the Meek, zh: 欺软}
  icon: 🔫
  tags: [attack]
  target: {pick: least, by: {term: damage}}
  terms: {range: 7, damage: 3}
  steps:
    - damage: damage

# Attacks wind it up; fully wound, it heals the weakest ally.
toy_music_box:
  kind: active
  name: {en: Lullaby, zh: 摇篮曲}
  icon: 🎶
  family: toy_wound
  if: {count: {term: {field: toy_charge, scope: this_behavior}}, at_least: threshold}
  target: {side: allies, pick: lowest_hp}
  terms: {heal: 6, toy_charge: 0, threshold: 2}
  steps:
    - heal: heal
    - modify: {to: self, scope: this_behavior, field: toy_charge, subtract: toy_charge, mode: accumulate, lasts: battle}

# Hooks, hurts and stuns the farthest enemy.
toy_claw_crane:
  kind: active
  name: {en: Lucky Grab, zh: 一把抓来}
  icon: 🕹️
  target: {pick: farthest}
  terms: {damage: 3, uses: 1}
  steps:
    - damage: damage
    - pull
    - control: toy_tangled

# A beam through all enemies toward a target.
toy_torch:
  kind: active
  name: {en: Beam, zh: 光柱}
  icon: 🔦
  family: toy_magic
  target: {pick: lowest_hp}
  terms: {damage: 4, cooldown: 2}
  steps:
    - damage: {amount: damage, each: {side: enemies, area: line, around: self}}

# Each kill adds attack for the whole run.
toy_sticker_album:
  kind: passive
  name: {en: One More Sticker, zh: 再贴一张}
  icon: 📒
  when: killed
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: run}

# On death, one random ally gains attack and health.
toy_china_doll:
  kind: passive
  name: {en: Keepsake, zh: 遗念}
  icon: 🎎
  when: died
  target: other_allies
  terms: {bonus: 2, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# On death, the whole team gains attack and health.
toy_pinata:
  kind: passive
  name: {en: Sweets for All, zh: 见者有份}
  icon: 🪅
  when: died
  target: {side: other_allies, pick: all}
  terms: {bonus: 2, growth: 2}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# Grows whenever an ally dies.
toy_scrap_bin:
  kind: passive
  name: {en: Spare Parts, zh: 捡零件}
  icon: 🗑️
  when: died
  watch: other_allies
  target: self
  terms: {bonus: 2, growth: 1}
  steps:
    - modify: {scope: first_attack, field: damage, add: bonus, mode: accumulate, lasts: battle}
    - modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: battle}

# On death, the ally behind takes 20 less from one damage.
toy_pillow:
  kind: passive
  name: {en: Soft Landing, zh: 垫背}
  icon: 🛏️
  when: died
  target: {side: other_allies, area: behind}
  terms: {range: 1}
  steps:
    - buff: toy_padding

# On death, leaves a marble with half its attack.
toy_nesting_doll:
  kind: passive
  name: {en: One Inside, zh: 里面还有}
  icon: 🪆
  when: died
  target: self
  terms: {percent: 50}
  steps:
    - summon: {piece: toy_marble, with: {damage: {per: {term: damage}, percent: percent}}}

# Puts a marble where an ally died, three times.
toy_gumball_machine:
  kind: passive
  name: {en: Refill, zh: 补位}
  icon: 🎰
  when: died
  watch: {who: other_allies, where: {not: {piece: toy_marble}}}
  target: {side: subject, fallen: true}
  terms: {uses: 3}
  steps:
    - summon: toy_marble

# On death, leaves a spring that strikes at once.
toy_jack_in_the_box:
  kind: passive
  name: {en: Surprise, zh: 吓一跳}
  icon: 🎁
  when: died
  target: self
  steps:
    - summon: toy_spring

# On death, damages a random enemy.
toy_party_popper:
  kind: passive
  name: {en: Bang, zh: 砰}
  icon: 🎉
  when: died
  terms: {damage: 4}
  steps:
    - damage: damage

# On death, leaves as many marbles as its attack.
toy_marble_bag:
  kind: passive
  name: {en: Spill, zh: 撒一地}
  icon: 👝
  when: died
  target: self
  steps:
    - summon: {piece: toy_marble, count: {per: {term: damage}}}

# On death, an ally without a ward ignores its next damage.
toy_parcel:
  kind: passive
  name: {en: Pass the Wrapping, zh: 留下包装}
  icon: 📦
  when: died
  target: {side: other_allies, where: {not: {holds: toy_wrap}}}
  steps:
    - buff: toy_wrap

# Allies' death effects happen twice.
toy_echo_tube:
  kind: passive
  name: {en: Last Words Twice, zh: 余音}
  icon: 📯
  when: settled
  watch: {who: other_allies, when: died}
  steps:
    - trigger: {again: true}

# Ignores one damage, and returns once at 1 health.
toy_roly_poly:
  kind: passive
  name: {en: Up Again, zh: 又起来了}
  icon: 🎳
  when: died
  target: self
  terms: {health: 1}
  steps:
    - summon: {copy: self, hp: health, with: {max_hp: {per: max_hp}}, without: toy_roly_poly}

# After attacking, sets off an ally's death effect.
toy_kazoo:
  kind: passive
  name: {en: False Alarm, zh: 假哭}
  icon: 🎺
  when: used
  watch: {tag: attack}
  target: other_allies
  steps:
    - trigger: {when: died}

# On death, brings back the first two tin allies that died.
toy_repair_kit:
  kind: passive
  name: {en: Good as New, zh: 修旧如新}
  icon: 🧰
  when: died
  target: {side: other_allies, fallen: true, pick: first, where: {trait: toy_tin}}
  terms: {targets: 2}
  steps:
    - summon: {copy: target}

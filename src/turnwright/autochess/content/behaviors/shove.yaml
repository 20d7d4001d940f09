# Moving an enemy does little, until something is waiting for it to move.
hook:
  kind: active
  name: {en: Hook, zh: 钩拽}
  icon: ⚓
  tags: [attack]
  family: shove
  terms: {range: 3, damage: 2}
  steps:
    - damage: damage
    - pull

headbutt:
  kind: active
  name: {en: Headbutt, zh: 顶牛}
  icon: 🤕
  tags: [attack]
  family: shove
  terms: {range: 1, damage: 4, cooldown: 2}
  steps:
    - damage: damage
    - push

wall_slam:
  kind: active
  name: {en: Wall Slam, zh: 撞南墙}
  icon: 🚧
  tags: [attack]
  family: shove
  target: {where: [cornered]}
  terms: {range: 1, damage: 3, duration: 2, cooldown: 4}
  steps:
    - damage: damage
    - control: {behavior: dazed, rounds: duration}

dazed:
  kind: buff
  type: control
  name: {en: Dazed, zh: 眼冒金星}
  icon: 💫
  lasts: duration
  vanishes: true
  target: self
  terms: {duration: 2, uses: 1}
  steps:
    - wait

gust:
  kind: active
  name: {en: Gust, zh: 芭蕉扇}
  icon: 🍃
  tags: [attack]
  family: shove
  target: {pick: all, where: [in_row]}
  terms: {range: 3, damage: 2, cells: 2, cooldown: 2}
  steps:
    - damage: damage
    - push: cells

whirlpool:
  kind: active
  name: {en: Whirlpool, zh: 翻江倒海}
  icon: 🌊
  tags: [attack]
  family: shove
  target: {pick: all}
  terms: {range: 3, damage: 2, cells: 1, cooldown: 4}
  steps:
    - damage: damage
    - pull: cells

shoulder_throw:
  kind: active
  name: {en: Shoulder Throw, zh: 过肩摔}
  icon: 🤼
  tags: [attack]
  family: shove
  terms: {range: 1, damage: 3, cooldown: 2}
  steps:
    - swap
    - damage: damage
    - delay

charge:
  kind: active
  name: {en: Charge, zh: 横冲直撞}
  icon: 🚩
  tags: [attack]
  family: shove
  target: {where: [in_row]}
  terms: {range: 4, damage: 1, cooldown: 3}
  steps:
    - leap
    - damage: {amount: damage, per: cells_moved, of: self}

scare:
  kind: active
  name: {en: Scare, zh: 吓一跳}
  icon: 😱
  family: shove
  terms: {range: 1, duration: 2, uses: 1}
  steps:
    - control: {behavior: fleeing, rounds: duration}

fleeing:
  kind: buff
  type: control
  name: {en: Fleeing, zh: 抱头鼠窜}
  icon: 😨
  family: shove
  lasts: duration
  target: self
  terms: {duration: 2}
  steps:
    - move: away

tripwire:
  kind: passive
  name: {en: Tripwire, zh: 绊马索}
  icon: 🧵
  family: shove
  when: moved
  watch: {who: enemies, family: shove}
  target: subject
  uses_per: round
  terms: {damage: 2, uses: 3}
  steps:
    - damage: damage

lie_in_wait:
  kind: passive
  name: {en: Lie in Wait, zh: 守株待兔}
  icon: 🌳
  tags: [attack]
  family: shove
  when: moved
  watch: {who: enemies}
  target: subject
  terms: {range: 1, damage: 3, cooldown: 1}
  steps:
    - damage: damage

light_feet:
  kind: passive
  name: {en: Light Feet, zh: 凌波微步}
  icon: 👟
  family: shove
  when: first_action
  target: self
  steps:
    - move: toward

running_start:
  kind: passive
  name: {en: Running Start, zh: 助跑}
  icon: 🎽
  family: shove
  when: before_use
  watch: {tag: attack}
  if: [moved]
  target: self
  terms: {bonus: 3, cooldown: 1}
  steps:
    - adjust: {field: damage, add: bonus}

heavy_hands:
  kind: passive
  name: {en: Heavy Hands, zh: 推手}
  icon: 🖐️
  family: shove
  when: used
  watch: {tag: attack}
  target: other
  terms: {cooldown: 2}
  steps:
    - push

lodestone:
  kind: passive
  name: {en: Lodestone, zh: 吸星}
  icon: 🧲
  family: shove
  when: first_action
  target: {where: [in_row]}
  terms: {range: 4, cooldown: 2}
  steps:
    - pull

tail_sweep:
  kind: active
  name: {en: Tail Sweep, zh: 横扫}
  icon: 🧹
  tags: [attack]
  family: shove
  target: {pick: all}
  terms: {range: 2, damage: 2, uses: 4}
  steps:
    - damage: damage

# Kinds of trap. `spot` and `disarm` are chances in percent, `holds` is in the victim's turns, and
# `item` is what disarming gives.

pit:
  name: {en: Spiked pit, zh: 尖刺陷坑}
  icon: 🕳️
  wounds: 1
  noise: 2
  spot: 40
  disarm: 50

snare:
  name: {en: Snare, zh: 绳套}
  icon: 🕸️
  holds: 1
  noise: 2
  spot: 25
  disarm: 80
  item: snare

jaw_trap:
  name: {en: Jaw trap, zh: 捕兽夹}
  icon: 🗜️
  wounds: 2
  noise: 3
  spot: 25
  disarm: 60
  item: jaw_trap

tripwire:
  name: {en: Tripwire bell, zh: 绊铃}
  icon: 🔔
  noise: 4
  spot: 15
  disarm: 90
  item: tripwire

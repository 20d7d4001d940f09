# Kinds of room. All rooms of a kind draw on one pool of cards, which is never refilled, and each
# room gives at most `depth` of them. A card with `needs` is drawn only with that much exploration.
# A new card goes last, since spreadsheets name cards by their place.

thicket:
  name: {en: Thicket, zh: 灌木丛}
  icon: 🌿
  depth: 2
  cards:
    - {copies: 13}
    - {items: {torch: 1}, copies: 4}
    - {items: {snare: 1}, copies: 3}
    - {items: {bandage: 1}, copies: 3}
    - {items: {stealth_suit: 1}, copies: 2, needs: 1}
    - {items: {moss_wraps: 1}, copies: 2}
    - {items: {climbing_rope: 1}, copies: 1}

camp:
  name: {en: Old camp, zh: 废弃营地}
  icon: ⛺
  depth: 3
  cards:
    - {copies: 6}
    - {items: {bandage: 1}, copies: 4}
    - {items: {kerosene_lamp: 1}, copies: 3}
    - {items: {flashlight: 1}, copies: 2}
    - {items: {tripwire: 1}, copies: 2}
    - {items: {long_knife: 1}, copies: 2}
    - {items: {bullet: 2}, copies: 3, needs: 1}
    - {items: {firecracker: 1}, copies: 2}
    - {items: {ash_pouch: 1}, copies: 2}

cabin:
  name: {en: Hunter's cabin, zh: 猎人小屋}
  icon: 🏡
  depth: 3
  cards:
    - {copies: 3}
    - {items: {jaw_trap: 1}, copies: 3}
    - {items: {iron_key: 1}, copies: 2}
    - {items: {long_knife: 1}, copies: 1}
    - {items: {bullet: 3}, copies: 2}
    - {items: {revolver: 1, bullet: 3}, copies: 2, needs: 1}
    - {items: {ear_trumpet: 1}, copies: 1}
    - {items: {door_spike: 1}, copies: 2}

ruin:
  name: {en: Ruined outpost, zh: 哨所废墟}
  icon: 🏚️
  depth: 3
  cards:
    - {copies: 4}
    - {items: {helmet: 1}, copies: 2}
    - {items: {flashlight: 1}, copies: 1}
    - {items: {iron_key: 1}, copies: 1}
    - {items: {protective_suit: 1}, copies: 2, needs: 1}
    - {items: {night_vision: 1}, copies: 2, needs: 2}
    - {items: {skyrocket: 1}, copies: 2}
    - {items: {ranger_chart: 1}, copies: 2}

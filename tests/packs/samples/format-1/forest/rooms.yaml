old_shed:
  name: {en: Shed, zh: 棚屋}
  icon: 🛖
  depth: 2
  cards:
    - {copies: 3}
    - {items: {old_salve: 1}, copies: 2, needs: 1}

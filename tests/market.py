"""A pack whose shop sells only two pieces and a consumable, which act at every moment of a day."""

_BEHAVIORS = """
tip:
  kind: passive
  name: {en: Tip, zh: 小费}
  icon: 💰
  when: sold
  terms: {gold: 3}
  steps: [{gold: {add: gold}}]
supper:
  kind: passive
  name: {en: Supper, zh: 晚饭}
  icon: 🍜
  when: day_end
  target: self
  terms: {growth: 2}
  steps: [{modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}}]
haggle:
  kind: passive
  name: {en: Haggle, zh: 砍价}
  icon: 🤝
  when: bought
  terms: {price: 1}
  steps: [{price: {of: cards, subtract: price}}, {price: {of: reroll, subtract: price}}]
fatten:
  kind: passive
  name: {en: Fatten, zh: 催肥}
  icon: 🌾
  when: reroll
  target: {side: offers, pick: all}
  terms: {growth: 4}
  steps: [{modify: {scope: piece, field: max_hp, add: growth, mode: accumulate, lasts: run}}]
rest:
  kind: passive
  name: {en: Rest, zh: 休养}
  icon: 🛌
  when: battle_end
  terms: {lives: 2}
  steps: [{lives: {add: lives}}]
gamble:
  kind: active
  name: {en: Gamble, zh: 豪赌}
  icon: 🎰
  tags: [attack]
  target: {side: enemies}
  terms: {damage: 6, chance: 75}
  steps: [{damage: {amount: damage, chance: chance}}]
ward:
  kind: passive
  name: {en: Ward, zh: 护身}
  icon: 🧿
  when: before_damage
  terms: {uses: 1}
  steps: [{adjust: {cancel: true}}]
bun:
  kind: passive
  name: {en: Bun, zh: 包子}
  icon: 🥟
  tags: [consumable]
  tier: 5
  target: self
  terms: {bonus: 1}
  steps:
    - modify: {scope: all_attacks, field: damage, add: bonus, mode: accumulate, lasts: run}
    - insert: {behavior: fireball, lasts: battle}
"""
_PIECE = """
{id}:
  name: {{en: {en}, zh: {zh}}}
  icon: {icon}
  tier: 5
  max_hp: 20
  speed: 3
  traits: [guild]
  actives: [gamble]
  passives: [tip, supper, haggle, fatten, rest]
"""
_TRAITS = """
guild:
  name: {en: Guild, zh: 行会}
  icon: 🏮
  levels: [{count: 2, passives: [ward]}]
"""


def market_files(data, content):
    """Writes it as a data folder's pack, and gives its path. It sells nothing that ships."""
    shipped = content.autochess
    pieces = [
        _PIECE.format(id="peddler", en="Peddler", zh="货郎", icon="🦝"),
        _PIECE.format(id="porter", en="Porter", zh="脚夫", icon="🐂"),
        *(f"{p.id}: {{tier: 4}}\n" for p in shipped.pieces.values() if p.tier == 5),
    ]
    unsold = ["tip", "supper", "haggle", "fatten", "rest", "gamble"]
    unsold += [recipe.id for recipe in shipped.recipes.values() if recipe.tier == 5]
    prices = "piece_prices: [2, 2, 2, 2, 2], card_prices: [2, 2, 2, 2, 2]"
    shop = f"tier_weights: [[0, 0, 0, 0, 100]], {prices}, unsold: [{', '.join(unsold)}]"
    files = {
        "economy": f"shop: {{{shop}}}",
        "behaviors": _BEHAVIORS,
        "pieces": "".join(pieces),
        "traits": _TRAITS,
    }
    folder = data / "pack" / "autochess"
    folder.mkdir(parents=True)
    for section, text in files.items():
        (folder / f"{section}.yaml").write_text(text, encoding="utf-8")
    return folder.parent

from tests.packs.test_layers import write

BITE = "bite: {name: Bite, kind: active, terms: {damage: 3}, steps: [{damage: damage}]}\n"
MOUSE = "mouse:\n  name: Mouse\n  tier: 1\n  max_hp: 10\n  actives: [bite]\n"
TINY = {"autochess/behaviors.yaml": BITE, "autochess/pieces.yaml": MOUSE}
SPEAR = {"forest/items.yaml": "spear: {name: Spear, slot: weapon, weapon: {hit: 35, noise: 1}}\n"}


def pack(folder, manifest="", files=None):
    return write(folder, {"pack.yaml": manifest, **(files or {})})


def flags(*packs):
    return [word for each in packs for word in ("--pack", str(each))]

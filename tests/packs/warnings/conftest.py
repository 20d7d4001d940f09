import pytest

from turnwright.packs.autochess import build_catalog
from turnwright.packs.autochess.warnings import find_warnings
from turnwright.packs.document import Document

HIT = [{"damage": "damage"}]
FIGHTER = ["claw", "approach"]


@pytest.fixture
def shipped(content):
    """The shipped sections, with nothing left that names a piece or a recipe."""
    data = content.data["autochess"]
    economy = data["economy"] | {"shop": data["economy"]["shop"] | {"unsold": []}}
    return data | {"economy": economy, "relics": {"trinket": {}}, "traits": {}}


@pytest.fixture
def warned(shipped):
    """The paths of the warnings, when these entries join a few of the shipped."""
    kept = ("approach", "claw", "fireball", "burn", "poison", "far_sight", "spikes", "stunned")
    behaviors = {key: shipped["behaviors"][key] for key in kept if key in shipped["behaviors"]}

    def paths(recipe=None, piece=None, **more):
        data = {**shipped, "behaviors": dict(behaviors)}
        data["pieces"] = {"chick": {"tier": 0, "max_hp": 1, "actives": FIGHTER}}
        if recipe is not None:
            data["behaviors"]["it"] = {"kind": "passive", "steps": HIT, **recipe}
            if "steps" not in recipe:
                data["behaviors"]["it"]["terms"] = {"damage": 1, **recipe.get("terms", {})}
        if piece is not None:
            data["pieces"]["own"] = {"max_hp": 9, "actives": FIGHTER, **piece}
        for section, entries in more.items():
            data[section] = data[section] | entries
        found = find_warnings(build_catalog(Document(data)), Document(data))
        assert all(w.cause.en != w.cause.zh and w.fix.en != w.fix.zh for w in found)
        return [".".join(map(str, warning.path[1:])) for warning in found]

    return paths

"""An auto chess with nothing but the pieces that a test plants. Every attack reaches everywhere."""

import json
import pickle
from importlib.resources import files

from turnwright.lab.effort import Effort
from turnwright.packs.content import Content


class Scattered(Effort):
    """Treats chunks as workers would, without the seconds that starting them takes."""

    def map(self, function, content, chunks):
        def sent(value):
            return pickle.loads(pickle.dumps(value))

        return [sent(sent(function)(content, sent(chunk))) for chunk in list(chunks)[::-1]][::-1]


def first_edition():
    return json.loads((files("turnwright.packs") / "edition_1/autochess.json").read_text("utf-8"))


def attack(damage, cooldown=0, **keys):
    terms = {"range": 7, "damage": damage} | ({"cooldown": cooldown} if cooldown else {})
    steps = [{"damage": "damage"}]
    return {"kind": "active", "tags": ["attack"], "terms": terms, "steps": steps} | keys


def piece(hp, speed, *actives, tier=1):
    return {"tier": tier, "max_hp": hp, "speed": speed, "actives": list(actives)}


def planted(shipped, behaviors, pieces, relics=(), families=(), **economy):
    """`economy` changes the first edition's, by section."""
    data = first_edition()
    data["economy"]["shop"]["unsold"] = []
    for section, numbers in economy.items():
        data["economy"][section] |= numbers
    data |= {"behaviors": behaviors, "pieces": pieces, "traits": {}}
    data["relics"] = {relic: {} for relic in relics}
    data["families"] = {family: {} for family in families}
    return Content(shipped.data | {"autochess": data})

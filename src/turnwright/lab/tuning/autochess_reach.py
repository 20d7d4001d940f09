"""What a piece or a relic brings to a battle, as plain data, and so whether a change reaches it."""

from typing import Any

from turnwright.lab.paths import words_in
from turnwright.lab.tuning.dials import Data

Entry = tuple[str, str]  # a section and an id
LISTS = ("actives", "passives")

_LOOKS = frozenset({"name", "icon", "picture", "text", "blurb"})
# These hold words that are spelt like ids, but bring nothing to a battle.
_NOT_IDS = _LOOKS | {"family", "tags", "kind", "when", "holders", "holds"}
_NAMED = ("behaviors", "pieces", "traits")


def played_form(section: str, entry: Data) -> Data:
    """Without what only people read, nor the tier at which the shop sells a card."""
    skipped = _LOOKS | ({"tier"} if section == "behaviors" else set())
    return {key: value for key, value in entry.items() if key not in skipped}


def listed(entry: Any) -> Data:
    """A list's entry in its long form."""
    return {"terms": {}} | (entry if isinstance(entry, dict) else {"id": entry})


def kit(data: Data, holder: Entry) -> dict[Entry, Any]:
    """Each entry that the holder uses. A recipe that is only listed has None for its form, which
    stands in the list: there its own terms are hidden by those that the holder overrides."""
    used: dict[Entry, Any] = {}

    def in_full(part: Data) -> Data:
        lists = {name: [resolved(listed(e)) for e in part.get(name, [])] for name in LISTS}
        return part | lists | {"levels": [*map(in_full, part.get("levels", []))]}

    def resolved(entry: Data) -> Data:
        used.setdefault(("behaviors", entry["id"]), None)
        recipe = played_form("behaviors", data["behaviors"][entry["id"]])
        return recipe | {"terms": recipe.get("terms", {}) | entry["terms"]}

    queue = [holder] if holder[1] in data[holder[0]] else []
    for section, key in queue:  # It grows as entries name others.
        used[section, key] = in_full(played_form(section, data[section][key]))
        for word in words_in(used[section, key], _NOT_IDS):
            for named in _NAMED if word not in data["terms"] else ():
                if word in data[named] and (named, word) not in queue:
                    queue.append((named, word))
    return used


def changed_entries(shipped: Data, data: Data) -> list[Entry]:
    return [
        (section, key)
        for section in (*_NAMED, "relics")
        for key, entry in data[section].items()
        if key not in shipped[section]
        or played_form(section, entry) != played_form(section, shipped[section][key])
    ]

"""Finds where today's content would change what a pack meant over the first edition."""

from collections.abc import Iterator
from typing import Any, Final

from turnwright.core.text import Text
from turnwright.packs.editions import first_entries
from turnwright.packs.faults import Fault
from turnwright.packs.layers import shipped_entries
from turnwright.packs.laying import Entries
from turnwright.packs.overrides import is_removal

Stated = dict[str, Entries]

_LOOKS: Final = {"name", "icon", "picture"}
# Alone, these would pass for a piece, but are far likelier a change to one.
_TUNING: Final = {"max_hp", "speed", "action_points", "combo"}

_TAKEN: Final = Text("an entry with this id now ships", "现在自带内容里也有这个 id")
_ADDED_TO: Final = Text(
    "the pack states this entry whole, and the shipped one now also has `{key}`",
    "内容包完整地写出了这个条目，而自带的条目现在多了 `{key}`",
)
_REFILLED: Final = Text(
    "the pack removes all that shipped here, and now `{key}` ships too",
    "内容包移除了这里原有的全部自带条目，而现在又多了 `{key}`",
)
_ON_SALE: Final = Text(
    "this list would put `{key}` on sale, which now ships and is not for sale",
    "这个列表会让 `{key}` 上架，而它是新增的自带条目，本不出售",
)
_UNSOLD: Final = ("economy", "shop", "unsold")


def misfits(game: str, own: Stated) -> Iterator[Fault]:
    """Each supposes that the pack was written for the first edition."""
    for section, stated in own.items():
        if not stated or section not in first_entries(game):
            continue
        first, today = first_entries(game)[section], shipped_entries(game)[section]
        for key, (entry, origin) in stated.items():
            if key not in today or not isinstance(entry, dict) or is_removal(entry):
                continue
            if key not in first and _is_its_own(game, own, section, key):
                yield Fault(origin.place, (section, key), _TAKEN)
            elif key in first and (added := _added_to(entry, first[key], today[key])):
                yield Fault(origin.place, (section, key), _ADDED_TO.fill(key=added[0]))
        left = [key for key in today if key not in stated]
        if first and left and all(key in stated and is_removal(stated[key][0]) for key in first):
            place = stated[next(iter(first))][1].place
            yield Fault(place, (section,), _REFILLED.fill(key=left[0]))
    yield from _put_on_sale(game, own)


def _put_on_sale(game: str, own: Stated) -> Iterator[Fault]:
    """It is the one list that new entries depend on: in any other, they are just left out."""
    section, key, field = _UNSOLD
    shop, origin = own.get(section, {}).get(key, (None, None))
    if origin is None or not isinstance(shop, dict) or field not in shop:
        return
    known = [*first_entries(game)[section][key][field]]
    known += shop[field] if isinstance(shop[field], list) else []
    if new := [ware for ware in shipped_entries(game)[section][key][field] if ware not in known]:
        yield Fault(origin.parts[field].place, _UNSOLD, _ON_SALE.fill(key=new[0]))


def _is_its_own(game: str, own: Stated, section: str, key: str) -> bool:
    """Whether an entry under a newly shipped id is the pack's own, and no change to that one."""
    if game == "forest":  # A name alone makes a whole item, such as a key.
        return True
    if section == "terms":  # A term is only a name, so the two are the same thing.
        return False
    if section == "families":
        recipes = (recipe for recipe, _ in own["behaviors"].values())
        return any(isinstance(recipe, dict) and recipe.get("family") == key for recipe in recipes)
    keys = own[section][key][0].keys()
    return not (keys <= _TUNING or keys <= _LOOKS)


def _added_to(entry: dict[str, Any], first: dict[str, Any], today: dict[str, Any]) -> list[str]:
    is_whole = first.keys() - _LOOKS <= entry.keys()
    return [key for key in today if is_whole and key not in {*first, *entry, *_LOOKS}]

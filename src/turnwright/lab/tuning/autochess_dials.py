"""The auto chess's numbers that tuning may turn: attributes, recipes' terms and lists' terms."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.lab.autochess.holdings import is_shop_only
from turnwright.lab.autochess.knob import ATTRIBUTES
from turnwright.lab.paths import dotted
from turnwright.lab.tuning.autochess_reach import LISTS, Entry, changed_entries, kit, listed
from turnwright.lab.tuning.dials import TAMING, UNDOING, Data, Dial, common_value, edited
from turnwright.packs.content import Content, rebuild
from turnwright.packs.faults import KeyPath

# A step in one of these makes another piece of it, so they are turned only back from an odd value.
_COARSE = ("action_points", "combo")


class _Number(NamedTuple):
    path: KeyPath
    key: str
    value: int
    shipped: int | None
    peers: list[int]
    # The recipe's own term, if this number would only be a new override of it.
    stands_for: KeyPath | None = None


def find_dials(
    content: Content, shipped: Data, kits: dict[Entry, dict[Entry, Any]], ids: dict[Entry, str]
) -> list[Dial]:
    """`ids` has the target of each holder that the pack reaches. No dial moves any other."""
    data = content.data["autochess"]
    numbers = _Numbers(content.autochess, data, rebuild("autochess", shipped), shipped)
    dials: dict[KeyPath, Dial] = {}
    for entry in dict.fromkeys([*changed_entries(shipped, data), *ids]):
        users = [holder for holder, used in kits.items() if entry in used]
        for path, key, value, ships, peers, stands_for in numbers.of(*entry):
            turned = edited(data, {path: value + 1})
            moved = [holder for holder in users if kit(turned, holder) != kits[holder]]
            if not moved or not all(holder in ids for holder in moved):
                continue
            reach = frozenset(ids[holder] for holder in moved)
            usual = common_value(value, peers) if ships is None else ships
            is_needless = stands_for in dials and dials[stands_for].reach == reach
            if not is_needless and (usual != value or path[-1] not in _COARSE):
                discount = TAMING if ships is None else UNDOING
                dials[path] = Dial(path, key, value, usual, discount, reach, min(1, value, usual))
    return list(dials.values())


class _Numbers(NamedTuple):
    catalog: Catalog
    data: Data
    old_catalog: Catalog
    old_data: Data

    def of(self, section: str, key: str) -> Iterator[_Number]:
        entry, old = self.data[section][key], self.old_data[section].get(key, {})
        if section == "behaviors":
            old_terms = old.get("terms", {})
            for term, value in self._terms(key).items():
                path = (section, key, "terms", term)
                yield _Number(path, dotted(path), value, old_terms.get(term), self._peers(term))
        if section == "pieces":
            yield from self._attributes(key)
        yield from self._overrides((section, key), entry, old)
        old_levels = dict(enumerate(old.get("levels", [])))
        for place, level in enumerate(entry.get("levels", [])):
            at = (section, key, "levels", place)
            yield from self._overrides(at, level, old_levels.get(place, {}))

    def _attributes(self, key: str) -> Iterator[_Number]:
        piece, old = self.catalog.pieces[key], self.old_catalog.pieces.get(key)
        tier = [other for other in self.old_catalog.pieces.values() if other.tier == piece.tier]
        for name in ATTRIBUTES:
            ships = getattr(old, name) if old and old.tier == piece.tier else None
            peers, path = [getattr(other, name) for other in tier], ("pieces", key, name)
            yield _Number(path, dotted(path), getattr(piece, name), ships, peers)

    def _overrides(self, at: KeyPath, holder: Data, old_holder: Data) -> Iterator[_Number]:
        for name in LISTS:
            entries = [*map(listed, holder.get(name, []))]
            olds = {e["id"]: e["terms"] for e in map(listed, old_holder.get(name, []))}
            for place, entry in enumerate(entries):
                recipe, own = entry["id"], entry["terms"]
                old_terms = self.old_data["behaviors"].get(recipe, {}).get("terms", {})
                is_alone = [other["id"] for other in entries].count(recipe) == 1
                for term, default in self._terms(recipe).items():
                    ships = (old_terms | olds[recipe]).get(term) if recipe in olds else None
                    peers = [old_terms[term]] if term in old_terms else self._peers(term)
                    yield _Number(
                        (*at, name, place, "terms", term),
                        dotted((*at, name, recipe if is_alone else place, "terms", term)),
                        own.get(term, default),
                        ships,
                        peers,
                        None if term in own else ("behaviors", recipe, "terms", term),
                    )

    def _terms(self, key: str) -> dict[str, int]:
        recipe = self.catalog.recipes[key]
        return {} if is_shop_only(recipe) else dict(zip(recipe.terms, recipe.values, strict=True))

    def _peers(self, term: str) -> list[int]:
        recipes = self.old_catalog.recipes.values()
        return [
            recipe.values[recipe.terms.index(term)] for recipe in recipes if term in recipe.terms
        ]

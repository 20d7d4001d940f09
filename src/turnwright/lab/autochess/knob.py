"""A term or an attribute, as a sweep turns it: who carries it, and the content at each value."""

import json
from typing import Any, NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import is_shop_only, levels_reached, listed_by
from turnwright.lab.autochess.sampling import Side
from turnwright.lab.paths import words_in
from turnwright.packs.content import Content

ATTRIBUTES = {
    "max_hp": Text("max hp", "生命上限"),
    "speed": Text("speed", "速度"),
    "action_points": Text("action points", "行动点"),
    "combo": Text("combo", "连击"),
}


class BadSweep(TurnwrightError):
    """Takes `reason`."""


class Carriers(NamedTuple):
    """Those who bring one of `recipes` to a battle."""

    recipes: set[str]
    pieces: set[str]
    relics: set[str]
    traits: set[str]

    def held_by(self, catalog: Catalog, side: Side) -> int:
        levels = levels_reached(catalog, side.pieces) if self.traits else {}
        lent = sum(bool(self.recipes & listed_by(level)) for level in levels.values())
        own = sum(piece in self.pieces for piece in side.pieces)
        return own + lent + len(self.relics.intersection(side.relics))

    def names(self, catalog: Catalog) -> list[Text]:
        return [
            *[catalog.pieces[piece].look.name for piece in sorted(self.pieces)],
            *[catalog.relics[relic].look.name for relic in sorted(self.relics)],
            *[catalog.traits[trait].look.name for trait in sorted(self.traits)],
        ]


class Knob(NamedTuple):
    """With no `recipe`, the `term` is one of the piece's `ATTRIBUTES`."""

    recipe: str | None
    term: str
    piece: str | None
    relic: str | None = None

    def carriers(self, content: Content) -> Carriers:
        """Recruits and traits; failing those, relics; or else who gives or summons a carrier."""
        catalog = content.autochess
        if self.relic:
            return Carriers(set(), set(), {self.relic}, set())
        recipes = {self.recipe} if self.recipe and not self.piece else set()
        pieces = {self.piece} if self.piece else set()
        while True:
            pieces |= {p.id for p in catalog.pieces.values() if recipes & listed_by(p)}
            recruits = pieces & {piece.id for piece in catalog.recruits()}
            traits = {
                trait.id
                for trait in catalog.traits.values()
                if any(recipes & listed_by(level) for level in trait.levels)
            }
            if recruits or traits:
                return Carriers(recipes, recruits, set(), traits)
            relics = {r.id for r in catalog.relics.values() if recipes & listed_by(r)}
            givers = {
                key
                for key, recipe in content.data["autochess"]["behaviors"].items()
                if not is_shop_only(catalog.recipes[key])
                and (recipes | pieces).intersection(words_in(recipe.get("steps")))
            }
            if relics or givers <= recipes:
                return Carriers(recipes, set(), relics, set())
            recipes |= givers

    def turned(self, content: Content, value: int) -> dict[str, Any]:
        """Auto chess data in which the piece or relic, or else every holder, has `value`."""
        # Through JSON, so that entries which YAML shared by an alias come apart.
        data: dict[str, Any] = json.loads(json.dumps(content.data["autochess"]))
        if self.recipe is None:
            data["pieces"][self.piece][self.term] = value
            return data
        if self.relic:
            holders = [data["relics"][self.relic]]
        elif self.piece is None:
            data["behaviors"][self.recipe]["terms"][self.term] = value
            holders = [*data["pieces"].values(), *data.get("relics", {}).values()]
            for trait in data.get("traits", {}).values():
                holders += trait.get("levels", [])
        else:
            holders = [data["pieces"][self.piece]]
        for holder in holders:
            for entries in (holder.get("actives", []), holder.get("passives", [])):
                for place, written in enumerate(entries):
                    entry = written if isinstance(written, dict) else {"id": written}
                    if entry["id"] == self.recipe:
                        terms = {**entry.get("terms", {}), self.term: value}
                        entries[place] = {**entry, "terms": terms}
        return data

"""One term of one recipe, as a sweep turns it: who carries it, and the content at each value."""

import json
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import is_shop_only, levels_reached, listed_by
from turnwright.lab.autochess.sampling import Side
from turnwright.packs.autochess.references import BEHAVIOR, PIECE, TERM
from turnwright.packs.content import Content
from turnwright.packs.faults import choose_from, shorten

_UNKNOWN = Text("There is no {what} `{word}` here. {fix}", "这里没有名为 `{word}` 的{what}。{fix}")
_NOT_CARRIED = Text(
    "`{piece}` does not have `{recipe}` in its lists.", "`{piece}` 的列表里没有 `{recipe}`。"
)
_SHOP_ONLY = Text(
    "`{recipe}` acts only between battles, so the battles of a sweep cannot measure it.",
    "`{recipe}` 只在战斗之间生效，扫描所打的战斗测不出它的作用。",
)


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
    recipe: str
    term: str
    piece: str | None

    def check(self, content: Content) -> None:
        catalog = content.autochess
        _require(BEHAVIOR, self.recipe, catalog.recipes)
        _require(TERM, self.term, catalog.recipes[self.recipe].terms)
        if is_shop_only(catalog.recipes[self.recipe]):
            raise BadSweep(reason=_SHOP_ONLY.fill(recipe=self.recipe))
        if self.piece is not None:
            _require(PIECE, self.piece, catalog.pieces)
            if self.recipe not in listed_by(catalog.pieces[self.piece]):
                raise BadSweep(reason=_NOT_CARRIED.fill(piece=self.piece, recipe=self.recipe))

    def carriers(self, content: Content) -> Carriers:
        """Recruits and traits; failing those, relics; or else who gives or summons a carrier."""
        catalog = content.autochess
        recipes = set() if self.piece else {self.recipe}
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
                and (recipes | pieces).intersection(_words(recipe.get("steps")))
            }
            if relics or givers <= recipes:
                return Carriers(recipes, set(), relics, set())
            recipes |= givers

    def turned(self, content: Content, value: int) -> dict[str, Any]:
        """Auto chess data in which the piece, or else every holder of the recipe, has `value`."""
        # Through JSON, so that entries which YAML shared by an alias come apart.
        data: dict[str, Any] = json.loads(json.dumps(content.data["autochess"]))
        if self.piece is None:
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


def _words(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _words(part)


def _require(what: Text, word: str, known: Collection[str]) -> None:
    if word not in known:
        fix = choose_from(word, known) or ""
        raise BadSweep(reason=_UNKNOWN.fill(what=what, word=shorten(word), fix=fix))

"""One term of one recipe, as a sweep turns it: who carries it, and the content at each value."""

import json
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from turnwright.autochess.battle.catalog import PieceDef, Relic
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.autochess.references import BEHAVIOR, PIECE, TERM
from turnwright.packs.content import Content
from turnwright.packs.faults import choose_from, shorten

_UNKNOWN = Text("There is no {what} `{word}` here. {fix}", "这里没有名为 `{word}` 的{what}。{fix}")
_NOT_CARRIED = Text(
    "`{piece}` does not have `{recipe}` in its lists.", "`{piece}` 的列表里没有 `{recipe}`。"
)


class BadSweep(TurnwrightError):
    """Takes `reason`."""


class Knob(NamedTuple):
    recipe: str
    term: str
    piece: str | None

    def check(self, content: Content) -> None:
        catalog = content.autochess
        _require(BEHAVIOR, self.recipe, catalog.recipes)
        _require(TERM, self.term, catalog.recipes[self.recipe].terms)
        if self.piece is not None:
            _require(PIECE, self.piece, catalog.pieces)
            if self.recipe not in _listed(catalog.pieces[self.piece]):
                raise BadSweep(reason=_NOT_CARRIED.fill(piece=self.piece, recipe=self.recipe))

    def carriers(self, content: Content) -> tuple[set[str], set[str]]:
        """Recruits; failing those, relics; failing those, whoever gives or summons a carrier."""
        catalog = content.autochess
        recipes = set() if self.piece else {self.recipe}
        pieces = {self.piece} if self.piece else set()
        while True:
            pieces |= {p.id for p in catalog.pieces.values() if recipes & _listed(p)}
            recruits = pieces & {piece.id for piece in catalog.recruits()}
            if recruits:
                return recruits, set()
            relics = {r.id for r in catalog.relics.values() if recipes & _listed(r)}
            givers = {
                key
                for key, recipe in content.data["autochess"]["behaviors"].items()
                if (recipes | pieces).intersection(_words(recipe.get("steps")))
            }
            if relics or givers <= recipes:
                return set(), relics
            recipes |= givers

    def turned(self, content: Content, value: int) -> dict[str, Any]:
        """Auto chess data in which the piece, or else every holder of the recipe, has `value`."""
        # Through JSON, so that entries which YAML shared by an alias come apart.
        data: dict[str, Any] = json.loads(json.dumps(content.data["autochess"]))
        if self.piece is None:
            data["behaviors"][self.recipe]["terms"][self.term] = value
            holders = [*data["pieces"].values(), *data.get("relics", {}).values()]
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


def _listed(holder: PieceDef | Relic) -> set[str]:
    return set(recipe_ids(holder.actives + holder.passives))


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

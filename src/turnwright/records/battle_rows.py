"""A piece's entries and results, with the words that a page shows for them."""

from dataclasses import dataclass

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import EntryView, PieceView, ResultView
from turnwright.autochess.text.cards import card_text
from turnwright.autochess.text.grammar import aside
from turnwright.autochess.text.names import FOR_THE_RUN, change, field_name, of_entry
from turnwright.autochess.text.short.cards import ShortCard
from turnwright.core.text import Text


@dataclass(frozen=True)
class EntryRow:
    """`mood` is `boon`, `bane` or `control` for a Buff, and otherwise empty."""

    uid: int
    recipe: str
    name: Text
    icon: str
    card: Text
    mood: str
    rounds_left: int | None
    uses_left: int | None


@dataclass(frozen=True)
class SharedShort:
    """The short form of the cards at these places among a record's `entries`."""

    entries: list[int]
    short: ShortCard


class RowWriter:
    """Writes each card once, since a battle shows the same few in every beat."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._cards: dict[tuple[object, ...], Text] = {}

    def entry(self, entry: EntryView) -> EntryRow:
        recipe = self._catalog.recipes[entry.recipe]
        key = (recipe.id, *entry.terms.values())
        if key not in self._cards:
            self._cards[key] = card_text(self._catalog, recipe, entry.terms)
        look, card = recipe.look, self._cards[key]
        left = (entry.rounds_left, entry.uses_left)
        return EntryRow(entry.uid, recipe.id, look.name, look.icon, card, recipe.buff_type, *left)

    def result(self, result: ResultView, holder: PieceView) -> EntryRow:
        look = self._catalog.recipes[result.source].look
        field = field_name(self._catalog, result.field, result.locked is None)
        card = change(field, result.add, result.times, result.percent)
        for entry in holder.actives + holder.passives:
            if entry.uid == result.locked:
                card = of_entry(self._catalog, entry.recipe, card)
        card = aside(card, [FOR_THE_RUN] if result.for_run else [])
        left = (result.rounds_left, None)
        return EntryRow(result.uid, result.source, look.name, look.icon, card, result.type, *left)

"""What is said of a battle after it has happened."""

from dataclasses import dataclass
from typing import Annotated

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.board import SIDE_NAMES
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.debrief.account import Account
from turnwright.autochess.debrief.review import Review
from turnwright.autochess.text.debrief import deed_texts, silence_of
from turnwright.autochess.text.names import recipe_name
from turnwright.autochess.text.sums import sum_text
from turnwright.core.known_values import KnownValues
from turnwright.core.text import Text

_CAUSES = KnownValues(
    "outranked",
    "obstacle",
    "no_event",
    "fell",
    "ended",
    "removed",
    "outside",
    "standing",
    "unknown",
)


@dataclass(frozen=True)
class Silence:
    """Why an entry never fired."""

    cause: Annotated[str, _CAUSES]
    text: Text


@dataclass(frozen=True)
class EntryWork:
    """Its numbers include the work of its Buffs and summons."""

    recipe: str
    name: Text
    icon: str
    source: Text | None
    """The recipe that placed it during the battle."""
    uses: int
    damage: int
    """To the other side: what shields absorbed, and the hp lost."""
    heal: int
    shield: int
    deeds: list[Text]
    silence: Silence | None


@dataclass(frozen=True)
class PieceWork:
    piece: int
    fell: int | None
    """The round of its death."""
    entries: list[EntryWork]


@dataclass(frozen=True)
class Combination:
    """A side's largest amount that other entries or a count had raised."""

    piece: int
    name: Text
    icon: str
    verb: Annotated[str, KnownValues("damage", "heal", "shield")]
    total: int
    sum: Text


@dataclass(frozen=True)
class Debrief:
    """The left side comes first in both lists. Summoned pieces are not listed."""

    pieces: list[PieceWork]
    combinations: list[Combination]


def debrief_of(catalog: Catalog, review: Review) -> Debrief:
    books = review.books
    pieces = [
        PieceWork(piece, review.fell.get(piece), [_work(catalog, review, piece, a) for a in held])
        for piece, held in books.accounts.items()
    ]
    biggest = [books.biggest[side] for side in SIDE_NAMES if side in books.biggest]
    return Debrief(pieces, [_combination(catalog, event) for event in biggest])


def _work(catalog: Catalog, review: Review, piece: int, account: Account) -> EntryWork:
    recipe, amounts = catalog.recipes[account.entry.recipe], account.amounts
    fate = _fate(review, piece, account)
    return EntryWork(
        recipe=recipe.id,
        name=recipe.look.name,
        icon=recipe.look.icon,
        source=None if account.source is None else recipe_name(catalog, account.source),
        uses=account.uses,
        damage=amounts["damage"],
        heal=amounts["heal"],
        shield=amounts["shield"],
        deeds=deed_texts(catalog, account),
        silence=None if account.uses else Silence(*silence_of(catalog, account, fate)),
    )


def _fate(review: Review, piece: int, account: Account) -> str:
    if not review.is_whole:
        return "unknown"
    if account.entry.uid in review.removed:
        return "removed"
    return "fell" if piece in review.fell else "ended"


def _combination(catalog: Catalog, event: ev.AmountEvent) -> Combination:
    look, total = catalog.recipes[event.recipe].look, event.sum.total
    verb = {ev.Damaged: "damage", ev.Healed: "heal", ev.Shielded: "shield"}[type(event)]
    worked = sum_text(catalog, event.sum)
    return Combination(event.source, look.name, look.icon, verb, total, worked)

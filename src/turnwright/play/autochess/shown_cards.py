"""A run's views show the same pieces again and again, so each card is made and encoded once."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, Final, TypeVar

from pydantic_core import to_json

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.shapes.cards import PieceCard, member_card, mustered_card
from turnwright.autochess.shapes.muster import muster
from turnwright.autochess.text.cards import card_text
from turnwright.autochess.text.short.cards import short_card
from turnwright.packs.remembering import Memory

T = TypeVar("T")

# Mere white space to JSON. By it, web/shell/answers.js spots the cards that it has read before.
_FENCE: Final = b"\t \t"
_known: Final[Memory[tuple[object, Any]]] = Memory(size=1024)


def shown_member(catalog: Catalog, member: Member) -> PieceCard:
    """As `member_card`, but shared."""
    return _once(catalog, _build_of(member), lambda: member_card(catalog, member))


def shown_team(catalog: Catalog, lineup: Lineup) -> list[PieceCard]:
    """As `team_cards`, but shared."""
    return _once(catalog, lineup, lambda: list(_team_cards(catalog, lineup)))


def readying(catalog: Catalog, lineup: Lineup) -> Iterator[None]:
    """Does in short steps what the team's first view would."""
    for member in lineup.members:
        yield from wording(catalog, build_piece(catalog, member))
    for card in _team_cards(catalog, lineup):
        encoded(card)
        yield
    shown_team(catalog, lineup)


def wording(catalog: Catalog, piece: PieceDef) -> Iterator[None]:
    """Words its entries in short steps. The words are remembered."""
    for entry in piece.actives + piece.passives:
        for write in (card_text, short_card):
            write(catalog, entry.recipe, dict(zip(entry.recipe.terms, entry.values, strict=True)))
            yield


def encoded(value: object) -> bytes:
    """As `to_json`, of a list whose members are cards or have one as their `piece`."""
    if isinstance(value, list):
        return b"[%b]" % b",".join(map(encoded, value))
    if isinstance(value, PieceCard):
        return _once(value, None, lambda: _FENCE + to_json(value) + _FENCE)
    if isinstance(card := getattr(value, "piece", None), PieceCard):
        return b'%b,"piece":%b}' % (to_json(value, exclude={"piece"})[:-1], encoded(card))
    return to_json(value)


def _team_cards(catalog: Catalog, lineup: Lineup) -> Iterator[PieceCard]:
    for member, mustered in zip(lineup.members, muster(catalog, lineup), strict=True):
        grants = [
            (grant.entry.recipe.id, *grant.entry.values, grant.origin, grant.source, grant.for_run)
            for grant in mustered.grants
        ]
        key = _build_of(member), len(lineup.members), *grants
        yield _once(catalog, key, partial(mustered_card, catalog, mustered))


def _build_of(member: Member) -> Hashable:
    return member.piece, member.stars, member.actives, member.passives, member.growth


def _once(owner: object, key: Hashable, make: Callable[[], T]) -> T:
    """The owner is kept too, which keeps its id unique."""
    if (found := _known.get((id(owner), key))) is None:
        _known.keep((id(owner), key), found := (owner, make()))
    made: T = found[1]
    return made

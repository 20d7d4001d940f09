"""A run's views show the same teams and cards again and again, so each is made and encoded once."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, partial
from typing import Any, Final, TypeVar

from pydantic_core import to_json

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.recruit import hire
from turnwright.autochess.run.stock import Offer
from turnwright.autochess.run.team_code import code_if_it_fits
from turnwright.autochess.shapes.cards import member_card, mustered_card
from turnwright.autochess.shapes.muster import Mustered, muster
from turnwright.autochess.shapes.traits import team_traits
from turnwright.autochess.text.cards import card_text
from turnwright.autochess.text.short.cards import short_card
from turnwright.packs.remembering import Memory
from turnwright.play.autochess.teams import team_of
from turnwright.play.parts import Part

T = TypeVar("T")

_known: Final[Memory[tuple[Catalog, Any]]] = Memory(size=1024)


class ShownTeam:
    """Made by `shown_team`. Its bytes are JSON."""

    def __init__(self, catalog: Catalog, lineup: Lineup) -> None:
        self._catalog = catalog
        self._lineup = lineup

    @cached_property
    def cards(self) -> list[Part]:
        """As `team_cards`."""
        return list(_team_cards(self._catalog, self._lineup))

    @cached_property
    def on_the_left(self) -> bytes:
        return to_json(team_of(self._lineup, LEFT))

    @cached_property
    def on_the_right(self) -> bytes:
        return to_json(team_of(self._lineup, RIGHT))

    @cached_property
    def traits(self) -> bytes:
        return to_json(team_traits(self._catalog, self._lineup))

    @cached_property
    def code(self) -> str | None:
        return code_if_it_fits(self._catalog, self._lineup) if self._lineup.members else None


def shown_team(catalog: Catalog, lineup: Lineup) -> ShownTeam:
    return _once(catalog, lineup, lambda: ShownTeam(catalog, lineup))


def shown_member(catalog: Catalog, member: Member) -> Part:
    """As `member_card`."""
    return _once(catalog, _build_of(member), lambda: Part(to_json(member_card(catalog, member))))


def shown_offer(camp: Camp, offer: Offer) -> Part:
    """The piece as it would be if it were bought now."""
    catalog = camp.stock.catalog
    return shown_member(catalog, hire(catalog, 0, offer.id, camp.growth_of(offer)).member())


def readying(catalog: Catalog, lineup: Lineup) -> Iterator[None]:
    """Does in short steps what the team's first view would."""
    for member in lineup.members:
        yield from wording(catalog, build_piece(catalog, member))
    for _ in _team_cards(catalog, lineup):
        yield
    team = shown_team(catalog, lineup)
    for name in ("cards", "on_the_left", "on_the_right", "traits", "code"):
        getattr(team, name)
        yield


def wording(catalog: Catalog, piece: PieceDef) -> Iterator[None]:
    """Words its entries in short steps. The words are remembered."""
    for entry in piece.actives + piece.passives:
        for write in (card_text, short_card):
            write(catalog, entry.recipe, dict(zip(entry.recipe.terms, entry.values, strict=True)))
            yield


def _team_cards(catalog: Catalog, lineup: Lineup) -> Iterator[Part]:
    for member, mustered in zip(lineup.members, muster(catalog, lineup), strict=True):
        grants = [
            (grant.entry.recipe.id, *grant.entry.values, grant.origin, grant.source, grant.for_run)
            for grant in mustered.grants
        ]
        key = _build_of(member), len(lineup.members), *grants
        yield _once(catalog, key, partial(_card_of, catalog, mustered))


def _card_of(catalog: Catalog, mustered: Mustered) -> Part:
    return Part(to_json(mustered_card(catalog, mustered)))


def _build_of(member: Member) -> Hashable:
    return member.piece, member.stars, member.actives, member.passives, member.growth


def _once(catalog: Catalog, key: Hashable, make: Callable[[], T]) -> T:
    """The catalog is kept too, which keeps its id unique."""
    if (found := _known.get((id(catalog), key))) is None:
        _known.keep((id(catalog), key), found := (catalog, make()))
    made: T = found[1]
    return made

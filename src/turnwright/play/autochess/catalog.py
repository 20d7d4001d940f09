"""The content as a page shows it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from pydantic_core import to_json

from turnwright.autochess.battle.catalog import SUMMON_TIER, Catalog, PieceDef
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.fielding import fieldable
from turnwright.autochess.run.team_code import MAX_RELICS
from turnwright.autochess.shapes.cards import (
    Card,
    PieceCard,
    RecipeCard,
    piece_card,
    recipe_card,
    relic_card,
)
from turnwright.autochess.shapes.rules import RunRules, run_rules
from turnwright.autochess.shapes.traits import TraitCard, trait_card
from turnwright.play.messages import Answer
from turnwright.records.battle import BOARD, BoardShape

_KEPT_ANSWERS = 4  # The live content's, and those of runs that began before it changed.


@dataclass(frozen=True)
class TeamLimits:
    entries: int
    relics: int
    stars: int


@dataclass(frozen=True)
class CatalogView:
    """`extra_pieces` are those of tier 0 that a recipe can bring into a team."""

    board: BoardShape
    limits: TeamLimits
    run: RunRules
    pieces: list[PieceCard]
    recipes: list[RecipeCard]
    relics: list[Card]
    traits: list[TraitCard]
    extra_pieces: list[PieceCard]


def catalog_view(catalog: Catalog, with_lists: bool = True) -> CatalogView:
    def card(piece: PieceDef) -> PieceCard:
        return piece_card(catalog, piece if with_lists else replace(piece, actives=(), passives=()))

    economy, pieces = catalog.economy, [catalog.pieces[key] for key in fieldable(catalog)]
    return CatalogView(
        BOARD,
        TeamLimits(MAX_ENTRIES, MAX_RELICS, len(economy.stars)),
        run_rules(economy),
        [card(piece) for piece in catalog.recruits()],
        [recipe_card(catalog, each) for each in catalog.recipes.values() if not each.is_buff],
        [relic_card(catalog, relic) for relic in catalog.relics.values()],
        [trait_card(catalog, trait) for trait in catalog.traits.values()],
        [card(piece) for piece in pieces if piece.tier == SUMMON_TIER],
    )


def catalog_answer(catalog: Catalog, with_lists: bool = True) -> Answer[CatalogView]:
    """Wording every card is slow, and each page and each run asks for the same ones."""
    return _answer(_Same(catalog), with_lists)


@dataclass(frozen=True, eq=False)
class _Same:
    """A cache's key for one catalog, which has no hash and is slow to compare."""

    catalog: Catalog

    def __hash__(self) -> int:
        return id(self.catalog)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.catalog is self.catalog


@lru_cache(_KEPT_ANSWERS)
def _answer(key: _Same, with_lists: bool) -> Answer[CatalogView]:
    return Answer(to_json(catalog_view(key.catalog, with_lists)))

"""The content as a page shows it."""

from dataclasses import dataclass
from typing import Literal

from turnwright.autochess.battle.board import HEIGHT, SIDE_NAMES, WIDTH, home_positions
from turnwright.autochess.battle.catalog import Catalog, Entry, PieceDef
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.text.cards import card_text, relic_text
from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.server.autochess.requests import MAX_RELICS


@dataclass(frozen=True)
class BoardShape:
    width: int
    height: int
    homes: dict[str, list[Position]]


@dataclass(frozen=True)
class Card:
    id: str
    name: Text
    icon: str
    card: Text


@dataclass(frozen=True)
class RecipeCard(Card):
    goes_in: Literal["actives", "passives"]


@dataclass(frozen=True)
class PieceCard:
    id: str
    name: Text
    icon: str
    tier: int
    max_hp: int
    speed: int
    action_points: int
    combo: int
    actives: list[Card]
    passives: list[Card]


@dataclass(frozen=True)
class TeamLimits:
    entries: int
    relics: int


@dataclass(frozen=True)
class CatalogView:
    board: BoardShape
    limits: TeamLimits
    pieces: list[PieceCard]
    recipes: list[RecipeCard]
    relics: list[Card]


BOARD = BoardShape(
    WIDTH, HEIGHT, {name: home_positions(side) for side, name in enumerate(SIDE_NAMES)}
)


def catalog_view(catalog: Catalog) -> CatalogView:
    return CatalogView(
        BOARD,
        TeamLimits(MAX_ENTRIES, MAX_RELICS),
        [_piece_card(catalog, piece) for piece in catalog.recruits()],
        [_recipe_card(catalog, each) for each in catalog.recipes.values() if not each.is_buff],
        [
            Card(relic.id, relic.look.name, relic.look.icon, relic_text(catalog, relic))
            for relic in catalog.relics.values()
        ],
    )


def _recipe_card(catalog: Catalog, recipe: Recipe) -> RecipeCard:
    look, card = recipe.look, card_text(catalog, recipe)
    return RecipeCard(
        recipe.id, look.name, look.icon, card, "actives" if recipe.in_active_list else "passives"
    )


def _piece_card(catalog: Catalog, piece: PieceDef) -> PieceCard:
    def card(entry: Entry) -> Card:
        recipe = entry.recipe
        terms = dict(zip(recipe.terms, entry.values, strict=True))
        look = recipe.look
        return Card(recipe.id, look.name, look.icon, card_text(catalog, recipe, terms))

    return PieceCard(
        id=piece.id,
        name=piece.look.name,
        icon=piece.look.icon,
        tier=piece.tier,
        max_hp=piece.max_hp,
        speed=piece.speed,
        action_points=piece.action_points,
        combo=piece.combo,
        actives=[card(entry) for entry in piece.actives],
        passives=[card(entry) for entry in piece.passives],
    )

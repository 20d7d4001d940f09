"""Pieces, recipes and relics as a player reads them."""

from dataclasses import dataclass
from typing import Literal

from turnwright.autochess.battle.catalog import Catalog, Entry, PieceDef, Relic
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.lineup import Member
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.reach import unreachable
from turnwright.autochess.text.cards import card_text, relic_text
from turnwright.core.text import Text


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
class EntryCard(Card):
    """`blocked_by` is the place of an entry above that keeps this one from ever being reached."""

    blocked_by: int | None


@dataclass(frozen=True)
class PieceCard:
    id: str
    name: Text
    icon: str
    tier: int
    stars: int
    families: list[Text]
    max_hp: int
    speed: int
    action_points: int
    combo: int
    actives: list[EntryCard]
    passives: list[EntryCard]


def relic_card(catalog: Catalog, relic: Relic) -> Card:
    return Card(relic.id, relic.look.name, relic.look.icon, relic_text(catalog, relic))


def recipe_card(catalog: Catalog, recipe: Recipe) -> RecipeCard:
    look, card = recipe.look, card_text(catalog, recipe)
    return RecipeCard(
        recipe.id, look.name, look.icon, card, "actives" if recipe.in_active_list else "passives"
    )


def member_card(catalog: Catalog, member: Member) -> PieceCard:
    """With the numbers that its stars give it, and its lists in its order."""
    return piece_card(catalog, build_piece(catalog, member), member.stars)


def piece_card(catalog: Catalog, piece: PieceDef, stars: int = 1) -> PieceCard:
    def card(entry: Entry, blocked_by: int | None = None) -> EntryCard:
        recipe = entry.recipe
        terms = dict(zip(recipe.terms, entry.values, strict=True))
        look, text = recipe.look, card_text(catalog, recipe, terms)
        return EntryCard(recipe.id, look.name, look.icon, text, blocked_by)

    blocked = unreachable(piece.actives)
    families = dict.fromkeys(entry.recipe.family for entry in piece.actives + piece.passives)
    return PieceCard(
        id=piece.id,
        name=piece.look.name,
        icon=piece.look.icon,
        tier=piece.tier,
        stars=stars,
        families=[catalog.families[family].name for family in families if family],
        max_hp=piece.max_hp,
        speed=piece.speed,
        action_points=piece.action_points,
        combo=piece.combo,
        actives=[card(entry, blocked.get(index)) for index, entry in enumerate(piece.actives)],
        passives=[card(entry) for entry in piece.passives],
    )

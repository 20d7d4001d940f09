"""Recipes, relics and pieces as a player reads them."""

from dataclasses import dataclass, field
from typing import Literal

from turnwright.autochess.battle.catalog import Catalog, Entry, PieceDef, Relic
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.state import Behavior
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.reach import unreachable
from turnwright.autochess.shapes.growth import GrownNumber, grown_numbers
from turnwright.autochess.shapes.muster import Grant, Mustered, muster, muster_alone
from turnwright.autochess.text.cards import card_text, relic_text
from turnwright.autochess.text.short.cards import ShortCard, short_card, short_relic
from turnwright.core.text import Text

ListName = Literal["actives", "passives"]


@dataclass(frozen=True)
class Card:
    id: str
    name: Text
    icon: str
    card: Text
    short: ShortCard | None = field(default=None, kw_only=True, repr=False)


@dataclass(frozen=True)
class RecipeCard(Card):
    goes_in: ListName
    consumable: bool = False
    """It settles when it is taught, takes no slot, and is then gone."""
    in_shop: bool = False
    """It acts between battles."""


@dataclass(frozen=True)
class EntryCard(Card):
    """`blocked_by` is the place of an entry above that keeps this one from ever being reached."""

    blocked_by: int | None
    in_shop: bool = False


@dataclass(frozen=True)
class GrantedCard(Card):
    """An entry that joins a list for a battle: above its actives, or below its passives."""

    goes_in: ListName
    origin: Literal["relic", "trait", "growth"]
    source: Text
    """The name of the relic, the trait, or the recipe that gave it."""
    for_run: bool
    """Otherwise it ends with the next battle."""


@dataclass(frozen=True)
class PieceCard:
    """Its numbers and its cards' words include its growth."""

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
    traits: list[str] = field(default_factory=list)
    grown: list[GrownNumber] = field(default_factory=list)
    granted: list[GrantedCard] = field(default_factory=list)
    """Kept apart from the two lists, whose places are those that commands name."""


def relic_card(catalog: Catalog, relic: Relic) -> Card:
    look, short = relic.look, short_relic(catalog, relic)
    return Card(relic.id, look.name, look.icon, relic_text(catalog, relic), short=short)


def recipe_card(catalog: Catalog, recipe: Recipe) -> RecipeCard:
    look, card, goes_in = recipe.look, card_text(catalog, recipe), _list_of(recipe)
    return RecipeCard(
        recipe.id,
        look.name,
        look.icon,
        card,
        goes_in,
        recipe.is_consumable,
        recipe.in_shop,
        short=short_card(catalog, recipe),
    )


def piece_card(catalog: Catalog, piece: PieceDef) -> PieceCard:
    return mustered_card(catalog, muster_alone(catalog, piece))


def member_card(catalog: Catalog, member: Member) -> PieceCard:
    """With the numbers that its stars and its growth give it, and its lists in its order."""
    return piece_card(catalog, build_piece(catalog, member))


def team_cards(catalog: Catalog, lineup: Lineup) -> list[PieceCard]:
    """Each member's card, with what the team's relics and traits lend it."""
    return [mustered_card(catalog, each) for each in muster(catalog, lineup)]


def mustered_card(catalog: Catalog, mustered: Mustered) -> PieceCard:
    piece, definition = mustered.piece, mustered.piece.definition
    actives, passives = mustered.own(piece.actives), mustered.own(piece.passives)
    blocked = unreachable(tuple(Entry(each.recipe, each.values) for each in actives))
    families = dict.fromkeys(each.recipe.family for each in actives + passives)
    return PieceCard(
        id=definition.id,
        name=definition.look.name,
        icon=definition.look.icon,
        tier=definition.tier,
        stars=definition.stars,
        families=[catalog.families[family].name for family in families if family],
        max_hp=piece.max_hp,
        speed=piece.speed,
        action_points=piece.action_points,
        combo=piece.combo,
        actives=[_entry(catalog, each, blocked.get(index)) for index, each in enumerate(actives)],
        passives=[_entry(catalog, each, None) for each in passives],
        traits=list(definition.traits),
        grown=grown_numbers(catalog, piece),
        granted=[_granted(catalog, grant) for grant in mustered.grants],
    )


def _entry(catalog: Catalog, entry: Behavior, blocked_by: int | None) -> EntryCard:
    recipe, look = entry.recipe, entry.recipe.look
    words, short = _words(catalog, entry)
    return EntryCard(
        recipe.id, look.name, look.icon, words, blocked_by, recipe.in_shop, short=short
    )


def _granted(catalog: Catalog, grant: Grant) -> GrantedCard:
    recipe, (words, short) = grant.entry.recipe, _words(catalog, grant.entry)
    given = (_list_of(recipe), grant.origin, grant.source, grant.for_run)
    return GrantedCard(recipe.id, recipe.look.name, recipe.look.icon, words, *given, short=short)


def _words(catalog: Catalog, entry: Behavior) -> tuple[Text, ShortCard]:
    terms = dict(zip(entry.recipe.terms, entry.values, strict=True))
    return card_text(catalog, entry.recipe, terms), short_card(catalog, entry.recipe, terms)


def _list_of(recipe: Recipe) -> ListName:
    return "actives" if recipe.in_active_list else "passives"

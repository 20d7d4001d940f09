"""What recipes did between battles, in words, and where a page should show it."""

from dataclasses import dataclass
from typing import Literal

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.verbs.shop import REROLL
from turnwright.autochess.run import events as ev
from turnwright.autochess.run.books import OFFER, RECRUIT
from turnwright.autochess.run.stock import PIECE, Offer
from turnwright.autochess.text.grammar import same
from turnwright.autochess.text.growth import growth_text
from turnwright.autochess.text.names import change
from turnwright.autochess.text.run_lines import run_line
from turnwright.core.events import Event
from turnwright.core.text import Text

Phase = Literal["shop", "before_battle", "after_battle"]
Place = Literal["recruit", "offer", "reroll", "gold", "lives", "hand", "bench"]

_GOLD, _LIVES = Text("gold", "金币"), Text("lives", "机会")
_SIGNS = {"add": "+", "subtract": "−", "set": "="}


@dataclass(frozen=True)
class Gain:
    id: str
    name: Text
    icon: str


@dataclass(frozen=True)
class Mark:
    """A few words for what has changed. `key` is a recruit's uid or an offer's place."""

    on: Place
    key: int | None
    text: Text
    gain: Gain | None = None
    """The piece or card whose icon is in `text`."""


@dataclass(frozen=True)
class EffectView:
    """`by` is the uid of the recruit that caused it, which may be gone by now."""

    phase: Phase
    by: int | None
    name: Text
    icon: str
    text: Text
    marks: list[Mark]


def effect_views(
    catalog: Catalog, events: list[Event], offers: list[Offer | None]
) -> list[EffectView]:
    """`events` are one command's, and `offers` the shop's after it."""
    fought = any(isinstance(event, ev.Fought) for event in events)
    phase: Phase = "before_battle" if fought else "shop"
    views = []
    for event in events:
        if isinstance(event, ev.Fought):
            phase = "after_battle"
        cause, line = _cause(event), run_line(catalog, event)
        if cause is None or line is None:
            continue
        by, recipe = cause
        look = catalog.recipes[recipe].look
        marks = _marks(catalog, event, [] if phase == "before_battle" else offers)
        views.append(EffectView(phase, by, look.name, look.icon, line, marks))
    return views


def _cause(event: Event) -> tuple[int | None, str] | None:
    match event:
        case ev.Effect():
            return event.by, event.recipe
        case ev.Consumed():
            return event.recruit, event.card
        case ev.RecipesStopped(recipe=str(recipe)):
            return None, recipe
    return None


def _marks(catalog: Catalog, event: Event, offers: list[Offer | None]) -> list[Mark]:
    on_sale = [(place, offer) for place, offer in enumerate(offers) if offer is not None]
    match event:
        case ev.Grew():
            text = growth_text(catalog, event.growth)
            if event.owner in (RECRUIT, OFFER):
                on: Place = "recruit" if event.owner == RECRUIT else "offer"
                return [Mark(on, event.place, text)]
            alike = [n for n, offer in on_sale if (offer.kind, offer.id) == (PIECE, event.piece)]
            return [Mark("offer", place, text) for place in alike]
        case ev.Paid():
            gold = Mark("gold", None, change(_GOLD, event.gold, 1))
            lives = Mark("lives", None, change(_LIVES, event.lives, 1))
            return [mark for mark, amount in ((gold, event.gold), (lives, event.lives)) if amount]
        case ev.Gained(had_room=True):
            is_piece = event.kind == PIECE
            look = (catalog.pieces[event.id] if is_piece else catalog.recipes[event.id]).look
            gain = Gain(event.id, look.name, look.icon)
            return [Mark("bench" if is_piece else "hand", None, same(f"+{look.icon}"), gain)]
        case ev.Repriced():
            text = same(f"{_SIGNS[event.operation]}{event.gold}")
            if event.kind == REROLL:
                return [Mark("reroll", None, text)]
            return [Mark("offer", n, text) for n, offer in on_sale if offer.kind == event.kind]
        case ev.Offered():
            return [Mark("offer", place, Text("New", "新")) for place in event.places]
    return []

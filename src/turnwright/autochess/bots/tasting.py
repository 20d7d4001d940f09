"""Judges a consumable by giving it to each fighter in a camp of make-believe."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.bots.worth import growth_worth, recruit_worth
from turnwright.autochess.run import commands, events
from turnwright.autochess.run.books import RECRUIT
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.view import CampView
from turnwright.core.events import Event
from turnwright.core.rng import Rng

# In units of `strength`. It is the gold that is left when no piece is worth buying.
SPARE_GOLD: Final = 8
_LIFE: Final = 200
_WARES_FOR_ONE_BOUGHT: Final = 10


def best_eater(view: CampView, card: str, price: int) -> tuple[Recruit | None, int]:
    """The fighter that it does the most for, if any is worth `price`, and by how much."""
    eater: Recruit | None = None
    best, team = 0, fielded(view)
    for recruit, gain in zip(team, benefits(view, card, price, team), strict=True):
        if gain > best:
            eater, best = recruit, gain
    return eater, best


def benefits(view: CampView, card: str, price: int, eaters: list[Recruit]) -> list[int]:
    """What it would do for each, less its price."""
    if not eaters:
        return []
    camp = _imagine(view)
    camp.gold, camp.hand = view.gold - price, [card]
    without = _team_worth(camp) + SPARE_GOLD * price
    return [_worth_once_fed(view, camp.fork(), recruit) - without for recruit in eaters]


def _worth_once_fed(view: CampView, camp: Camp, recruit: Recruit) -> int:
    carry_out(camp, commands.SlotCard(0, recruit.uid, 0))
    told, wares = 0, 0
    for event in camp.events or []:
        told += _event_worth(view, event)
        if isinstance(event, events.Grew) and event.owner != RECRUIT:
            wares += growth_worth(view.catalog, event.piece, 1, event.growth)
    told += wares // _WARES_FOR_ONE_BOUGHT
    return _team_worth(camp) + told


def _imagine(view: CampView) -> Camp:
    """It has only what the view shows, so its rolls tell nothing of the real ones."""
    camp = Camp(view.stock, Rng(0))
    camp.roster = {}
    for piece in view.roster:
        camp.roster.setdefault(view.catalog.pieces[piece].tier, []).append(piece)
    camp.day, camp.lives, camp.last_result = view.day, view.lives, view.last_result
    camp.team_sizes, camp.reroll_price = (view.team_size,), view.reroll_price
    camp.offers, camp.relics = view.offers.copy(), view.relics.copy()
    camp.recruits = {recruit.uid: recruit for recruit in view.recruits}
    camp.last_uid, camp.events = max(camp.recruits), []
    return camp


def _team_worth(camp: Camp) -> int:
    return sum([recruit_worth(camp.stock.catalog, recruit) for recruit in camp.fielded()])


def _event_worth(view: CampView, event: Event) -> int:
    """What does not show in the team."""
    if isinstance(event, events.Paid):
        # An opponent fights no battles, and so has no use for lives.
        return SPARE_GOLD * event.gold + (0 if view.opponent is None else _LIFE * event.lives)
    if isinstance(event, events.Gained) and event.had_room:
        # The very ware that one wants is worth more than its price in rerolls.
        return 2 * SPARE_GOLD * view.stock.price(event.kind, event.id)
    if isinstance(event, events.Repriced):
        saved = max(1, event.gold) if event.operation != "set" else 1
        return 2 * SPARE_GOLD * (-saved if event.operation == "add" else saved)
    if isinstance(event, events.Offered):
        return SPARE_GOLD * len(event.places)
    return 0

"""Lists the commands that a camp would accept and that would change something."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.run import commands
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.refusals import check
from turnwright.core.errors import Refused
from turnwright.core.grid import Position

# A command of these shapes is tried on all that it could name.
_PLAIN: Final = commands.TABLE.taking()
_ON_OFFER: Final = commands.TABLE.taking("offer")
_ON_CARD: Final = commands.TABLE.taking("card")
_ON_RECRUIT: Final = commands.TABLE.taking("recruit")


def legal_commands(camp: Camp) -> list[commands.Command]:
    if camp.relic_choices:
        return [commands.ChooseRelic(choice) for choice in range(len(camp.relic_choices))]
    legal = _allowed(camp, _about_the_camp(len(camp.offers), len(camp.hand)))
    for recruit in camp.recruits.values():
        legal += _about(camp, recruit)
    return legal


def _about(camp: Camp, recruit: Recruit) -> list[commands.Command]:
    uid, benched = recruit.uid, recruit.at is None
    simple = _simple(uid, benched)
    # Places are second in the list, where seeded programs that draw from it have always found them.
    legal, places = _allowed(camp, simple[:1]), _places(uid, recruit.at)
    legal += _allowed(camp, places) if benched else places  # One on the board may go anywhere.
    legal += _allowed(camp, simple[1:])
    for card, recipe in enumerate(camp.hand):
        taught = camp.stock.catalog.recipes[recipe]
        last = 0 if taught.is_consumable else len(recruit.entries(taught.in_active_list))
        slots = _slots(card, uid, last)
        if _is_allowed(camp, slots[0]):  # It is refused at every place or at none.
            legal += slots
    for active in (True, False):
        entries = recruit.entries(active)
        for index, entry in enumerate(entries):
            if entry in recruit.cards:
                legal += _allowed(camp, [commands.UnslotCard(uid, active, index)])
            legal += _reorders(uid, active, index, len(entries))
    return legal


@lru_cache(maxsize=64)
def _about_the_camp(offers: int, cards: int) -> list[commands.Command]:
    wishes = [kind() for kind in _PLAIN]
    wishes += [kind(offer) for offer in range(offers) for kind in _ON_OFFER]
    return wishes + [kind(card) for card in range(cards) for kind in _ON_CARD]


@lru_cache(maxsize=256)
def _simple(uid: int, benched: bool) -> list[commands.Command]:
    return [kind(uid) for kind in _ON_RECRUIT if not (benched and kind is commands.Bench)]


@lru_cache(maxsize=256)
def _places(uid: int, now: Position | None) -> list[commands.Command]:
    return [commands.Place(uid, at) for at in home_positions(LEFT) if at != now]


@lru_cache(maxsize=1024)
def _slots(card: int, uid: int, last: int) -> list[commands.Command]:
    return [commands.SlotCard(card, uid, index) for index in range(last + 1)]


@lru_cache(maxsize=1024)
def _reorders(uid: int, active: bool, index: int, size: int) -> list[commands.Command]:
    """They are most of the list, and need no check."""
    return [commands.Reorder(uid, active, index, to) for to in range(size) if to != index]


def _allowed(camp: Camp, wishes: list[commands.Command]) -> list[commands.Command]:
    return [wish for wish in wishes if _is_allowed(camp, wish)]


def _is_allowed(camp: Camp, command: commands.Command) -> bool:
    try:
        check(camp, command)
    except Refused:
        return False
    return True

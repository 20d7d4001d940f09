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
    wishes = [kind() for kind in _PLAIN]
    for offer in range(len(camp.offers)):
        wishes += [kind(offer) for kind in _ON_OFFER]
    wishes += [kind(card) for card in range(len(camp.hand)) for kind in _ON_CARD]
    for recruit in camp.recruits.values():
        wishes += _about(camp, recruit)
    return [w for w in wishes if isinstance(w, commands.Reorder) or _is_allowed(camp, w)]


def _about(camp: Camp, recruit: Recruit) -> list[commands.Command]:
    uid = recruit.uid
    benched = recruit.at is None
    wishes = [kind(uid) for kind in _ON_RECRUIT if not (benched and kind is commands.Bench)]
    # Second in the list, where seeded programs that draw from it have always found them.
    wishes[1:1] = _places(uid, recruit.at)
    for card, recipe in enumerate(camp.hand):
        taught = camp.stock.catalog.recipes[recipe]
        last = 0 if taught.is_consumable else len(recruit.entries(taught.in_active_list))
        wishes += [commands.SlotCard(card, uid, index) for index in range(last + 1)]
    for active in (True, False):
        entries = recruit.entries(active)
        for index, entry in enumerate(entries):
            if entry in recruit.cards:
                wishes.append(commands.UnslotCard(uid, active, index))
            wishes += _reorders(uid, active, index, len(entries))
    return wishes


@lru_cache(maxsize=256)
def _places(uid: int, now: Position | None) -> list[commands.Command]:
    return [commands.Place(uid, at) for at in home_positions(LEFT) if at != now]


@lru_cache(maxsize=1024)
def _reorders(uid: int, active: bool, index: int, size: int) -> list[commands.Command]:
    """They are most of the list, and need no check."""
    return [commands.Reorder(uid, active, index, to) for to in range(size) if to != index]


def _is_allowed(camp: Camp, command: commands.Command) -> bool:
    try:
        check(camp, command)
    except Refused:
        return False
    return True

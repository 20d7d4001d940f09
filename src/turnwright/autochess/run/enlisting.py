"""How pieces and cards join a camp, and pieces merge, with all that answers it."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.limits import MAX_VALUE
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.triggers import MERGED
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.run import events
from turnwright.autochess.run.books import Gained
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.occasions import answer
from turnwright.autochess.run.recruit import Recruit, hire
from turnwright.autochess.run.refusals import has_room, twins
from turnwright.autochess.run.stock import CARD

FRONT_TO_BACK: Final = [(x, y) for x in (2, 1, 0) for y in (1, 0, 2)]


def announce(
    camp: Camp,
    trigger: int,
    subject: Recruit | None = None,
    card: Recipe | None = None,
    amount: int = 0,
) -> None:
    take_in(camp, answer(camp, trigger, subject, card, amount))


def take_in(camp: Camp, gains: list[Gained]) -> None:
    """What has no room is lost. The day's budget ends a chain of merges that gain more."""
    taken = 0
    while taken < len(gains):
        gain = gains[taken]
        taken += 1
        is_card = gain.kind == CARD
        fits = len(camp.hand) < camp.economy.hand_size if is_card else has_room(camp, gain.ware)
        camp.tell(events.Gained(gain.cause[0], gain.cause[1], gain.kind, gain.ware, fits))
        if fits and is_card:
            camp.hand.append(gain.ware)
        elif fits:
            enlist(camp, gain.ware, NO_GROWTH)
            gains += merge(camp, gain.ware, 1)


def enlist(camp: Camp, piece: str, growth: Growth) -> Recruit:
    camp.last_uid += 1
    recruit = hire(camp.stock.catalog, camp.last_uid, piece, growth)
    if len(camp.fielded()) < camp.team_size():
        recruit = recruit.moved(next(at for at in FRONT_TO_BACK if camp.occupant(at) is None))
    camp.keep(recruit)
    return recruit


def merge(camp: Camp, piece: str, stars: int) -> list[Gained]:
    alike = twins(camp, piece, stars)
    if len(alike) < camp.economy.merge_count:
        return []
    # The one that the player has put most into stays, with its place, its cards and its order.
    alike.sort(key=lambda recruit: (recruit.at is None, -len(recruit.cards), recruit.uid))
    survivor, growth = alike[0], alike[0].growth
    for absorbed in alike[1:]:
        camp.dismiss(absorbed)
        growth = growth.joined(absorbed.growth.inherited(absorbed.uid, survivor.uid), MAX_VALUE)
    camp.keep(survivor.promoted().grown(growth))
    for card in survivor.cards[camp.economy.stars[stars].card_slots :]:
        take_back(camp, camp.recruits[survivor.uid], card)  # The new star has fewer slots.
    camp.tell(events.Merged(survivor.uid, piece, stars + 1))
    gains = answer(camp, MERGED, camp.recruits[survivor.uid], None, stars + 1)
    return gains + merge(camp, piece, stars + 1)


def take_back(camp: Camp, recruit: Recruit, card: str) -> None:
    active = card in recruit.actives
    entries = [entry for entry in recruit.entries(active) if entry != card]
    camp.hand_back(card)
    cards = tuple([kept for kept in recruit.cards if kept != card])
    camp.keep(recruit.relisted(active, entries, cards))

"""Questions that every shopper asks of its view."""

from __future__ import annotations

from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.refusals import MAX_LISTED
from turnwright.autochess.run.stock import CARD, Offer
from turnwright.autochess.run.view import CampView


def fielded(view: CampView) -> list[Recruit]:
    return [recruit for recruit in view.recruits if recruit.at is not None]


def benched(view: CampView) -> list[Recruit]:
    return [recruit for recruit in view.recruits if recruit.at is None]


def copies(view: CampView, piece: str) -> int:
    """How many unmerged ones are owned."""
    return len([r for r in view.recruits if r.piece == piece and r.stars == 1])


def completes_merge(view: CampView, piece: str) -> bool:
    economy = view.catalog.economy
    return len(economy.stars) > 1 and copies(view, piece) + 1 >= economy.merge_count


def can_buy(view: CampView, offer: Offer) -> bool:
    economy = view.catalog.economy
    if offer.price > view.gold:
        return False
    if offer.kind == CARD:
        return len(view.hand) < economy.hand_size
    has_room = len(view.recruits) < view.team_size + economy.bench_size
    return has_room or completes_merge(view, offer.id)


def can_slot(view: CampView, recruit: Recruit, card: str) -> bool:
    entries = recruit.entries(view.catalog.recipes[card].in_active_list)
    slots = view.catalog.economy.stars[recruit.stars - 1].card_slots
    return len(recruit.cards) < slots and card not in entries and len(entries) < MAX_LISTED

"""A shopper of plain habits: merge, field the strongest, reach at the back, cards on the best."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog, Entry
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.bots.moves import (
    benched,
    can_buy,
    can_slot,
    completes_merge,
    copies,
    fielded,
)
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.reach import unreachable
from turnwright.autochess.run.recruit import Recruit, strength
from turnwright.autochess.run.stock import CARD, Offer
from turnwright.autochess.run.view import CampView
from turnwright.core.grid import Position

_BACK_FIRST: Final = [(x, y) for x in (1, 0, 2) for y in (1, 0, 2)]
# A reroll is worth it only with enough left to buy what it brings.
_GOLD_TO_REROLL: Final = 5


def by_strength(view: CampView) -> list[Recruit]:
    """Best first. Among equals, those on the board, so that the team does not churn."""
    catalog = view.catalog
    return sorted(
        view.recruits, key=lambda r: (-strength(catalog, r.piece, r.stars), r.at is None, r.uid)
    )


class SteadyShopper(Shopper):
    def choose(self, view: CampView) -> commands.Command:
        if view.relic_choices:
            return commands.ChooseRelic(self.rng.below(len(view.relic_choices)))
        return routine(view) or _position(view) or commands.Fight()


def routine(view: CampView) -> commands.Command | None:
    """The next piece of shopping, or None when the day's gold is spent."""
    return _field(view) or _slot(view) or _buy(view) or _clear_out(view) or _reroll(view)


def _field(view: CampView) -> commands.Command | None:
    ranked = by_strength(view)
    waiting = [recruit for recruit in ranked[: view.team_size] if recruit.at is None]
    if not waiting:
        return None
    for surplus in ranked[view.team_size :]:
        if surplus.at is not None:
            return commands.Place(waiting[0].uid, surplus.at)
    taken = [recruit.at for recruit in ranked]
    return commands.Place(waiting[0].uid, next(at for at in FRONT_TO_BACK if at not in taken))


def _slot(view: CampView) -> commands.Command | None:
    for index, card in enumerate(view.hand):
        recruit = _taker(view, card)
        if recruit is not None:
            return commands.SlotCard(index, recruit.uid, 0)
    return commands.SellCard(0) if view.hand else None


def _taker(view: CampView, card: str) -> Recruit | None:
    """The strongest fighter with a free slot, unless the card would bury one of its actives."""
    recipe = view.catalog.recipes[card]
    for recruit in by_strength(view):
        if recruit.at is not None and can_slot(view, recruit, card):
            if not recipe.in_active_list:
                return recruit
            actives = build_piece(view.catalog, recruit.member()).actives
            if not unreachable((Entry(recipe, recipe.values), *actives)):
                return recruit
    return None


def _buy(view: CampView) -> commands.Command | None:
    best, best_appeal = -1, 0
    for index, offer in enumerate(view.offers):
        if offer is not None and can_buy(view, offer) and _appeal(view, offer) > best_appeal:
            best, best_appeal = index, _appeal(view, offer)
    return None if best < 0 else commands.Buy(best)


def _appeal(view: CampView, offer: Offer) -> int:
    """About the strength that buying it would add to the team."""
    catalog = view.catalog
    if offer.kind == CARD:
        team_is_full = len(fielded(view)) >= view.team_size
        return 40 if team_is_full and _taker(view, offer.id) is not None else 0
    weakest = _weakest(view)
    if completes_merge(view, offer.id):
        return strength(catalog, offer.id, 2) - weakest
    upgrade = strength(catalog, offer.id, 1) - weakest
    return max(upgrade, 80 if copies(view, offer.id) > 0 and _worth_merging(view, offer.id) else 0)


def _weakest(view: CampView) -> int:
    team = fielded(view)
    if len(team) < view.team_size:
        return 0
    return min([strength(view.catalog, recruit.piece, recruit.stars) for recruit in team])


def _worth_merging(view: CampView, piece: str) -> bool:
    catalog = view.catalog
    return len(catalog.economy.stars) > 1 and strength(catalog, piece, 2) > _weakest(view)


def _clear_out(view: CampView) -> commands.Command | None:
    for recruit in benched(view):
        paired = recruit.stars == 1 and copies(view, recruit.piece) > 1
        if not (paired and _worth_merging(view, recruit.piece)):
            return commands.Sell(recruit.uid)
    return None


def _reroll(view: CampView) -> commands.Command | None:
    spare = view.gold >= max(_GOLD_TO_REROLL, view.reroll_price)
    return commands.Reroll() if spare else None


def _position(view: CampView) -> commands.Command | None:
    """The toughest takes the first cell of its kind, and so on down."""
    catalog = view.catalog
    team = sorted(fielded(view), key=lambda r: (-catalog.pieces[r.piece].max_hp * r.stars, r.uid))
    taken: list[Position] = []
    for recruit in team:
        cells = _BACK_FIRST if _reach(catalog, recruit) > 1 else FRONT_TO_BACK
        taken.append(next(at for at in cells if at not in taken))
        if recruit.at != taken[-1]:
            return commands.Place(recruit.uid, taken[-1])
    return None


def _reach(catalog: Catalog, recruit: Recruit) -> int:
    """The range of its last attack, which is the one that it falls back on."""
    for entry in reversed(catalog.pieces[recruit.piece].actives):
        slot = entry.recipe.target.range_slot
        if entry.recipe.is_attack and slot != NO_SLOT:
            return entry.values[slot]
    return 1

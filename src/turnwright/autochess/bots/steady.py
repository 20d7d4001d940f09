"""A shopper of plain habits: merge, field the strongest, reach at the back, cards on the best."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog, Entry
from turnwright.autochess.battle.sides import GROUPS
from turnwright.autochess.battle.triggers import BOUGHT
from turnwright.autochess.bots.formation import last_reach, next_placement
from turnwright.autochess.bots.moves import (
    benched,
    can_buy,
    can_slot,
    completes_merge,
    copies,
)
from turnwright.autochess.bots.rerolls import Rerolls, is_worth_a_free_look
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.bots.squad import Squad, by_strength, next_change
from turnwright.autochess.bots.taste import Taste
from turnwright.autochess.bots.tasting import best_eater
from turnwright.autochess.bots.worth import leaning
from turnwright.autochess.growth import NO_GROWTH
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.reach import unreachable
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.stock import CARD, Offer
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng

# A reroll is worth it only with enough left to buy what it brings.
_GOLD_TO_REROLL: Final = 5


class SteadyShopper(Shopper):
    """Its public methods are the habits that other bots change."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._rerolls = Rerolls()
        self._taste: Taste | None = None

    def choose(self, view: CampView) -> commands.Command:
        if view.relic_choices:
            return commands.ChooseRelic(self.pick_relic(view))
        squad = Squad(view, self.taste(view))
        errand = _field(squad) or self.deal_cards(squad) or self._buy(squad) or _clear_out(squad)
        errand = errand or self.treat(squad) or self._reroll(view) or self.line_up(view)
        return errand or commands.Fight()

    def taste(self, view: CampView) -> Taste:
        if self._taste is None:
            self._taste = self.new_taste(view.catalog)
        return self._taste

    def new_taste(self, catalog: Catalog) -> Taste:
        return Taste(catalog)

    def pick_relic(self, view: CampView) -> int:
        return self.rng.below(len(view.relic_choices))

    def deal_cards(self, squad: Squad) -> commands.Command | None:
        for index, card in enumerate(squad.view.hand):
            recruit = taker(squad, card)
            if recruit is not None:
                return commands.SlotCard(index, recruit.uid, 0)
        return commands.SellCard(0) if squad.view.hand else None

    def card_appeal(self, squad: Squad, offer: Offer) -> int:
        wanted = squad.is_full and not _is_treat(squad.view, offer)
        return 40 if wanted and taker(squad, offer.id) is not None else 0

    def treat(self, squad: Squad) -> commands.Command | None:
        """Consumables come last, since they are lost on a piece that is then replaced."""
        view = squad.view
        for index, offer in enumerate(view.offers if squad.is_full else []):
            if offer is None or not _is_treat(view, offer) or not can_buy(view, offer):
                continue
            if best_eater(view, offer.id, offer.price)[0] is not None:
                return commands.Buy(index)
        return None

    def line_up(self, view: CampView) -> commands.Command | None:
        return next_placement(view, last_reach)

    def _buy(self, squad: Squad) -> commands.Command | None:
        """An appeal is about the strength that buying would add to the team."""
        best, best_appeal = -1, 0
        for index, offer in enumerate(squad.view.offers):
            if offer is not None and can_buy(squad.view, offer):
                is_card = offer.kind == CARD
                appeal = self.card_appeal(squad, offer) if is_card else _piece_appeal(squad, offer)
                if appeal > best_appeal:
                    best, best_appeal = index, appeal
        return None if best < 0 else commands.Buy(best)

    def _reroll(self, view: CampView) -> commands.Command | None:
        spare = view.gold >= max(_GOLD_TO_REROLL, view.reroll_price)
        return self._rerolls.take(view) if spare or is_worth_a_free_look(view) else None


def _field(squad: Squad) -> commands.Command | None:
    change = next_change(squad)
    if change is None:
        return None
    joining, leaving = change
    if leaving is not None and leaving.at is not None:
        return commands.Place(joining.uid, leaving.at)
    taken = [recruit.at for recruit in squad.members]
    return commands.Place(joining.uid, next(at for at in FRONT_TO_BACK if at not in taken))


def taker(squad: Squad, card: str) -> Recruit | None:
    """The strongest fighter with a free slot, unless the card would bury one of its actives."""
    view = squad.view
    recipe = view.catalog.recipes[card]
    if recipe.is_consumable:
        return best_eater(view, card, 0)[0]
    comes_too_late = recipe.triggers == BOUGHT and recipe.watch.who == GROUPS["self"]
    if comes_too_late or leaning(view.catalog, recipe) < 0:
        return None
    for recruit in by_strength(squad):
        if recruit.at is not None and can_slot(view, recruit, card):
            if not recipe.in_active_list:
                return recruit
            actives = build_piece(view.catalog, recruit.member()).actives
            if not unreachable((Entry(recipe, recipe.values), *actives)):
                return recruit
    return None


def _piece_appeal(squad: Squad, offer: Offer) -> int:
    view = squad.view
    if completes_merge(view, offer.id):
        return _merging_gain(squad, offer.id)
    upgrade, _ = squad.opening(offer.id, squad.taste.worth(offer.id, 1, offer.growth))
    pairs = copies(view, offer.id) > 0 and _merging_gain(squad, offer.id) > 0
    return max(upgrade, 80 if pairs else 0)


def _merging_gain(squad: Squad, piece: str) -> int:
    """What the piece would add with a second star, and with all that its copies have earned."""
    if len(squad.view.catalog.economy.stars) < 2:
        return 0
    merged = squad.taste.worth(piece, 2, NO_GROWTH)
    for recruit in squad.view.recruits:
        if recruit.piece == piece and recruit.stars == 1:
            merged += squad.taste.growth_worth(piece, 2, recruit.growth)
    return squad.opening(piece, merged)[0]


def _clear_out(squad: Squad) -> commands.Command | None:
    for recruit in benched(squad.view):
        paired = recruit.stars == 1 and copies(squad.view, recruit.piece) > 1
        if not (paired and _merging_gain(squad, recruit.piece) > 0):
            return commands.Sell(recruit.uid)
    return None


def _is_treat(view: CampView, offer: Offer) -> bool:
    return offer.kind == CARD and view.catalog.recipes[offer.id].is_consumable

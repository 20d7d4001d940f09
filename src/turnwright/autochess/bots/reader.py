"""A steady shopper that knows what each card is worth in general, and keeps the best."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.appraisal import CardValue, general_value, place_for
from turnwright.autochess.bots.formation import next_placement, plain_reach
from turnwright.autochess.bots.moves import benched, can_slot
from turnwright.autochess.bots.squad import Squad, by_strength
from turnwright.autochess.bots.steady import SteadyShopper, taker
from turnwright.autochess.bots.taste import KeenTaste, Taste
from turnwright.autochess.bots.worth import leaning
from turnwright.autochess.run import commands
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.stock import Offer
from turnwright.autochess.run.view import CampView

# In percent of a piece's strength.
_WORTH_A_SLOT: Final = 8
_WORTH_A_SWAP: Final = 8
_HELPS_BETWEEN_BATTLES: Final = 10


class ReaderShopper(SteadyShopper):
    def new_taste(self, catalog: Catalog) -> Taste:
        return KeenTaste(catalog)

    def appraise(self, view: CampView, card: str) -> CardValue:
        """It must not change within a day."""
        return general_value(view.catalog, card)

    def line_up(self, view: CampView) -> commands.Command | None:
        return next_placement(view, plain_reach)

    def card_appeal(self, squad: Squad, offer: Offer) -> int:
        view = squad.view
        if not squad.is_full or view.catalog.recipes[offer.id].is_consumable:
            return 0
        percent = self._value(view, offer.id).percent
        if percent < _WORTH_A_SLOT:
            return 0
        holder = self._holder(squad, offer.id)
        if holder is None:
            holder, _, worst = self._worst_card(squad, offer.id)
            percent -= worst + _WORTH_A_SWAP
            # Both cards pass through the hand.
            if holder is None or len(view.hand) + 2 > view.catalog.economy.hand_size:
                return 0
        return squad.taste.recruit_worth(holder) * percent // 100

    def deal_cards(self, squad: Squad) -> commands.Command | None:
        view = squad.view
        has_room = len(view.hand) < view.catalog.economy.hand_size
        for recruit in benched(view):
            if recruit.cards and has_room:
                return _take_out(view, recruit, recruit.cards[0])
        if not view.hand:
            return None
        percents = [self._value(view, card).percent for card in view.hand]
        place = percents.index(max(percents))
        card = view.hand[place]
        recipe = view.catalog.recipes[card]
        if recipe.is_consumable:
            eater = taker(squad, card)
            return commands.SellCard(place) if eater is None else _slot(place, eater, 0)
        if percents[place] < _WORTH_A_SLOT:
            return commands.SellCard(place)
        holder = self._holder(squad, card)
        if holder is not None:
            listed = len(holder.entries(recipe.in_active_list))
            return _slot(place, holder, place_for(listed, self._value(view, card).on_top))
        holder, worst_card, worst = self._worst_card(squad, card)
        if holder is not None and has_room and percents[place] > worst + _WORTH_A_SWAP:
            return _take_out(view, holder, worst_card)
        return commands.SellCard(place)

    def _value(self, view: CampView, card: str) -> CardValue:
        recipe = view.catalog.recipes[card]
        if recipe.is_consumable or recipe.in_shop:
            return CardValue(_HELPS_BETWEEN_BATTLES * leaning(view.catalog, recipe), True)
        return self.appraise(view, card)

    def _holder(self, squad: Squad, card: str) -> Recruit | None:
        """The strongest fighter with a free slot."""
        for recruit in by_strength(squad):
            if recruit.at is not None and can_slot(squad.view, recruit, card):
                return recruit
        return None

    def _worst_card(self, squad: Squad, newcomer: str) -> tuple[Recruit | None, str, int]:
        """The holder, the card and the worth of the least that the newcomer could replace."""
        holder: Recruit | None = None
        worst_card, worst = "", 0
        for recruit in squad.members:
            if newcomer in recruit.actives or newcomer in recruit.passives:
                continue
            for card in recruit.cards:
                percent = self._value(squad.view, card).percent
                if holder is None or percent < worst:
                    holder, worst_card, worst = recruit, card, percent
        return holder, worst_card, worst


def _slot(place: int, recruit: Recruit, index: int) -> commands.Command:
    return commands.SlotCard(place, recruit.uid, index)


def _take_out(view: CampView, recruit: Recruit, card: str) -> commands.Command:
    active = view.catalog.recipes[card].in_active_list
    return commands.UnslotCard(recruit.uid, active, recruit.entries(active).index(card))

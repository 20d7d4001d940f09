"""Shoppers that stand round a bot, to note what it picks or to make it keep a card."""

from turnwright.autochess.battle.triggers import TAUGHT
from turnwright.autochess.bots.appraisal import general_value, place_for
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.commands import Command, Fight, SlotCard
from turnwright.autochess.run.enlisting import announce
from turnwright.autochess.run.recruit import strength
from turnwright.autochess.run.refusals import MAX_LISTED
from turnwright.autochess.run.stock import CARD
from turnwright.autochess.run.view import CampView

# A kind, such as `pieces`, and an id.
Ware = tuple[str, str]


class Watched(Shopper):
    def __init__(self, bot: Shopper) -> None:
        super().__init__(bot.rng)
        self._bot = bot
        self.offered: set[Ware] = set()
        self.taught: set[Ware] = set()

    def choose(self, view: CampView) -> Command:
        self.offered.update(("relics", relic) for relic in view.relic_choices)
        self.offered.update(
            ("cards" if offer.kind == CARD else "pieces", offer.id)
            for offer in view.offers
            if offer is not None
        )
        command = self._bot.choose(view)
        if isinstance(command, SlotCard):
            self.taught.add(("cards", view.hand[command.card]))
        return command


class CardKeeper(Shopper):
    """Before each battle, moves a card to the strongest fighter that lacks it.

    The card takes no slot, so the bot cannot take it out and sell it.
    """

    def __init__(self, bot: Shopper, camp: Camp, card: str) -> None:
        super().__init__(bot.rng)
        self._bot, self._camp = bot, camp
        self._card = camp.stock.catalog.recipes[card]
        self._holder: int | None = None
        self._is_new = True

    def choose(self, view: CampView) -> Command:
        command = self._bot.choose(view)
        if isinstance(command, Fight):
            self._take_back()
            self._teach()
        return command

    def _take_back(self) -> None:
        if self._holder in self._camp.recruits:
            holder, active = self._camp.recruits[self._holder], self._card.in_active_list
            entries = [entry for entry in holder.entries(active) if entry != self._card.id]
            self._camp.keep(holder.relisted(active, entries, holder.cards))
        self._holder = None

    def _teach(self) -> None:
        camp, card = self._camp, self._card
        catalog, active = camp.stock.catalog, card.in_active_list
        able = [
            recruit
            for recruit in camp.fielded()
            if card.id not in recruit.entries(active) and len(recruit.entries(active)) < MAX_LISTED
        ]
        if not able:
            return
        holder = max(able, key=lambda recruit: strength(catalog, recruit.piece, recruit.stars))
        entries = list(holder.entries(active))
        on_top = not active or general_value(catalog, card.id).on_top
        entries.insert(place_for(len(entries), on_top), card.id)
        camp.keep(holder.relisted(active, entries, holder.cards))
        self._holder = holder.uid
        if self._is_new:
            self._is_new = False
            announce(camp, TAUGHT, camp.recruits[holder.uid], card)

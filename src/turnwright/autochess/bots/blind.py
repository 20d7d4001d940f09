"""A yardstick: it never reads a card, buys one or moves an entry."""

from __future__ import annotations

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.formation import next_placement, plain_reach
from turnwright.autochess.bots.squad import Squad
from turnwright.autochess.bots.steady import SteadyShopper
from turnwright.autochess.bots.taste import PlainTaste, Taste
from turnwright.autochess.run import commands
from turnwright.autochess.run.stock import Offer
from turnwright.autochess.run.view import CampView


class BlindShopper(SteadyShopper):
    """Buys by tier, merges, puts the toughest in front and takes the first relic."""

    def new_taste(self, catalog: Catalog) -> Taste:
        return PlainTaste(catalog)

    def pick_relic(self, view: CampView) -> int:
        return 0

    def deal_cards(self, squad: Squad) -> commands.Command | None:
        return commands.SellCard(0) if squad.view.hand else None

    def card_appeal(self, squad: Squad, offer: Offer) -> int:
        return 0

    def treat(self, squad: Squad) -> commands.Command | None:
        return None

    def line_up(self, view: CampView) -> commands.Command | None:
        return next_placement(view, plain_reach)

"""What a shopper can see: everything but the draws to come."""

from __future__ import annotations

from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.camp import Camp


class CampView:
    """A snapshot. `opponent` is None for a bot that is building an opponent."""

    def __init__(self, camp: Camp, opponent: Lineup | None) -> None:
        self.catalog = camp.stock.catalog
        self.stock = camp.stock
        self.day = camp.day
        self.lives = camp.lives
        self.last_result = camp.last_result
        self.gold = camp.gold
        self.reroll_price = camp.reroll_price
        self.team_size = camp.team_size()
        self.offers = [camp.as_shown(offer) for offer in camp.offers]
        self.recruits = list(camp.recruits.values())
        self.hand = list(camp.hand)
        self.relics = list(camp.relics)
        self.relic_choices = list(camp.relic_choices)
        self.roster = [piece for pieces in camp.roster.values() for piece in pieces]
        self.opponent = opponent

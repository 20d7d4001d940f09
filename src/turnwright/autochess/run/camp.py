"""One side's purse, shop and pieces. The player and every opponent keep one."""

from __future__ import annotations

from dataclasses import replace

from turnwright.autochess.battle.limits import MAX_VALUE
from turnwright.autochess.growth import Growth
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import events
from turnwright.autochess.run.recruit import Recruit, lineup_of, places_of, strength
from turnwright.autochess.run.stock import CARD, PIECE, Offer, Stock, on_day
from turnwright.core.events import Event
from turnwright.core.grid import Position
from turnwright.core.rng import Rng


class Camp:
    def __init__(self, stock: Stock, rng: Rng, roster: dict[int, list[str]] | None = None) -> None:
        self.stock = stock
        self.economy = stock.economy
        self.rng = rng
        self.roster = stock.draw_roster(rng) if roster is None else roster
        self.team_sizes = self.economy.team_size
        self.day = 0
        self.gold = 0
        self.lives = self.economy.lives
        self.last_result = ""
        self.reroll_price = self.economy.reroll_price  # of the next one
        self.stock_growth: dict[str, Growth] = {}  # by piece
        self.uses: dict[tuple[int, str], int] = {}  # between battles, by recruit and recipe
        self.work = 0  # that today's recipes have done
        self.offers: list[Offer | None] = [None] * (
            self.economy.piece_offers + self.economy.card_offers
        )
        self.recruits: dict[int, Recruit] = {}
        self.last_uid = 0
        self.hand: list[str] = []
        self.returned: list[str] = []  # those in hand that have been taught before
        self.relics: list[str] = []
        self.relic_choices: list[str] = []
        self.events: list[Event] | None = None

    def fork(self) -> Camp:
        roster = {tier: pieces.copy() for tier, pieces in self.roster.items()}
        twin = Camp(self.stock, self.rng.fork(), roster)
        twin.team_sizes = self.team_sizes
        twin.day, twin.gold, twin.last_uid = self.day, self.gold, self.last_uid
        twin.lives, twin.last_result = self.lives, self.last_result
        twin.reroll_price, twin.work = self.reroll_price, self.work
        twin.stock_growth, twin.uses = self.stock_growth.copy(), self.uses.copy()
        twin.offers, twin.recruits = self.offers.copy(), self.recruits.copy()
        twin.hand, twin.relics = self.hand.copy(), self.relics.copy()
        twin.relic_choices, twin.returned = self.relic_choices.copy(), self.returned.copy()
        twin.events = None if self.events is None else self.events.copy()
        return twin

    def open_shop(self, won: bool) -> None:
        economy = self.economy
        self.day += 1
        self.work = 0
        recipes = self.stock.catalog.recipes
        self.uses = {key: n for key, n in self.uses.items() if recipes[key[1]].limit.for_run}
        income = on_day(economy.income, self.day)
        interest = self.interest()
        win_gold = economy.win_gold if won else 0
        self.gold += income + interest + win_gold
        self.restock()
        if self.day in economy.relic_days:
            unowned = [relic for relic in self.stock.relics if relic not in self.relics]
            self.rng.shuffle(unowned)
            self.relic_choices = unowned[: economy.relic_choices]
        if self.events is not None:
            self.events.append(events.DayBegan(self.day, income, interest, win_gold))
        self.bench_surplus()

    def bench_surplus(self) -> None:
        """The weakest beyond today's size go to the bench, even a full one, so none is lost."""
        team, size, catalog = self.fielded(), self.team_size(), self.stock.catalog
        if len(team) <= size:
            return
        team.sort(key=lambda r: (-strength(catalog, r.piece, r.stars), -len(r.cards), r.uid))
        for recruit in team[size:]:
            self.keep(recruit.moved(None))
        if self.events is not None:
            self.events.append(events.TeamShrank(size, tuple([r.uid for r in team[size:]])))

    def restock(self) -> None:
        self.reroll_price = self.economy.reroll_price
        for kind in (PIECE, CARD):
            for place in self.open_places(kind):
                self.offers[place] = self.draw(kind)

    def open_places(self, kind: str) -> list[int]:
        """Where the shop shows that kind, and no lock holds an offer."""
        return [
            place
            for place, offer in enumerate(self.offers)
            if (place < self.economy.piece_offers) == (kind == PIECE)
            and (offer is None or not offer.locked)
        ]

    def draw(self, kind: str) -> Offer | None:
        if kind == PIECE:
            return self.stock.draw_piece(self.roster, self.day, self.rng)
        return self.stock.draw_card(self.day, self.rng)

    def as_shown(self, offer: Offer | None) -> Offer | None:
        if offer is None or not self.stock_growth:
            return offer
        return replace(offer, growth=self.growth_of(offer))

    def growth_of(self, offer: Offer) -> Growth:
        """What the piece would have if it were bought now."""
        shared = self.stock_growth.get(offer.id) if offer.kind == PIECE else None
        return shared.joined(offer.growth, MAX_VALUE) if shared else offer.growth

    def interest(self) -> int:
        return min(self.gold // self.economy.interest_per, self.economy.interest_cap)

    def team_size(self) -> int:
        return on_day(self.team_sizes, self.day)

    def fielded(self) -> list[Recruit]:
        return [recruit for recruit in self.recruits.values() if recruit.at is not None]

    def bench_is_full(self) -> bool:
        return len(self.recruits) - len(self.fielded()) >= self.economy.bench_size

    def occupant(self, at: Position) -> Recruit | None:
        for recruit in self.recruits.values():
            if recruit.at == at:
                return recruit
        return None

    def keep(self, recruit: Recruit) -> None:
        self.recruits[recruit.uid] = recruit
        if self.events is not None:
            arranged = events.Arranged(recruit.uid, recruit.at, recruit.actives, recruit.passives)
            self.events.append(arranged)

    def dismiss(self, recruit: Recruit) -> None:
        del self.recruits[recruit.uid]
        for card in recruit.cards:
            self.hand_back(card)

    def hand_back(self, card: str) -> None:
        """One that a full hand cannot take is sold, so that its worth is not lost."""
        if len(self.hand) < self.economy.hand_size or not self.economy.sells_overflow:
            self.hand.append(card)
            self.returned.append(card)
        else:
            self.refund(CARD, card, self.stock.card_refund(card))

    def refund(self, kind: str, sold: str, gold: int) -> None:
        self.gold += gold
        self.tell(events.Sold(kind, sold, gold))

    def lineup(self) -> Lineup:
        return lineup_of(self.fielded(), self.relics)

    def places(self) -> dict[int, int]:
        return places_of(self.fielded())

    def tell(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

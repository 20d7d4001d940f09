"""One side's purse, shop and pieces. The player and every opponent keep one."""

from __future__ import annotations

from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import events
from turnwright.autochess.run.recruit import Recruit, strength
from turnwright.autochess.run.stock import Offer, Stock, on_day
from turnwright.core.events import Event
from turnwright.core.grid import Position
from turnwright.core.rng import Rng


class Camp:
    def __init__(self, stock: Stock, rng: Rng) -> None:
        self.stock = stock
        self.economy = stock.economy
        self.rng = rng
        self.roster = stock.draw_roster(rng)
        self.team_sizes = self.economy.team_size
        self.day = 0
        self.gold = 0
        self.offers: list[Offer | None] = [None] * (
            self.economy.piece_offers + self.economy.card_offers
        )
        self.recruits: dict[int, Recruit] = {}
        self.last_uid = 0
        self.hand: list[str] = []
        self.relics: list[str] = []
        self.relic_choices: list[str] = []
        self.events: list[Event] | None = None

    def fork(self) -> Camp:
        twin = Camp(self.stock, Rng(0))
        twin.rng = self.rng.fork()
        twin.roster = {tier: pieces.copy() for tier, pieces in self.roster.items()}
        twin.team_sizes = self.team_sizes
        twin.day, twin.gold, twin.last_uid = self.day, self.gold, self.last_uid
        twin.offers, twin.recruits = self.offers.copy(), self.recruits.copy()
        twin.hand, twin.relics = self.hand.copy(), self.relics.copy()
        twin.relic_choices = self.relic_choices.copy()
        twin.events = None if self.events is None else self.events.copy()
        return twin

    def begin_day(self, won: bool) -> None:
        economy = self.economy
        self.day += 1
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
        for index, offer in enumerate(self.offers):
            if offer is not None and offer.locked:
                continue
            if index < self.economy.piece_offers:
                self.offers[index] = self.stock.draw_piece(self.roster, self.day, self.rng)
            else:
                self.offers[index] = self.stock.draw_card(self.day, self.rng)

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
        """Its cards come back to the hand, even a full one, so that none is lost."""
        del self.recruits[recruit.uid]
        self.hand.extend(recruit.cards)

    def lineup(self) -> Lineup:
        return Lineup(tuple([recruit.member() for recruit in self.fielded()]), tuple(self.relics))

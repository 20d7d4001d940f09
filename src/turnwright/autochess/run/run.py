"""Win enough battles before the lives run out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.challenge import PlayedRun
from turnwright.autochess.economy import Difficulty
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands, days, errors, events
from turnwright.autochess.run.books import Books
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.enlisting import take_in
from turnwright.autochess.run.legal import legal_commands
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.opposition import opposing_size
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.stock import Stock
from turnwright.autochess.run.view import CampView
from turnwright.core.events import Event
from turnwright.core.rng import Rng, derive_seed

WON: Final = days.WON
LOST: Final = days.LOST
DRAWN: Final = days.DRAWN
_RESULTS: Final = {"left": WON, "right": LOST, "draw": DRAWN}
# Separate streams, so that a reroll changes neither the opponents nor the battles.
_SHOP, _OPPONENTS, _BATTLES = 0, 1, 2

# Builds a day's opponent: (stock, difficulty, day, seed).
OpponentMaker = Callable[[Stock, Difficulty, int, int], Lineup]


@dataclass(frozen=True)
class Bout:
    """One day's battle, with all that is needed to watch it again."""

    day: int
    team: Lineup
    opponent: Lineup
    seed: int
    result: str


class Fighting:
    """A day's battle, under way."""

    def __init__(self, battle: Battle, books: Books, team: Lineup, seed: int) -> None:
        self.battle = battle
        self.books = books
        self.team = team
        self.seed = seed


class Run:
    """The player is always the left side. `bots.runs.start_run` makes one."""

    def __init__(
        self,
        stock: Stock,
        seed: int,
        difficulty: Difficulty,
        make_opponent: OpponentMaker,
        recording: bool,
    ) -> None:
        self.catalog = stock.catalog
        self.seed = seed
        self.difficulty = difficulty
        self.camp = Camp(stock, Rng(derive_seed(seed, _SHOP)))
        self.camp.events = [] if recording else None
        self.opponent = Lineup((), ())
        self.bouts: list[Bout] = []
        # Its teams are the opponents, for as many days as it lasted.
        self.challenger: PlayedRun | None = None
        self._make_opponent = make_opponent

    @property
    def wins(self) -> int:
        return len([bout for bout in self.bouts if bout.result == WON])

    @property
    def lives(self) -> int:
        return self.camp.lives

    @property
    def outcome(self) -> str | None:
        """`won` or `lost`, once it is over."""
        economy = self.catalog.economy
        if self.wins >= economy.wins_needed:
            return WON
        return LOST if self.lives == 0 or len(self.bouts) >= economy.last_day else None

    @property
    def events(self) -> list[Event]:
        return list(self.camp.events or [])

    def fork(self) -> Run:
        """A run that would go on in the same way, and shares nothing that can change."""
        twin = Run(self.camp.stock, self.seed, self.difficulty, self._make_opponent, False)
        twin.camp, twin.opponent, twin.bouts = self.camp.fork(), self.opponent, self.bouts.copy()
        twin.challenger = self.challenger
        return twin

    def view(self) -> CampView:
        return CampView(self.camp, self.opponent)

    def legal(self) -> list[commands.Command]:
        return [] if self.outcome else legal_commands(self.camp)

    def apply(self, command: commands.Command) -> list[Event]:
        """Gives what happened, or raises `Refused` and changes nothing."""
        if self.outcome:
            raise errors.RunOver
        told = len(self.camp.events or [])
        carry_out(self.camp, command)
        if isinstance(command, commands.Fight):
            self.settle(self.line_up())
        return (self.camp.events or [])[told:]

    def expected_team(self) -> Lineup:
        """The team after what the day's end will do. Its rolls are not those that the run makes."""
        trial = self.camp.fork()
        trial.rng, trial.events = Rng(0), None
        days.end_day(trial)
        return trial.lineup()

    def battle(self, bout: Bout) -> Battle:
        """That day's battle, ready to be watched from its start."""
        return battle_between(self.catalog, bout.team, bout.opponent, bout.seed)

    def challengers_team(self, day: int) -> Lineup | None:
        """None if that day's opponent is a bot's."""
        if self.challenger is None or day > len(self.challenger.days):
            return None
        return self.challenger.days[day - 1].team

    def opponent_seed(self, day: int) -> int:
        return derive_seed(derive_seed(self.seed, _OPPONENTS), day)

    def begin_day(self, won: bool) -> None:
        camp = self.camp
        days.begin_day(camp, won)
        seed = self.opponent_seed(camp.day)
        team = self.challengers_team(camp.day)
        self.opponent = team or self._make_opponent(camp.stock, self.difficulty, camp.day, seed)

    def _fit_teams(self) -> None:
        """A save from an earlier version may have more on the board than today allows."""
        camp = self.camp
        if self.outcome is None:
            camp.bench_surplus()
            if self.challengers_team(camp.day) is not None:
                return
            members = self.opponent.members[
                : opposing_size(camp.economy, self.difficulty, camp.day)
            ]
            self.opponent = Lineup(members, self.opponent.relics)

    def line_up(self) -> Fighting:
        """The first half of `Fight`, unchecked. The battle may be stepped before `settle`."""
        self._fit_teams()
        camp = self.camp
        days.end_day(camp)
        team, books = camp.lineup(), Books(camp)
        seed = derive_seed(derive_seed(self.seed, _BATTLES), camp.day)
        battle = battle_between(self.catalog, team, self.opponent, seed, False)
        battle.keep_earnings(books)
        return Fighting(battle, books, team, seed)

    def settle(self, fight: Fighting) -> None:
        camp, result = self.camp, _RESULTS[fight.battle.run() or "draw"]
        self.bouts.append(Bout(camp.day, fight.team, self.opponent, fight.seed, result))
        camp.tell(events.Fought(camp.day, result))
        gains = fight.books.close()
        days.after_battle(camp, result)
        take_in(camp, gains)
        outcome = self.outcome
        if outcome is None:
            self.begin_day(result == WON)
        else:
            camp.tell(events.RunEnded(outcome))

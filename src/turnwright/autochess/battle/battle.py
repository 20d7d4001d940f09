"""A battle between two teams."""

from __future__ import annotations

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.deploy import deploy
from turnwright.autochess.battle.events import BattleStopped, PieceView
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.limits import MAX_ROUNDS
from turnwright.autochess.battle.outside import Ledger
from turnwright.autochess.battle.preview import Preview, preview_action
from turnwright.autochess.battle.rounds import advance
from turnwright.autochess.battle.state import Arena
from turnwright.autochess.battle.team import Team
from turnwright.autochess.battle.views import Onlooker, piece_ids
from turnwright.autochess.errors import BattleOver, UnknownPiece
from turnwright.core.events import Event
from turnwright.core.rng import Rng


class Battle:
    """Pieces are numbered from 0: the left team's, the right team's, then the summoned."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._onlooker: Onlooker | None = None

    @staticmethod
    def between(
        catalog: Catalog, left: Team, right: Team, seed: int, events: bool = True
    ) -> Battle:
        """A battle that has not begun. It is the same battle with or without `events`."""
        arena = Arena(catalog, Rng(seed), [] if events else None)
        deploy(arena, left, right)
        return Battle(arena)

    @property
    def winner(self) -> str | None:
        """`left`, `right` or `draw`, once it is over."""
        return self._arena.winner or None

    @property
    def round(self) -> int:
        return self._arena.round

    @property
    def actions(self) -> int:
        """How many actions have been taken from the queue."""
        return self._arena.actions

    @property
    def work(self) -> int:
        return self._arena.work

    @property
    def stopped(self) -> BattleStopped | None:
        """Set if it ended for lack of budget, whether or not it keeps events."""
        arena = self._arena
        return BattleStopped(arena.busiest_recipe()) if arena.is_exhausted() else None

    def runaways(self) -> tuple[str, ...]:
        """For a tally: the busiest recipe if it was stopped, or an empty id if none was busy."""
        arena = self._arena
        return (arena.busiest_recipe() or "",) if arena.is_exhausted() else ()

    @property
    def events(self) -> list[Event]:
        return list(self._arena.events or [])

    @property
    def queue(self) -> tuple[int, ...]:
        return piece_ids(self._arena.waiting())

    def pieces(self) -> list[PieceView]:
        if self._onlooker is None:
            self._onlooker = Onlooker()
        return [self._onlooker.view(piece) for piece in self._arena.pieces]

    def hit_points(self) -> list[int]:
        """By piece id. Far quicker than `pieces`."""
        return [piece.hp for piece in self._arena.pieces]

    def step(self) -> list[Event]:
        """Plays one beat (the start, a round's start, an action, a round's end) and tells it."""
        arena = self._arena
        if arena.winner:
            raise BattleOver
        told = len(arena.events or [])
        advance(arena)
        return (arena.events or [])[told:]

    def run(self, rounds: int = MAX_ROUNDS) -> str | None:
        """Plays until it is over, or until round `rounds` has ended. Gives the winner."""
        arena = self._arena
        while not arena.winner and (arena.in_round or arena.round < rounds or not arena.started):
            advance(arena)
        return self.winner

    def skip(self, beats: int) -> int:
        """Plays so many beats, or to the end. Gives how many it played."""
        played = 0
        while played < beats and not self._arena.winner:
            advance(self._arena)
            played += 1
        return played

    def keep_earnings(self, ledger: Ledger) -> None:
        """From now on `ledger` hears of what lasts for the run. The battle goes just the same."""
        self._arena.ledger = ledger

    def fork(self) -> Battle:
        """A battle that would go on in the same way, and shares nothing that can change."""
        events = self._arena.events
        return Battle(fork_arena(self._arena, None if events is None else list(events)))

    def preview(self, piece: int) -> Preview:
        """What the piece would do if it took the next action. Changes nothing."""
        if not 0 <= piece < len(self._arena.pieces):
            raise UnknownPiece(piece=piece)
        return preview_action(self._arena, piece)

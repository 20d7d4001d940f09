"""Drives several characters, turn by turn, to a winner."""

from typing import Final

from turnwright.core.events import Event
from turnwright.core.rng import Rng
from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.commands import Choose, Command
from turnwright.forest.rules.knowledge import Notices
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.spawning import build_world
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View

LAST_ALIVE: Final = "last_alive"
ROUND_LIMIT: Final = "round_limit"
OUTCOMES: Final = (LAST_ALIVE, ROUND_LIMIT)


class Match:
    """A seat is a character's id. Seats take turns in that order."""

    def __init__(self, session: Session) -> None:
        """Takes a session that is set up and has not begun. `start_match` makes the usual one."""
        self.session = session
        self.world = session.world
        self.actions = 0  # commands accepted from all seats, so no seat may be shown it
        everyone = self.world.characters
        self.notices = Notices(
            tuple([c.name for c in everyone]), tuple([c.id for c in everyone if c.alive])
        )
        self._begin_next_turn()

    @property
    def over(self) -> bool:
        return self.notices.outcome is not None

    @property
    def events(self) -> list[Event]:
        """The whole game, secrets included. A seat's own events are in its view."""
        return self.world.log

    def waiting_for(self) -> list[int]:
        """The seats that can act now: two at once in an encounter, and none at the end."""
        turn, encounter = self.session.turn, self.session.encounter
        if self.over or turn is None:
            return []
        if encounter is None:
            return [turn.owner.id]
        return [who for who in [turn.owner.id, encounter.other.id] if who not in encounter.choices]

    def view(self, seat: int) -> View:
        return View(self.session, seat, self.notices)

    def apply(self, seat: int, command: Command) -> None:
        """Carries out the command, or raises `Refused` and changes nothing."""
        if self.over:
            raise errors.MatchOver
        self.session.apply(seat, command)
        self.actions += 1
        if isinstance(command, Choose):
            self._count_the_dead()
        if self.session.phase is Phase.FINISHED and not self.over:
            self._begin_next_turn()

    def _count_the_dead(self) -> None:
        everyone, old = self.world.characters, self.notices
        dead = [who for who in old.alive if not everyone[who].alive]
        if not dead:
            return
        alive = [who for who in old.alive if everyone[who].alive]
        humans = [who for who in alive if everyone[who].kind is not Kind.WANDERER]
        self.notices = Notices(old.names, tuple(alive), old.round)
        if self.world.recording:
            for who in dead:
                self.world.tell_all(events.DeathAnnounced(who, len(humans)))
        if len(humans) <= 1:
            self._end(LAST_ALIVE, humans[0] if humans else None)

    def _begin_next_turn(self) -> None:
        old, turn = self.notices, self.session.turn
        if turn is not None:
            for who in old.alive:
                if who > turn.owner.id:
                    self.session.begin_turn(who)
                    return
        if old.round >= self.world.ruleset.match.round_limit:
            self._end(ROUND_LIMIT, None)
            return
        self.notices = Notices(old.names, old.alive, old.round + 1)
        if self.world.recording:
            self.world.tell_all(events.RoundBegan(old.round + 1))
        self.session.begin_turn(old.alive[0])

    def _end(self, outcome: str, winner: int | None) -> None:
        old = self.notices
        self.notices = Notices(old.names, old.alive, old.round, outcome, winner)
        if self.world.recording:
            self.world.tell_all(events.MatchEnded(outcome, winner))


def start_match(ruleset: Ruleset, seed: int, players: int = 0, recording: bool = True) -> Match:
    """A match on a random maze. The first `players` seats are players, and the rest NPCs."""
    rng = Rng(seed)
    return Match(Session(build_world(ruleset, rng, players, recording), rng))

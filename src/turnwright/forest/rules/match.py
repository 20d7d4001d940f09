"""Drives several characters, turn by turn, to a winner."""

from typing import Final

from turnwright.core.events import Event
from turnwright.core.rng import Rng
from turnwright.forest.rules import countdown, errors, events, goals, story
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.commands import Choose, Command, Explore, StartMovement
from turnwright.forest.rules.effects import closing, engine
from turnwright.forest.rules.knowledge import Notices
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.spawning import build_world
from turnwright.forest.rules.state.session import fork_session
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View

LAST_ALIVE: Final = "last_alive"
ROUND_LIMIT: Final = "round_limit"
STORY: Final = "story"
NO_SURVIVORS: Final = "no_survivors"
OUTCOMES: Final = (LAST_ALIVE, STORY, NO_SURVIVORS, ROUND_LIMIT)


class Match:
    """A seat is a character's id. Seats take turns in that order."""

    def __init__(self, session: Session, notices: Notices | None = None) -> None:
        """Begins a session that is set up; or, given its `notices`, takes one up where it stands.

        `start_match` makes the usual one.
        """
        self.session = session
        self.world = session.world
        self.actions = 0  # commands accepted from all seats, so no seat may be shown it
        everyone = self.world.characters
        self.notices = notices or Notices(
            names=tuple([c.name for c in everyone]),
            alive=tuple([c.id for c in everyone if c.alive]),
            wanderers=tuple([c.id for c in everyone if c.kind is Kind.WANDERER]),
        )
        self._deaths_told = len(self.world.deaths)
        if notices is None:
            if self.world.ruleset.countdown:
                closing.plan_closing(self.world, session.rng)
            self._begin_next_turn()

    def fork(self) -> "Match":
        """A match that plays on alike, secrets included, and shares nothing that can change."""
        twin = Match(fork_session(self.session), self.notices.fork())
        twin.actions = self.actions
        return twin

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
        sides: list[int] = [turn.owner.id, encounter.other.id]
        return [who for who in sides if who not in encounter.choices]

    def view(self, seat: int) -> View:
        return View(self.session, seat, self.notices)

    def apply(self, seat: int, command: Command) -> None:
        """Carries out the command, or raises `Refused` and changes nothing."""
        if self.over:
            raise errors.MatchOver
        self.session.apply(seat, command)
        self.actions += 1
        if isinstance(command, StartMovement):
            return
        self._count_the_dead()
        if self.session.encounter is not None:
            goals.note_visit(self.world, self.world.characters[seat])  # even if it is driven off
            if self.over:  # an effect has killed the last onlooker
                self.session.encounter, self.session.phase = None, Phase.FINISHED
            return
        if isinstance(command, Choose):
            for hero in self.world.characters:
                self._follow_story(hero, new_turn=False)
        else:
            self._follow_story(self.world.characters[seat], new_turn=False)
        turn = self.session.turn
        if turn is not None and turn.owner.alive and isinstance(command, (Explore, Choose)):
            story.read_compass(self.world, turn.owner)
        if self.session.phase is Phase.FINISHED and not self.over:
            self._begin_next_turn()

    def _count_the_dead(self) -> None:
        """Those who die together are counted together, so the last two may both lose."""
        deaths, old = self.world.deaths, self.notices
        if len(deaths) == self._deaths_told:
            return
        dead = sorted([death.who for death in deaths[self._deaths_told :]])
        self._deaths_told = len(deaths)
        alive = [who for who in old.alive if who not in dead]
        humans = [who for who in alive if who not in old.wanderers]
        self._post(tuple(alive), old.round)
        for who in dead:
            if self.world.recording:
                self.world.tell_all(events.DeathAnnounced(who, len(humans)))
            story.review(self.world, self.world.characters[who], False)
        if not humans:
            self._end(NO_SURVIVORS, None, None)
        elif len(humans) == 1:
            self._end(LAST_ALIVE, humans[0], None)
        self._weigh_deeds()

    def _weigh_deeds(self) -> None:
        """At a moment that all know of. Left to the next fight, a goal would give that away."""
        told = self.world.ruleset.story
        if told is not None and told.asks_deeds:
            for hero in self.world.characters:
                self._follow_story(hero, new_turn=False)

    def _follow_story(self, hero: Character, new_turn: bool) -> None:
        ending = None if self.over else story.review(self.world, hero, new_turn)
        if ending is not None:
            self._end(STORY, hero.id, ending.id)

    def _begin_next_turn(self) -> None:
        old, turn = self.notices, self.session.turn
        if turn is not None:
            for who in old.alive:
                if who > turn.owner.id:
                    self._begin_turn(who)
                    return
        if old.round >= self.world.ruleset.match.round_limit:
            self._end(ROUND_LIMIT, None, None)
            return
        self.world.round = old.round + 1
        self._post(old.alive, self.world.round)
        if self.world.recording:
            self.world.tell_all(events.RoundBegan(self.world.round))
        dice, rng = self.session.resolver.dice, self.session.rng
        engine.begin_round(self.world, dice, rng)
        countdown.begin_round(self.world, dice, rng)
        self._count_the_dead()
        self._weigh_deeds()
        if not self.over:
            self._begin_turn(self.notices.alive[0])

    def _begin_turn(self, who: int) -> None:
        self.session.begin_turn(who)
        hero = self.world.characters[who]
        self._count_the_dead()
        if not (hero.alive or self.over):
            self._begin_next_turn()
            return
        reached = len(hero.reached)
        self._follow_story(hero, new_turn=True)
        if len(hero.reached) > reached:
            story.read_compass(self.world, hero)

    def _post(self, alive: tuple[int, ...], in_round: int) -> None:
        old = self.notices
        self.notices = Notices(old.names, alive, in_round, None, None, None, old.wanderers)

    def _end(self, outcome: str, winner: int | None, ending: str | None) -> None:
        old = self.notices
        self.notices = Notices(
            old.names, old.alive, old.round, outcome, winner, ending, old.wanderers
        )
        if self.world.recording:
            self.world.tell_all(events.MatchEnded(outcome, winner, ending))


def start_match(ruleset: Ruleset, seed: int, players: int = 0, recording: bool = True) -> Match:
    """The first `players` seats are players, and the rest NPCs."""
    rng = Rng(seed)
    return Match(Session(build_world(ruleset, rng, players, recording), rng))

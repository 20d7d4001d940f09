"""A DarkForest match with its bots, which can be put down and taken up."""

from math import inf
from typing import Any, Final

from turnwright.core.rng import Rng, derive_seed
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.driver import bot_names, seat_npcs
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules import events
from turnwright.forest.rules.commands import Command, command_to_data
from turnwright.forest.rules.match import Match, start_match
from turnwright.forest.rules.ruleset import ForestContent, Ruleset
from turnwright.forest.rules.state.match import match_from_data, match_to_data
from turnwright.forest.rules.view import View
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_redraw import redraw
from turnwright.store.events import event_from_data
from turnwright.store.shapes import Journal, State

_STAND_IN: Final = "hunter"


class Sitting:
    """Made by `start` or `resume`. The first `players` seats are the humans'."""

    def __init__(self, match: Match, seed: int, players: int) -> None:
        self.match = match
        self.seed = seed
        self.players = players
        self.commands: list[list[Any]] = []  # each accepted `[seat, command]`, the bots' too
        self._bots: dict[int, Bot] = seat_npcs(match, seed)
        self._lent: dict[int, View] = {}
        self._mark_as_saved()

    @classmethod
    def start(cls, ruleset: Ruleset, seed: int, players: int) -> "Sitting":
        match = start_match(ruleset, seed, players)
        sitting = cls(match, seed, players)
        sitting.mark_as_unsaved()
        sitting.play_bots()
        return sitting

    @classmethod
    def resume(cls, content: ForestContent, state: State, journal: Journal) -> "Sitting":
        """Takes over `state` and `journal`, which is every checkpoint's `appended`, joined."""
        match = match_from_data(content.rulesets[state["ruleset"]], state["match"])
        world, seed = match.world, int(state["seed"])
        for data, witnesses in journal["events"]:
            event = event_from_data(events, data)
            world.log.append(event)
            for who in witnesses:
                world.knowledge[who].events.append(event)
        sitting = cls(match, seed, state["players"])
        sitting.commands = journal["commands"]
        sitting._seat_bots(state["bots"])
        sitting._mark_as_saved()
        return sitting

    def fork(self) -> "Sitting":
        """One that plays on alike, bots included."""
        twin = Sitting(self.match.fork(), self.seed, self.players)
        twin.commands = self.commands.copy()
        twin._seat_bots(self._bot_states())
        return twin

    def play(self, seat: int, command: Command, most: float = inf) -> None:
        """Carries out the command, then the bots' as `play_bots` does."""
        self._apply(seat, command)
        self.play_bots(most)

    def play_bots(self, most: float = inf) -> None:
        """Until a human is needed, or they have given `most` commands."""
        end = len(self.commands) + most
        while len(self.commands) < end and (seats := self.bots_due()):
            self._apply(seats[0], self._bots[seats[0]].propose(self._bots_view(seats[0])))

    def bots_due(self) -> list[int]:
        return [seat for seat in self.match.waiting_for() if seat in self._bots]

    def stand_in(self, seat: int, most: float = inf) -> None:
        """A bot decides for a human, for as long as the turn under way waits for that seat."""
        match, turn = self.match, self.match.session.turn
        # A new one each time: what an earlier one planned is void once the human has played.
        bot = BOTS[_STAND_IN](Rng(derive_seed(derive_seed(self.seed, seat), match.actions)))
        while match.session.turn is turn and seat in match.waiting_for():
            self.play(seat, bot.propose(match.view(seat)), most)

    def record(self) -> ForestRecord:
        """It holds every secret, so no seat may have it before the match is over."""
        return redraw(self.match, self.seed, self.players, self.commands)

    def checkpoint(self) -> tuple[State, Journal]:
        """The whole state, and what the journal has gained since the last call."""
        state = {
            "ruleset": self.match.world.ruleset.id,
            "seed": str(self.seed),
            "players": self.players,
            "match": match_to_data(self.match),
            "bots": self._bot_states(),
        }
        appended = {
            "events": self._unsaved_events(),
            "commands": self.commands[self._saved_commands :],
        }
        self._mark_as_saved()
        return state, appended

    def mark_as_unsaved(self) -> None:
        """The next checkpoint has the whole journal."""
        self._saved_commands = self._saved_events = 0
        self._saved_seen = [0] * len(self.match.world.knowledge)

    def _bots_view(self, seat: int) -> View:
        """A shipped bot borrows one view again and again, which costs far less than a new one."""
        if (view := self._lent.get(seat)) is not None:
            view.borrow(self.match.session, seat, self.match.notices)
            return view
        view = self.match.view(seat)
        if isinstance(self._bots[seat], Walker):
            self._lent[seat] = view
        return view

    def _bot_states(self) -> list[list[Any]]:
        names = bot_names(self.match)
        return [[seat, names[seat], bot.memory()] for seat, bot in self._bots.items()]

    def _seat_bots(self, states: list[list[Any]]) -> None:
        self._bots = seat_npcs(self.match, self.seed, {seat: name for seat, name, _ in states})
        for seat, _, memory in states:
            self._bots[seat].recall(memory)

    def _apply(self, seat: int, command: Command) -> None:
        self.match.apply(seat, command)
        self.commands.append([seat, command_to_data(command)])

    def _unsaved_events(self) -> list[list[Any]]:
        """Each with the characters who witnessed it."""
        world = self.match.world
        witnesses: dict[int, list[int]] = {}
        for who, known in enumerate(world.knowledge):
            for event in known.events[self._saved_seen[who] :]:
                witnesses.setdefault(id(event), []).append(who)
        news = world.log[self._saved_events :]
        return [[event.as_data(), witnesses.pop(id(event), [])] for event in news]

    def _mark_as_saved(self) -> None:
        world = self.match.world
        self._saved_commands, self._saved_events = len(self.commands), len(world.log)
        self._saved_seen = [len(known.events) for known in world.knowledge]

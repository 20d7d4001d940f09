"""A DarkForest match as agents play it. Both of the game's environments are built on this."""

from typing import Any, Final

import numpy as np

from turnwright.core.text import LANGUAGES, Language
from turnwright.envs._checks import NoEpisode, Pack, one_of, pack_path
from turnwright.envs._forest_picture import picture
from turnwright.envs._forest_text import sketch
from turnwright.envs._spaces import Floats, Mask
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.bots.encoding import Actions, Observer
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.match import ROUND_LIMIT, Match, start_match
from turnwright.forest.rules.view import View
from turnwright.packs.content import load_forest

RENDER_MODES: Final = ("ansi", "human", "rgb_array")
MAX_IDLE_STEPS: Final = 50
# Each of these takes the turn nearer its end. Others, such as equipping, could go on for ever.
_PROGRESS: Final = frozenset(
    {
        *(commands.StartMovement, commands.Move, commands.Hide),
        *(commands.Choose, commands.Explore, commands.Attack),
    }
)
_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)


class Table:
    def __init__(
        self, render_mode: str | None, ruleset: str, pack: Pack, language: Language
    ) -> None:
        one_of("render_mode", render_mode, (None, *RENDER_MODES))
        one_of("language", language, LANGUAGES)
        rulesets = load_forest(pack_path(pack)).rulesets
        one_of("ruleset", ruleset, rulesets)
        self.ruleset = rulesets[ruleset]
        self.actions = Actions(self.ruleset)
        self.observer = Observer(self.ruleset)
        self.match: Match
        self.bots: dict[int, Bot] = {}
        self.started = False
        self._render_mode = render_mode
        self._language = language

    def start(self, seed: int, agents: int) -> None:
        """Agents take the first seats, and the ruleset's bots the rest."""
        # Only the text tells of events, and recording them is slow.
        recording = self._render_mode in ("ansi", "human")
        self.match = start_match(self.ruleset, seed, agents, recording)
        self.bots = seat_npcs(self.match, seed)
        self.started = True
        self._idle = [0] * agents
        self._offered: dict[int, dict[int, Command]] = {}  # by seat, until the next command

    def look(self, seat: int) -> tuple[Floats, Mask]:
        """The seat's observation and mask, in new arrays."""
        view = self.match.view(seat)
        legal = self._offered[seat] = self.actions.legal(view)
        return (
            np.frombuffer(self.observer.encode(view), _FLOAT32),
            np.frombuffer(self.actions.mask(legal), _INT8),
        )

    def act(self, seat: int, action: int) -> bool:
        """Says whether the action was allowed. Bots do not move."""
        legal = self._offered.get(seat) or self.actions.legal(self.match.view(seat))
        self._offered.clear()
        command = legal.get(action)
        if command is not None:
            self.match.apply(seat, command)
        if type(command) in _PROGRESS:
            self._idle[seat] = 0
        else:
            self._idle[seat] += 1
            if self._idle[seat] >= MAX_IDLE_STEPS:
                self._move_on(seat)
        return command is not None

    def result(self, seat: int) -> tuple[float, dict[str, Any]] | None:
        """The seat's reward and last info, once the match is over for it. All of it is public."""
        notices = self.match.notices
        if seat not in notices.alive:
            return -1.0, {"outcome": "died"}
        if notices.outcome is None:
            return None
        if notices.outcome == ROUND_LIMIT:
            return 0.0, {"outcome": "drawn"}
        return (1.0, {"outcome": "won"}) if notices.winner == seat else (-1.0, {"outcome": "lost"})

    def view(self, seat: int) -> View:
        if not self.started:
            raise NoEpisode
        return self.match.view(seat)

    def render(self, seat: int, mode: str | None) -> Any:
        view = self.view(seat)
        if mode == "rgb_array":
            return picture(view)
        if mode == "human":
            print(sketch(view, self._language))
        return sketch(view, self._language) if mode == "ansi" else None

    def _move_on(self, seat: int) -> None:
        """Plays the lowest legal action, which is `start_movement`, `hide` or `fight`."""
        self._idle[seat] = 0
        legal = self.actions.legal(self.match.view(seat))
        if legal:
            self.match.apply(seat, legal[min(legal)])

"""A DarkForest match as agents play it. Both of the game's environments are built on this."""

from typing import Any, Final

import numpy as np

from turnwright.core.text import LANGUAGES, Language
from turnwright.envs._checks import RENDER_MODES, NoEpisode, Pack, one_of, pack_path
from turnwright.envs._forest_picture import picture
from turnwright.envs._forest_text import sketch
from turnwright.envs._spaces import Floats, Mask
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.encoding.actions import START_MOVEMENT, Actions
from turnwright.forest.encoding.observer import Observer
from turnwright.forest.rules.match import ROUND_LIMIT, Match, start_match
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View
from turnwright.packs.content import load_forest
from turnwright.packs.fitting import best_fit, earliest_fit

MAX_IDLE_STEPS: Final = 50
# Each of these takes the turn nearer its end. Others, such as equipping, could go on for ever.
_PROGRESS: Final = ("start_movement", "move", "hide", "fight", "retreat", "explore", "attack")
_NOBODY: Final = -1


class Table:
    def __init__(
        self, render_mode: str | None, ruleset: str, pack: Pack, language: Language, version: int
    ) -> None:
        """Version 0 plays the first edition, and neither aims items nor observes effects."""
        one_of("render_mode", render_mode, (None, *RENDER_MODES))
        one_of("language", language, LANGUAGES)
        effects = version > 0
        rulesets = load_forest(pack_path(pack), best_fit if effects else earliest_fit).rulesets
        one_of("ruleset", ruleset, rulesets)
        self.ruleset = rulesets[ruleset]
        self._actions = Actions(self.ruleset, effects)
        self._observers = [
            Observer(self.ruleset, effects) for _ in range(self.ruleset.match.humans)
        ]
        self._observations = [np.frombuffer(one.buffer, np.float32) for one in self._observers]
        self._mask = np.frombuffer(self._actions.mask, np.int8)
        self.action_names = tuple(self._actions.names)
        self.observation_parts = self._observers[0].parts
        self.observation_size = self._observers[0].size
        self._progress = [name.split()[0] in _PROGRESS for name in self.action_names]
        self.match: Match
        self.bots: dict[int, Bot] = {}
        self.started = False
        self._fresh = _NOBODY  # the seat whose view, mask and observation are up to date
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
        self._fresh = _NOBODY

    def look(self, seat: int) -> tuple[Floats, Mask]:
        """The seat's observation and mask, in new arrays. The bots must have played."""
        if seat != self._fresh:
            self._refresh(seat)
        return self._observations[seat].copy(), self._mask.copy()

    def act(self, seat: int, action: int) -> bool:
        """Says whether the action was allowed. Bots do not move."""
        if seat != self._fresh:
            self._refresh(seat)
        actions, view = self._actions, self._view
        allowed = actions.mask[action] == 1
        if allowed:
            self.match.apply(seat, actions.command(action, view))
            if action == START_MOVEMENT:
                # That changed nothing but the phase, so the seat is spared a new view.
                view.phase = Phase.MOVEMENT
                actions.write_mask(view)
                self._observers[seat].start_movement()
            else:
                self._fresh = _NOBODY
        if allowed and self._progress[action]:
            self._idle[seat] = 0
        else:
            self._idle[seat] += 1
            if self._idle[seat] >= MAX_IDLE_STEPS and seat in self.match.waiting_for():
                # The lowest allowed action is `start_movement`, `hide` or `fight`.
                self.act(seat, int(self.look(seat)[1].argmax()))
        return allowed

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

    def render(self, seat: int, mode: str | None) -> Any:
        if not self.started:
            raise NoEpisode
        view = self.match.view(seat)
        if mode == "rgb_array":
            return picture(view)
        if mode == "human":
            print(sketch(view, self._language))
        return sketch(view, self._language) if mode == "ansi" else None

    def _refresh(self, seat: int) -> None:
        if not self.started:
            raise NoEpisode
        self._view: View = self.match.view(seat)
        self._actions.write_mask(self._view)
        self._observers[seat].write(self._view)
        self._fresh = seat

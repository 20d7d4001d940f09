"""`turnwright/AutoChess-v0` and `-v1`: a whole run, one command a step."""

from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.run import DRAWN, LOST, WON, Run
from turnwright.core.text import LANGUAGES, Language
from turnwright.envs._autochess_actions import Actions
from turnwright.envs._autochess_observer import Observer
from turnwright.envs._autochess_observer_v1 import ObserverV1
from turnwright.envs._autochess_picture import picture
from turnwright.envs._autochess_text import sketch
from turnwright.envs._checks import (
    RENDER_MODES,
    NoEpisode,
    Pack,
    checked_seed,
    one_of,
    pack_path,
    whole,
)
from turnwright.envs._spaces import Floats, QuickDiscrete, game_seed, unit_box
from turnwright.packs.content import load_autochess
from turnwright.packs.fitting import earliest_fit

MAX_STEPS_A_DAY: Final = 200
_REWARDS: Final = {WON: 1.0, LOST: -1.0, DRAWN: 0.0}


class AutoChessEnv(gymnasium.Env[Floats, Any], EzPickle):
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 4}  # noqa: RUF012
    _observer_kind = Observer

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        difficulty: str = "normal",
        pack: Pack = None,
        language: Language = "en",
    ) -> None:
        EzPickle.__init__(
            self, render_mode=render_mode, difficulty=difficulty, pack=pack, language=language
        )
        one_of("render_mode", render_mode, (None, *RENDER_MODES))
        one_of("language", language, LANGUAGES)
        self._catalog = self._load(pack_path(pack))
        one_of("difficulty", difficulty, self._catalog.economy.difficulties)
        self._difficulty = difficulty
        self._language = language
        self._actions = Actions(self._catalog)
        self._observer = self._observer_kind(self._catalog)
        self.render_mode = render_mode
        self.action_names: tuple[str, ...] = self._actions.names
        self.observation_parts: dict[str, slice] = dict(self._observer.parts)
        self.action_space = QuickDiscrete(len(self.action_names))
        self.observation_space = unit_box(self._observer.size)
        self._run: Run | None = None
        self._legal: dict[int, commands.Command] = {}
        self._steps_today = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        run = start_run(self._catalog, game_seed(seed, self.np_random), self._difficulty, False)
        self._run, self._legal, self._steps_today = run, self._actions.legal(run), 0
        return self._report(run, forbidden=False)

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        run = self._run
        if run is None or run.outcome is not None:
            raise NoEpisode
        command = self._legal.get(whole("action", action, len(self.action_names) - 1))
        fought = len(run.bouts)
        if command is not None:
            run.apply(command)
        self._steps_today += 1
        if len(run.bouts) == fought and self._steps_today >= MAX_STEPS_A_DAY:
            _end_day(run)
        reward = 0.0
        if len(run.bouts) > fought:
            reward, self._steps_today = _REWARDS[run.bouts[-1].result], 0
        if command is not None or len(run.bouts) > fought:
            self._legal = self._actions.legal(run)
        observation, info = self._report(run, forbidden=command is None)
        if run.outcome is not None:
            info["outcome"] = run.outcome
        return observation, reward, run.outcome is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib asks for it."""
        if self._run is None:
            raise NoEpisode
        mask = np.zeros(len(self.action_names), np.bool_)
        mask[list(self._legal)] = True
        return mask

    def render(self) -> Any:
        if self._run is None:
            raise NoEpisode
        if self.render_mode == "rgb_array":
            return picture(self._run)
        if self.render_mode == "human":
            print(sketch(self._run, self._language))
        return sketch(self._run, self._language) if self.render_mode == "ansi" else None

    def _load(self, pack: Pack) -> Catalog:
        return load_autochess(pack, earliest_fit).by_first_rules()

    def _report(self, run: Run, forbidden: bool) -> tuple[Floats, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().view(np.int8), "forbidden": forbidden}
        return self._observer.encode(run), info


class AutoChessEnvV1(AutoChessEnv):
    """Plays today's content, and sees all that it adds."""

    _observer_kind = ObserverV1

    def _load(self, pack: Pack) -> Catalog:
        return load_autochess(pack)


def _end_day(run: Run) -> None:
    """Fights, after the least that the rules ask for first."""
    camp = run.camp
    if camp.relic_choices:
        run.apply(commands.ChooseRelic(0))
    if camp.recruits and not camp.fielded():
        run.apply(commands.Place(next(iter(camp.recruits)), FRONT_TO_BACK[0]))
    run.apply(commands.Fight())

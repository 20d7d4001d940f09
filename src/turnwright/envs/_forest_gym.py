"""`turnwright/Forest-v0` and `-v1`: the first seat of a match, among the shipped bots."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from turnwright.core.text import Language
from turnwright.envs._checks import RENDER_MODES, NoEpisode, Pack, checked_seed, whole
from turnwright.envs._forest_table import Table
from turnwright.envs._spaces import Floats, QuickDiscrete, game_seed, unit_box
from turnwright.forest.bots.driver import play_one

_SEAT = 0


class ForestEnv(gymnasium.Env[Floats, Any], EzPickle):
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 4}  # noqa: RUF012
    _version = 0

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        ruleset: str = "standard",
        pack: Pack = None,
        language: Language = "en",
    ) -> None:
        EzPickle.__init__(
            self, render_mode=render_mode, ruleset=ruleset, pack=pack, language=language
        )
        self._table = table = Table(render_mode, ruleset, pack, language, self._version)
        self.render_mode = render_mode
        self.action_names: tuple[str, ...] = table.action_names
        self.observation_parts: dict[str, slice] = dict(table.observation_parts)
        self.action_space = QuickDiscrete(len(self.action_names))
        self.observation_space = unit_box(table.observation_size)
        self._playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        self._table.start(game_seed(seed, self.np_random), 1)
        self._playing = True
        return self._report(forbidden=False)

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise NoEpisode
        table = self._table
        allowed = table.act(_SEAT, whole("action", action, len(self.action_names) - 1))
        # The bots stop with the agent's death, so that its last observation is of that moment.
        while _SEAT in table.match.notices.alive and play_one(table.match, table.bots):
            pass
        observation, info = self._report(forbidden=not allowed)
        result = table.result(_SEAT)
        if result is None:
            return observation, 0.0, False, False, info
        self._playing = False
        return observation, result[0], True, False, info | result[1]

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib asks for it."""
        return self._table.look(_SEAT)[1].view(np.bool_)

    def render(self) -> Any:
        return self._table.render(_SEAT, self.render_mode)

    def _report(self, forbidden: bool) -> tuple[Floats, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation, mask = self._table.look(_SEAT)
        return observation, {"action_mask": mask, "forbidden": forbidden}


class ForestEnvV1(ForestEnv):
    """Plays today's content, aims items and observes effects."""

    _version = 1

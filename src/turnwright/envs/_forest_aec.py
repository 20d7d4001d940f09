"""DarkForest for PettingZoo."""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Language, Text
from turnwright.envs._checks import RENDER_MODES, NoEpisode, Pack, checked_seed, one_of, whole
from turnwright.envs._forest_table import Table
from turnwright.envs._spaces import QuickDiscrete, game_seed, unit_box
from turnwright.forest.bots.driver import play_bots


class StepSkipped(TurnwrightError, RuntimeError):
    template = Text(
        "Call `step()` or `reset()` in each pass of a loop over `agent_iter()`.",
        "遍历 `agent_iter()` 时，每一轮都要调用 `step()` 或 `reset()`。",
    )


class ForestAECEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """Each human seat is an agent, `player_0` and so on. Bots play the wanderers.

    It checks its own use, as PettingZoo's wrappers would at several times the cost of a step.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "forest_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": 4,
        "is_parallelizable": False,
    }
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
        self.possible_agents = [f"player_{seat}" for seat in range(table.ruleset.match.humans)]
        self.agents: list[str] = []
        count = len(self.action_names)
        self.action_spaces = {agent: QuickDiscrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=unit_box(table.observation_size),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._last_action = count - 1
        self._stream = np.random.default_rng()
        self._stepped = False

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> QuickDiscrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed = checked_seed(seed)
        if seed is not None:
            self._stream = np.random.default_rng(seed)
        self._table.start(game_seed(seed, self._stream), len(self.possible_agents))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {a: {"forbidden": False} for a in self.agents}
        self.agent_selection: str = self.agents[0]
        self._skip_agent_selection = None
        self._alive: tuple[int, ...] = ()
        self._stepped = True
        self._select_next()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._seats:
            one_of("agent", agent, self._seats)
        observation, mask = self._table.look(self._seats[agent])
        return {"observation": observation, "action_mask": mask}

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self.agents:
            raise NoEpisode
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: int | np.integer[Any] | None) -> None:
        if not self.agents:
            raise NoEpisode
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            # An agent's one reward comes with its end, so there is none to clear here.
            allowed = self._table.act(self._seat, whole("action", action, self._last_action))
            self.infos[agent] = {"forbidden": not allowed}
            self._select_next()
        self._stepped = True

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        if not self._table.started:
            raise NoEpisode
        while self.agents and max_iter > 0:
            max_iter -= 1
            self._stepped = False
            yield self.agent_selection
            if not self._stepped and max_iter > 0:
                raise StepSkipped

    def render(self) -> Any:
        """What the selected agent knows."""
        if not self._table.started:
            raise NoEpisode
        return self._table.render(self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _select_next(self) -> None:
        table = self._table
        match = table.match
        waiting = match.waiting_for()
        if waiting and (waiting[0] in table.bots or waiting[-1] in table.bots):
            play_bots(match, table.bots)
            waiting = match.waiting_for()
        if waiting:
            self._seat: int = waiting[0]
            self.agent_selection = self.possible_agents[self._seat]
        if not waiting or match.notices.alive is not self._alive:
            self._alive = match.notices.alive
            self._end_agents()
        if self.render_mode == "human":
            self.render()

    def _end_agents(self) -> None:
        for agent in self.agents:
            result = self._table.result(self._seats[agent])
            if result is not None:
                self.rewards[agent] = self._cumulative_rewards[agent] = result[0]
                self.terminations[agent] = True
                self.infos[agent] = self.infos[agent] | result[1]
        self._deads_step_first()


class ForestAECEnvV1(ForestAECEnv):
    """Plays today's content, aims items and observes effects."""

    metadata: ClassVar[dict[str, Any]] = ForestAECEnv.metadata | {"name": "forest_v1"}
    _version = 1

"""`-v1` aims items and observes effects, and `-v0` bears with them."""

from pathlib import Path

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from turnwright.envs import forest_v0, forest_v1
from turnwright.forest.rules.commands import Throw, UseOn
from turnwright.forest.rules.legal import legal_commands

TRICKS = {"pack": Path(__file__).parents[2] / "examples/packs/tricks", "ruleset": "tricks"}


@pytest.mark.filterwarnings("error", "default::ResourceWarning")
def test_pettingzoos_own_tests():
    api_test(forest_v1.env(), num_cycles=100)
    seed_test(lambda: forest_v1.env(**TRICKS), num_cycles=40)


@pytest.mark.parametrize("module", [forest_v0, forest_v1])
def test_the_mask_is_the_legal_commands_but_that_v0_aims_nothing(module):
    env, dice, kinds = module.env(**TRICKS), np.random.default_rng(1), set()
    unnumbered = (Throw, UseOn) if module is forest_v0 else ()
    env.reset(seed=1)
    for agent in env.agent_iter(500):
        seen, _, over, _, _ = env.last()
        view = env._table.match.view(env.possible_agents.index(agent))
        allowed = seen["action_mask"].nonzero()[0].tolist()
        meant = [env._table._actions.command(action, view) for action in allowed]
        legal = [c for c in legal_commands(view) if not isinstance(c, unnumbered)]
        assert sorted(meant, key=repr) == sorted(legal, key=repr)
        assert seen in env.observation_space(agent)
        kinds |= set(map(type, meant))
        env.step(None if over else dice.choice(allowed))
    assert ({Throw, UseOn} <= kinds) == (module is forest_v1)


def test_v1_observes_statuses_fuel_and_bars():
    env = gymnasium.make("turnwright/Forest-v1", render_mode="ansi", **TRICKS).unwrapped
    env.reset(seed=1)
    ruleset, (x, y) = (
        env._table.ruleset,
        env._table._view.known.grid.position(env._table._view.room),
    )

    def do(name):
        observation, *_, info = env.step(env.action_names.index(name))
        assert not info["forbidden"]
        return {part: observation[where] for part, where in env.observation_parts.items()}

    parts = do("use stimulant")
    assert parts["statuses"].tolist() == [status == "rush" for status in ruleset.statuses]
    assert parts["turns_left"].tolist() == (parts["statuses"] * 3 / 4).tolist()
    assert "Statuses: Rush" in env.render()
    do("equip oil_lantern")
    lantern = [item.id for item in ruleset.items.values() if item.charges].index("oil_lantern")
    assert do("unequip oil_lantern")["charges"][lantern] == 7 / 8
    sides = [
        env.action_names.index(f"use_on wedge {side}")
        for side in ("north", "east", "south", "west")
    ]
    side = env.action_masks()[sides].argmax()
    marks = do(env.action_names[sides[side]])["marks"].reshape(7, 7, -1)
    assert marks[y, x].nonzero()[0].tolist() == [side]

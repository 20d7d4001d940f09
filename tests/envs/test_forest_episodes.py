"""Rewards, ends and forbidden actions in DarkForest's two environments."""

import re
import runpy
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from turnwright.envs import forest_v0
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.session import session_to_data

REWARDS = {"won": 1, "lost": -1, "died": -1, "drawn": 0}


def play(env, seed, choose):
    """By agent, its reward and outcome."""
    env.reset(seed=seed)
    ends = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        assert not truncated
        assert seen["action_mask"].any() != terminated
        if terminated:
            ends[agent] = (reward, info["outcome"])
        else:
            assert (reward, set(info)) == (0, {"forbidden"})
        env.step(None if terminated else choose(seen["action_mask"]))
    return ends


def test_a_seed_starts_the_match_that_it_starts_anywhere():
    env = forest_v0.env()
    env.reset(seed=12)
    same = start_match(env._table.ruleset, 12, 6, False)
    assert session_to_data(env._table.match.session) == session_to_data(same.session)


def test_each_agent_ends_once_with_the_reward_of_its_outcome(tmp_path):
    (tmp_path / "forest").mkdir()
    (tmp_path / "forest/rulesets.yaml").write_text(
        "standard: {human: {bag: {ember: 3}}, match: {width: 3, height: 3, humans: 3,"
        " spawn_distance: 1, clearance: 0, round_limit: 8}}"
    )
    env, dice, met = forest_v0.env(pack=tmp_path), np.random.default_rng(0), set()
    for seed in range(40):
        ends = play(env, seed, lambda mask: dice.choice(mask.nonzero()[0]))
        notices = env._table.match.notices
        for seat, agent in enumerate(env.possible_agents):
            reward, outcome = ends[agent]
            assert reward == REWARDS[outcome]
            assert (outcome == "won") == (notices.winner == seat)
            assert (outcome == "died") == (seat not in notices.alive)
            met.add(outcome)
    assert met == set(REWARDS)


def test_the_second_to_choose_cannot_tell_what_the_first_chose(pack):
    env = forest_v0.env(pack=pack, render_mode="ansi")
    fight, retreat = map(env.action_names.index, ("fight", "retreat"))

    def after(choice):
        dice = np.random.default_rng(0)
        env.reset(seed=0)
        while True:
            seen, _, over, _, _ = env.last()
            if seen["action_mask"][retreat] and len(env._table.match.waiting_for()) == 2:
                second = env.possible_agents[env._table.match.waiting_for()[1]]
                before = env.observe(second)
                env.step(choice)
                assert env.agent_selection == second
                assert data_equivalence(env.observe(second), before, exact=True)
                return env.last(), env.render(), dict(env.infos), dict(env.rewards)
            env.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))

    assert data_equivalence(after(fight), after(retreat), exact=True)


def test_a_forbidden_action_changes_nothing_until_the_fiftieth():
    env = gymnasium.make("turnwright/Forest-v0")
    retreat, phase = env.unwrapped.action_names.index("retreat"), slice(0, 3)
    first, _ = env.reset(seed=0)
    for _ in range(49):
        observation, reward, terminated, _, info = env.step(retreat)
        assert (reward, terminated, info["forbidden"]) == (0, False, True)
        assert np.array_equal(observation, first)
    assert env.step(retreat)[0][phase].tolist() == [0, 1, 0]


@pytest.mark.parametrize("habit", ["fiddles", "ignores the mask"])
def test_an_agent_that_never_moves_on_still_comes_to_an_end(habit, pack):
    env = gymnasium.make("turnwright/Forest-v0", pack=pack)
    _, info = env.reset(seed=0)
    for _ in range(22 * 200):
        last = info["action_mask"].nonzero()[0][-1]
        _, reward, terminated, truncated, info = env.step(last if habit == "fiddles" else 5)
        if terminated:
            break
    assert (terminated, truncated, reward) == (True, False, REWARDS[info["outcome"]])
    assert not info["action_mask"].any()
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_the_training_example_runs(monkeypatch, capsys):
    example = Path(__file__).parents[2] / "examples/train_forest.py"
    monkeypatch.setattr(sys, "argv", [example.name, "--episodes", "20", "--games", "1"])
    names = runpy.run_path(str(example), run_name="__main__")
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines] == ["trained", "random"]
    assert all(len(re.findall(r"% \(\S+% to \S+%\)", line)) == 2 for line in lines)
    assert names["win_rate"]([True] * 10 + [False] * 90) == "10.0% (5.5% to 17.4%)"

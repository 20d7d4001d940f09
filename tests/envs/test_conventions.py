"""What PettingZoo, Gymnasium and the tools built on them expect."""

import doctest
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Discrete
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import turnwright.envs
from turnwright.core.errors import TurnwrightError
from turnwright.envs import forest_v0, forest_v1
from turnwright.envs._spaces import QuickDiscrete

# The checkers complain by warning. A ResourceWarning may be about any earlier test's garbage.
pytestmark = pytest.mark.filterwarnings(
    "error", "default::ResourceWarning", "ignore:.*-v0 is out of date"
)
IDS = ["turnwright/Forest-v0", "turnwright/AutoChess-v0", "turnwright/AutoChess-v1"]
IDS += ["turnwright/Forest-v1"]
both_games = pytest.mark.parametrize("name", IDS)


def first_steps(env, seed=None):
    steps = [env.reset(seed=seed)]
    for _ in range(4):
        steps.append(env.step(steps[-1][-1]["action_mask"].nonzero()[0][-1]))
    return steps


def test_the_public_names():
    assert turnwright.envs.__all__ == ["forest_v0", "forest_v1"]
    assert forest_v0.__all__ == forest_v1.__all__ == ["env", "raw_env"]
    assert sorted(name for name in gymnasium.registry if "turnwright" in name) == sorted(IDS)
    assert doctest.testmod(forest_v0) == (0, 4)


@pytest.mark.parametrize("ruleset", ["standard", "map_a", "classic"])
def test_pettingzoos_api_test(ruleset):
    api_test(forest_v0.env(ruleset=ruleset), num_cycles=150)


def test_pettingzoos_seed_and_render_tests():
    seed_test(forest_v0.env, num_cycles=40)
    render_test(forest_v0.env)


@both_games
def test_gymnasiums_check_env(name):
    check_env(gymnasium.make(name).unwrapped)


@both_games
def test_a_seed_gives_one_episode_and_starts_a_stream(name):
    one, other = gymnasium.make(name), gymnasium.make(name)
    first, second = first_steps(one, 7), first_steps(one)
    assert data_equivalence(first_steps(other, np.int64(7)), first, exact=True)
    assert data_equivalence(first_steps(other), second, exact=True)
    assert not data_equivalence(first, second)


def test_the_same_holds_for_pettingzoo():
    def openings(seed):
        env, seen = forest_v0.env(), []
        for given in (seed, None, None):
            env.reset(seed=given)
            seen.append(b"".join(env.observe(a)["observation"].tobytes() for a in env.agents))
        return seen

    assert openings(7) == openings(np.uint8(7))
    assert len({*openings(7), *openings(8)}) == 6


@both_games
def test_a_caller_owns_the_arrays_that_it_gets(name):
    env = gymnasium.make(name).unwrapped
    observation, info = env.reset(seed=1)
    mask = info["action_mask"].copy()
    kept = observation.copy()
    assert env.action_masks().dtype == bool
    assert env.action_masks().tolist() == mask.tolist()
    info["action_mask"][:] = env.action_masks()[:] = 0
    later, *_, info = env.step(mask.nonzero()[0][-1])
    assert not info["forbidden"]
    assert np.array_equal(observation, kept)
    assert not np.array_equal(later, kept)


@both_games
def test_vector_environments_carry_masks_across_episodes(name, pack):
    envs = gymnasium.make_vec(name, 2, pack=pack)
    _, info = envs.reset(seed=0)
    ends = 0
    while ends < 3:
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert not info["forbidden"].any()
        assert info["action_mask"].any(axis=1).tolist() == (~terminated).tolist()
        ends += terminated.sum()


@both_games
def test_pickling_makes_a_new_environment_with_the_same_arguments(name, pack):
    env = gymnasium.make(name, pack=str(pack)).unwrapped
    played = first_steps(env, 3)
    assert data_equivalence(first_steps(pickle.loads(pickle.dumps(env)), 3), played)


def test_the_quick_action_space_is_gymnasiums_own_in_all_but_speed():
    quick, plain = QuickDiscrete(9, seed=5), Discrete(9, seed=5)
    for mask in [None, *np.random.default_rng(0).binomial(1, 0.2, (200, 9)).astype(np.int8)]:
        assert repr(quick.sample(mask)) == repr(plain.sample(mask))
    for bad in (np.ones(9), np.ones(8, np.int8), np.arange(9, dtype=np.int8), [1] * 9):
        with pytest.raises(AssertionError):
            quick.sample(bad)
    saved = pickle.loads(pickle.dumps(quick))
    assert type(saved) is Discrete
    assert [saved.sample() for _ in range(9)] == [plain.sample() for _ in range(9)]


@both_games
@pytest.mark.parametrize("language", ["en", "zh"])
def test_human_rendering_prints_the_text_and_changes_no_game(name, language, capsys):
    modes = (None, "ansi", "human")
    envs = [gymnasium.make(name, render_mode=mode, language=language) for mode in modes]
    played = [first_steps(env, 2) for env in envs]
    assert all(data_equivalence(steps, played[0]) for steps in played)
    text = envs[1].render()
    assert text.isascii() == (language == "en")
    assert capsys.readouterr().out.endswith(text + "\n")


@pytest.mark.parametrize(
    ("make", "argument", "value"),
    [
        (forest_v0.env, "render_mode", "window"),
        (forest_v0.env, "ruleset", ["standard"]),
        (forest_v0.env, "language", "fr"),
        (forest_v0.env, "pack", 3),
        (lambda **given: gymnasium.make(IDS[0], **given), "ruleset", "Standard"),
        (lambda **given: gymnasium.make(IDS[1], **given), "difficulty", None),
        (lambda **given: gymnasium.make(IDS[1], **given), "language", "fr"),
    ],
)
def test_a_bad_argument_is_named(make, argument, value):
    with pytest.raises(ValueError, match=f"`{argument}` must be") as caught:
        make(**{argument: value})
    assert repr(value) in caught.value.text.zh


@pytest.mark.parametrize("name", [*IDS, "forest_v0"])
def test_misuse_is_a_clear_error(name):
    env = forest_v0.env() if name == "forest_v0" else gymnasium.make(name).unwrapped
    early = [lambda: env.step(0), env.render]
    if name == "forest_v0":
        early += [env.last, lambda: env.observe("player_0"), lambda: next(env.agent_iter())]
    else:
        early.append(env.action_masks)
    for call in early:
        with pytest.raises(TurnwrightError, match=r"reset\(\)"):
            call()
    for seed in (-1, 2**64, 1.0, "1"):
        with pytest.raises(ValueError, match="`seed` must be"):
            env.reset(seed=seed)
    env.reset(seed=2**64 - 1)
    for action in (-1, len(env.action_names), 0.0, None, "0", np.array([0, 1])):
        with pytest.raises(ValueError, match="`action` must be"):
            env.step(action)
    env.step(np.array(0))


def test_a_loop_that_never_steps_is_stopped():
    env = forest_v0.env()
    env.reset(seed=0)
    with pytest.raises(TurnwrightError, match="agent_iter"):
        list(env.agent_iter())


def test_without_the_extra_importing_says_how_to_get_it():
    code = "import sys; sys.modules['gymnasium'] = None; import turnwright.envs"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert done.returncode == 1
    assert b'pip install ".[rl]"' in done.stderr


def test_the_manual_has_each_part_and_its_size():
    manual = (Path(__file__).parents[2] / "docs/agents.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| (\d+) \|", manual, re.MULTILINE)
    every = [gymnasium.make(name).unwrapped.observation_parts for name in IDS]
    old = every[:2]
    parts = [part for each in old for part in each.items()]
    assert listed == [(name, str(where.stop - where.start)) for name, where in parts]
    added = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?`) \| [A-Z]", manual, re.M)))
    for first, today in zip(old, (every[3], every[2]), strict=True):
        assert [*today][: len(first)] == [*first]
        assert {*today} - {*first} <= {*added}

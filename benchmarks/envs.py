"""Measures DarkForest's PettingZoo environment beside `connect_four_v3`, in one run.

uv run --no-editable --extra rl --with pygame-ce python -m benchmarks.envs
"""

import contextlib
import io
import os
import random
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from pettingzoo.classic.connect_four import connect_four
from pettingzoo.test import performance_benchmark

from benchmarks.speed import race
from turnwright.envs import forest_v0
from turnwright.lab.build import core_in_use

TARGET = 5.0
Chooser = Callable[[Any, str, Any], Any]
CHOOSERS: dict[str, Chooser] = {
    "random.choice": lambda env, agent, mask: random.choice(np.flatnonzero(mask).tolist()),
    "action_space.sample": lambda env, agent, mask: env.action_space(agent).sample(mask),
}


def play(env: Any, choose: Chooser, seed: int) -> int:
    """One random game, from its reset to its last agent's leaving. Gives its steps."""
    steps = 0
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        done = terminated or truncated
        env.step(None if done else choose(env, agent, observation["action_mask"]))
        steps += 1
    return steps


def pettingzoo_rate(env: Any) -> float:
    """PettingZoo's own loop goes by the wall clock, and only prints its result."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        performance_benchmark(env)
    line = next(line for line in printed.getvalue().splitlines() if "turns per second" in line)
    return float(line.split()[0])


def report(loop: str, ours: float, theirs: float) -> float:
    print(f"{loop:<24}{ours:>12,.0f}/s{theirs:>15,.0f}/s{ours / theirs:>7.1f}x")
    return ours / theirs


def main() -> int:
    envs = {"forest_v0": forest_v0.env(), "connect_four_v3": connect_four.env()}
    print(f"{core_in_use()} core; load average {os.getloadavg()[0]:.1f}")
    print(f"{'loop':<24}{'forest_v0':>14}{'connect_four_v3':>17}")
    ratios = []
    for loop, choose in CHOOSERS.items():
        rates = race({name: partial(play, env, choose) for name, env in envs.items()})
        ratios.append(report(loop, rates["forest_v0"][0], rates["connect_four_v3"][0]))
    report("performance_benchmark", *map(pettingzoo_rate, envs.values()))
    return 0 if min(ratios) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())

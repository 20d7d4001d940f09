"""Trains a DarkForest agent by policy gradient, then compares it with random play.

python examples/train_forest.py --seed 1
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from turnwright.envs import forest_v0

Array = NDArray[Any]
BATCH = 20  # episodes for each update
STEP_SIZE = 0.7
TRACE = 0.5  # how much of a surprise is credited to the round before
STEP_COST = 0.002  # or it learns to fiddle with its gear


class Policy:
    """A linear softmax over the allowed actions. Untrained, it is the random bot."""

    def __init__(self, env: Any, seed: int) -> None:
        # The whole map would need a larger model, so it reads only the parts before it.
        self.inputs = env.observation_parts["map"].start
        self.weights = np.zeros((len(env.action_names), self.inputs), np.float32)
        self.rng = np.random.default_rng(seed)

    def act(self, observation: Array, mask: Array) -> int:
        allowed = mask.nonzero()[0]
        scores = self.weights[allowed] @ observation[: self.inputs]
        return int(allowed[(scores + self.rng.gumbel(size=len(allowed))).argmax()])

    def gradient(self, seen: Array, masks: Array, actions: Array, advantages: Array) -> Array:
        scores = np.where(masks, seen @ self.weights.T, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        pull = np.eye(len(self.weights))[actions] - odds / odds.sum(axis=1, keepdims=True)
        return np.asarray(seen.T @ (pull * advantages[:, None]))


def play(env: Any, policy: Policy, seed: int | None) -> tuple[list[Array], float]:
    """One episode among the shipped bots: its observations, masks and actions, and its reward."""
    observation, info = env.reset(seed=seed)
    steps, over = [], False
    while not over:
        action = policy.act(observation, info["action_mask"])
        steps.append((observation[: policy.inputs], info["action_mask"], action))
        observation, reward, over, _, info = env.step(action)
    return [np.array(column) for column in zip(*steps, strict=True)], reward


def advantages_of(clock: Array, values: Array, reward: float) -> Array:
    """Random play hardly ever wins, so any loss counts 0, and living on earns a little too."""
    passed = np.diff(clock)
    surprises = np.append(passed + values[1:], reward + 1) - STEP_COST - values
    for step in reversed(range(len(passed))):
        surprises[step] += surprises[step + 1] * (TRACE if passed[step] else 1)
    return np.asarray(surprises)


def train(env: Any, policy: Policy, episodes: int) -> None:
    """Actor-critic. The critic is a least-squares fit, whose matrix also scales the gradient."""
    clock = env.unwrapped.observation_parts["round"].start
    gram, ridge = np.zeros((policy.inputs, policy.inputs)), 10 * np.eye(policy.inputs)
    critic, moment = np.zeros(policy.inputs), np.zeros(policy.inputs)
    for _ in range(episodes // BATCH):
        batch = []
        for _ in range(BATCH):
            (seen, masks, actions), reward = play(env, policy, None)
            gains = advantages_of(seen[:, clock], seen @ critic, reward)
            batch.append((seen, masks, actions, gains))
        seen, masks, actions, gains = map(np.concatenate, zip(*batch, strict=True))
        gram, moment = 0.9 * gram + seen.T @ seen, 0.9 * moment + seen.T @ (seen @ critic + gains)
        gradient = policy.gradient(seen, masks, actions, (gains - gains.mean()) / gains.std())
        solved = np.linalg.solve(gram + ridge, np.column_stack([moment, gradient]))
        critic, direction = solved[:, 0], solved[:, 1:]
        length = np.sqrt((gradient * direction).sum() / len(seen))
        policy.weights += STEP_SIZE * direction.T / length


def beats_random_agents(table: Any, policy: Policy, seed: int) -> bool:
    """One match in which every other human plays at random. The seat changes with the seed."""
    table.reset(seed=seed)
    me = table.possible_agents[seed % table.max_num_agents]
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        if over and agent == me:
            break
        if over:
            table.step(None)
        elif agent == me:
            table.step(policy.act(seen["observation"], seen["action_mask"]))
        else:
            table.step(policy.rng.choice(seen["action_mask"].nonzero()[0]))
    return bool(reward > 0)


def win_rate(wins: list[bool]) -> str:
    """With Wilson's 95% interval."""
    games, won, z = len(wins), sum(wins), 1.96
    middle = (won + z**2 / 2) / (games + z**2)
    half = z * (won * (games - won) / games + z**2 / 4) ** 0.5 / (games + z**2)
    return f"{won / games:.1%} ({max(0, middle - half):.1%} to {middle + half:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--episodes", type=int, default=8000, help="to train on")
    parser.add_argument("--games", type=int, default=1000, help="for each win rate")
    options = parser.parse_args()
    env, table = gymnasium.make("turnwright/Forest-v0"), forest_v0.env()
    trained, untrained = Policy(table, options.seed), Policy(table, options.seed)
    env.reset(seed=options.seed)  # Training goes on from here, with seeds of 63 random bits.
    train(env, trained, options.episodes)
    fresh = range(1_000_000, 1_000_000 + options.games)
    for name, policy in (("trained", trained), ("random", untrained)):
        among_bots = win_rate([play(env, policy, seed)[1] > 0 for seed in fresh])
        among_random = win_rate([beats_random_agents(table, policy, seed) for seed in fresh])
        print(f"{name}: wins {among_bots} among the shipped bots, {among_random} among random ones")


if __name__ == "__main__":
    main()

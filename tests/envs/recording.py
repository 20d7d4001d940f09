"""Plays seeded episodes and sums up all that an agent saw.

`samples/v0.json` is what `python tests/envs/recording.py` printed with the first release's
`turnwright` on the path. It never changes.
"""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

import gymnasium

import turnwright.envs  # noqa: F401

OLD_PACK = Path(__file__).parents[1] / "packs/samples/format-1"
EPISODES = {
    "forest": ("turnwright/Forest-v0", {}),
    "forest, classic": ("turnwright/Forest-v0", {"ruleset": "classic"}),
    "forest, old pack": ("turnwright/Forest-v0", {"pack": OLD_PACK, "ruleset": "old_maze"}),
    "autochess": ("turnwright/AutoChess-v0", {}),
    "autochess, easy": ("turnwright/AutoChess-v0", {"difficulty": "easy"}),
    "autochess, old pack": ("turnwright/AutoChess-v0", {"pack": OLD_PACK}),
}


def digest(raw):
    return sha256(raw).hexdigest()[:8]


def pick(env, mask, dice):
    """By verb first, or nearly every step of a run would only rearrange."""
    allowed = {}
    for action in mask.nonzero()[0]:
        allowed.setdefault(env.action_names[action].split()[0], []).append(action)
    verbs = [*allowed, *[verb for verb in ("buy", "slot_card") if verb in allowed] * 3]
    actions = allowed[verbs[int(dice.random() * len(verbs))]]
    return actions[int(dice.random() * len(actions))]


def record(episode):
    name, arguments = EPISODES[episode]
    env, dice, steps = gymnasium.make(name, **arguments).unwrapped, Random(1), []
    observation, info = env.reset(seed=len(episode))
    over = False
    while not over:
        seen = f"{digest(observation.tobytes())} {digest(info['action_mask'].tobytes())}"
        action = pick(env, info["action_mask"], dice)
        observation, reward, over, _, info = env.step(action)
        steps.append(f"{seen} {env.action_names[action]} {reward:+.0f}")
    return {
        "actions": [len(env.action_names), digest(" ".join(env.action_names).encode())],
        "parts": {part: [at.start, at.stop] for part, at in env.observation_parts.items()},
        "steps": [*steps, f"{digest(observation.tobytes())} {info['outcome']}"],
    }


if __name__ == "__main__":
    lines = [f"{json.dumps(episode)}: {json.dumps(record(episode))}" for episode in EPISODES]
    print("{\n" + ",\n".join(lines) + "\n}")

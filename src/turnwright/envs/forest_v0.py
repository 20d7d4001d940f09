"""DarkForest as a PettingZoo AEC environment.

>>> game = env()
>>> game.reset(seed=1)
>>> observation, reward, terminated, truncated, info = game.last()
>>> [game.action_names[n] for n in observation["action_mask"].nonzero()[0]]
['start_movement', 'explore', 'unequip dagger']
"""

from turnwright.core.text import Language as _Language
from turnwright.envs._checks import Pack as _Pack
from turnwright.envs._forest_aec import ForestAECEnv as _ForestAECEnv

__all__ = ["env", "raw_env"]

raw_env = _ForestAECEnv


def env(
    *,
    render_mode: str | None = None,
    ruleset: str = "standard",
    pack: _Pack = None,
    language: _Language = "en",
) -> raw_env:
    """A new environment. `raw_env` has the checks built in, so there is nothing to wrap."""
    return raw_env(render_mode=render_mode, ruleset=ruleset, pack=pack, language=language)

"""DarkForest as a PettingZoo AEC environment, with today's content and its effects."""

from turnwright.core.text import Language as _Language
from turnwright.envs._checks import Pack as _Pack
from turnwright.envs._forest_aec import ForestAECEnvV1 as _ForestAECEnvV1

__all__ = ["env", "raw_env"]

raw_env = _ForestAECEnvV1


def env(
    *,
    render_mode: str | None = None,
    ruleset: str = "standard",
    pack: _Pack = None,
    language: _Language = "en",
) -> raw_env:
    """A new environment. `raw_env` has the checks built in, so there is nothing to wrap."""
    return raw_env(render_mode=render_mode, ruleset=ruleset, pack=pack, language=language)

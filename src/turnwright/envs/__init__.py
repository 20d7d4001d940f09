"""Both games as environments for learning agents. Needs the `rl` extra.

`forest_v1.env()` is DarkForest for PettingZoo. Importing this package registers
`turnwright/Forest-v1` and `turnwright/AutoChess-v1` with Gymnasium. Each has a `v0` too.
"""

import warnings as _warnings

try:
    import gymnasium as _gymnasium

    from turnwright.envs import forest_v0, forest_v1
except ModuleNotFoundError as _error:
    if _error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"turnwright.envs needs {_error.name}, which comes with the `rl` extra. "
        'In Turnwright\'s folder, run: pip install ".[rl]"\n'
        f"turnwright.envs 需要 `rl` 附加依赖中的 {_error.name}。"
        '请在 Turnwright 的文件夹里运行：pip install ".[rl]"',
        name=_error.name,
    ) from None

__all__ = ["forest_v0", "forest_v1"]

_gymnasium.register("turnwright/Forest-v0", "turnwright.envs._forest_gym:ForestEnv")
_gymnasium.register("turnwright/Forest-v1", "turnwright.envs._forest_gym:ForestEnvV1")
_gymnasium.register("turnwright/AutoChess-v0", "turnwright.envs._autochess_gym:AutoChessEnv")
_gymnasium.register("turnwright/AutoChess-v1", "turnwright.envs._autochess_gym:AutoChessEnvV1")
# Gymnasium calls any older version deprecated, which would stop a program run with `-W error`.
_warnings.filterwarnings("ignore", r".*turnwright/\w+-v0 is out of date", DeprecationWarning)

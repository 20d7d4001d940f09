"""The line that says what a report or a batch played."""

from collections.abc import Iterable

from turnwright.core.text import Text, comma_list

_GAMES = {"autochess": Text("Auto Chess", "自走棋"), "forest": Text("DarkForest", "黑暗森林")}
_LINE = Text("{game}, seed {seed}, games: {games:,}", "{game}，种子 {seed}，局数：{games:,}")
_ONE = Text("{game}, ruleset {rulesets}", "{game}，规则集 {rulesets}")
_SEVERAL = Text("{game}, rulesets {rulesets}", "{game}，规则集 {rulesets}")


def caption(game: str, rulesets: Iterable[str | None], seed: int, games: int) -> Text:
    name, ids = _GAMES[game], [Text(key, key) for key in rulesets if key]
    if ids:
        name = (_SEVERAL if ids[1:] else _ONE).fill(game=name, rulesets=comma_list(ids))
    return _LINE.fill(game=name, seed=seed, games=games)

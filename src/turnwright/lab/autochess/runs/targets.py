"""The auto chess's design targets, in percent or in points."""

from typing import Final, NamedTuple

from turnwright.core.text import Text
from turnwright.lab.measures import Measure
from turnwright.lab.stats import Difference, Interval

CLOSE_ODDS: Final = (0.1, 0.9)
# A fight is open to reordering from this day and under these odds, and turned by this gain.
REORDER_DAY: Final = 5
REORDER_ODDS: Final = 0.8
REORDER_TRIES: Final = 30
REORDER_GAIN: Final = 0.2
FAMILY_SHARE: Final = (0.05, 0.2)
# So many families must lead such a share. A pack with under ten is asked for as many in ten.
LEADING_FAMILIES: Final = 8
PIECE_PERCENTS: Final = (45, 55)
RELIC_POINTS: Final = 7


class Target(NamedTuple):
    name: Text
    low: float | None
    high: float | None
    inclusive: bool = False
    unit: str = "%"


TARGETS: Final = {
    "wins:blind:normal": Target(
        Text("blind wins on normal", "blind 的普通难度胜率"), None, 30, True
    ),
    "wins:blind:easy": Target(Text("blind wins on easy", "blind 的简单难度胜率"), 60, None),
    "wins:tactician:normal": Target(
        Text("tactician wins on normal", "tactician 的普通难度胜率"), 75, None
    ),
    "wins:tactician:hard": Target(
        Text("tactician wins on hard", "tactician 的困难难度胜率"), 35, 60
    ),
    "loss": Target(
        Text("Points lost on hard with {of}", "困难难度下{of}损失的百分点"), 10, None, True, ""
    ),
    "close_fights": Target(
        Text("blind's fights with odds from 10 to 90%", "blind 胜算在 10% 至 90% 的战斗"), 45, None
    ),
    "reordered_fights": Target(
        Text("blind's open fights that reordering turns", "blind 能靠调整顺序扭转的战斗"), 25, None
    ),
    "tier": Target(Text("Tier {of} against the tier below", "{of} 阶对低一阶的胜率"), 70, 85),
    "star": Target(
        Text("One second star among five of tier {of}", "五枚 {of} 阶棋子中一枚升二星的胜率"),
        62,
        72,
    ),
    "families": Target(
        Text("Families that lead 5 to 20% of winning teams", "主导 5% 至 20% 获胜队伍的系列数"),
        LEADING_FAMILIES,
        None,
        True,
        "",
    ),
    "relics": Target(
        Text(
            "Points from the mean to the furthest relic ({of})",
            "偏离平均值最远的遗物（{of}）相差的百分点",
        ),
        None,
        RELIC_POINTS,
        True,
        "",
    ),
    "piece": Target(Text("Within its tier, the {of}", "{of}的同阶胜率"), *PIECE_PERCENTS),
}


def against_target(
    key: str, found: Interval | Difference | int | None, part: str = "", of: Text | None = None
) -> Measure:
    """`found` is a share, a count, or None for not measured. `part` tells a target's rows apart."""
    name, low, high, inclusive, unit = TARGETS[key]
    value: float = found if isinstance(found, int) else 0.0
    interval = None
    if isinstance(found, tuple):
        # Rounded, or 55 in 100 would lie above 55%.
        value, interval = round(100 * found[0], 9), (100 * found.low, 100 * found.high)
    name, key = name.fill(of=of or part or "-"), f"{key}:{part}" if part else key
    return Measure(key, name, value, low, high, unit, found is not None, inclusive, interval)

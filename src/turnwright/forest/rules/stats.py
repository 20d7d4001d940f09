"""What equipment adds to whoever wears it. The checks, the view and the page follow `STATS`."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from mypy_extensions import i64

from turnwright.core.text import Text


@dataclass(frozen=True, eq=False)
class Stats:
    """A number for each of `STATS`. Made only by `stats_of`, so that equal ones are one object."""

    initiative: i64
    agility: i64
    protection: i64
    exploration: i64
    reach: i64
    reading: i64
    exposure: i64


@dataclass(frozen=True)
class Stat:
    id: str
    label: Text
    tip: Text  # for players
    help: Text  # for designers
    least: int = -100
    most: int = 100
    harms: bool = False  # less is better
    shown: bool = False  # a view gives it, for oneself and for whoever shares the room
    in_panel: bool = False  # the player's own, which is always on the page
    senses: bool = False  # more of it may show something unseen, so a gain is never previewed


STATS: Final[tuple[Stat, ...]] = (
    Stat(
        "initiative",
        Text("Initiative", "先攻"),
        tip=Text("The higher side strikes first.", "较高的一方先出手。"),
        help=Text("When both attack, the higher strikes first.", "双方都攻击时，先攻高的先出手。"),
        shown=True,
        in_panel=True,
    ),
    Stat(
        "agility",
        Text("Agility", "敏捷"),
        tip=Text("Makes you harder to hit.", "让你更难被击中。"),
        help=Text(
            "Each point lowers the chance of being hit by `per_agility`.",
            "每点使被命中率降低 `per_agility`。",
        ),
        shown=True,
        in_panel=True,
    ),
    Stat(
        "protection",
        Text("Protection", "防护"),
        tip=Text("Armor makes you harder to hit, too.", "护具同样让你更难被击中。"),
        help=Text(
            "Each point lowers the chance of being hit by `per_protection`.",
            "每点使被命中率降低 `per_protection`。",
        ),
        shown=True,
        in_panel=True,
    ),
    Stat(
        "exploration",
        Text("Exploration", "探索"),
        tip=Text(
            "The strength of your light. The more, the better your finds.",
            "照明强度：越高，找到的东西越好。",
        ),
        help=Text(
            "A search draws more cards, and reaches those that need it.",
            "搜索时抽更多的卡，并能抽到有点数要求的卡。",
        ),
        shown=True,
        in_panel=True,
    ),
    Stat(
        "reach",
        Text("Light reach", "照射距离"),
        tip=Text(
            "How many rooms your light shows in each straight line.", "光能沿直线照亮几个房间。"
        ),
        help=Text("The rooms that it lights in each straight line.", "沿每条直线照亮几个房间。"),
        least=0,
        most=10,
        shown=True,
        senses=True,
    ),
    Stat(
        "reading",
        Text("Keen eye", "眼力"),
        tip=Text(
            "Reads older clues, and spots more traps.", "能看出更旧的线索，也更容易识破陷阱。"
        ),
        help=Text(
            "Clues can be read for longer, and traps are easier to spot.",
            "能辨认更久以前的线索，也更容易发现陷阱。",
        ),
        shown=True,
        senses=True,
    ),
    Stat(
        "exposure",
        Text("Exposure", "暴露"),
        tip=Text(
            "Your light plus your noise. The more, the farther off others notice you.",
            "光亮加上噪音。数值越高，别人在越远处就能察觉你。",
        ),
        help=Text(
            "Adds to the wearer's exposure, so that it is heard from further off.",
            "增加暴露，使装备者在更远处被察觉。",
        ),
        harms=True,
        in_panel=True,
    ),
)

STAT_BY_ID: Final = {stat.id: stat for stat in STATS}

# A weapon's own numbers, which add up with nothing.
HIT: Final = Stat(
    "hit",
    Text("Hit", "命中"),
    tip=Text(
        "A weapon's chance, before the target's agility and protection.",
        "武器的命中率，尚未扣除对方的敏捷和防护。",
    ),
    help=Text("The base chance to hit, in percent.", "基础命中率（百分比）。"),
)
NOISE: Final = Stat(
    "noise",
    Text("Noise", "噪音"),
    tip=Text("How loud a strike is.", "出手时的噪音大小。"),
    help=Text("The noise of a strike.", "攻击发出的噪音。"),
    harms=True,
)


def stats_of(numbers: dict[str, int]) -> Stats:
    """Any that is left out is 0."""
    return _one_of_a_kind(tuple([numbers.get(stat.id, 0) for stat in STATS]))


def numbers_of(stats: Stats) -> dict[str, int]:
    return {stat.id: getattr(stats, stat.id) for stat in STATS}


def added(a: Stats, b: Stats) -> Stats:
    if a is NO_STATS:
        return b
    return a if b is NO_STATS else _sum(a, b)


def senses_more(then: Stats, now: Stats) -> bool:
    return any(getattr(then, stat.id) > getattr(now, stat.id) for stat in STATS if stat.senses)


@cache
def _one_of_a_kind(values: tuple[int, ...]) -> Stats:
    return Stats(**{stat.id: value for stat, value in zip(STATS, values, strict=True)})


# Looking one up is far quicker than making it.
@lru_cache(maxsize=4096)
def _sum(a: Stats, b: Stats) -> Stats:
    return stats_of({stat.id: getattr(a, stat.id) + getattr(b, stat.id) for stat in STATS})


NO_STATS: Final = stats_of({})

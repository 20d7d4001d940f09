"""What a run tells."""

from dataclasses import dataclass

from turnwright.core.events import Event


@dataclass(frozen=True)
class DayBegan(Event):
    day: int
    income: int
    interest: int
    win_gold: int


@dataclass(frozen=True)
class TeamShrank(Event):
    """Fewer may fight today, so these recruits have gone to the bench, even a full one."""

    size: int
    benched: tuple[int, ...]


@dataclass(frozen=True)
class Bought(Event):
    kind: str
    id: str
    price: int


@dataclass(frozen=True)
class Sold(Event):
    kind: str
    id: str
    refund: int


@dataclass(frozen=True)
class Merged(Event):
    recruit: int
    piece: str
    stars: int


@dataclass(frozen=True)
class ShopChanged(Event):
    """After a reroll or a lock."""

    offers: tuple[str | None, ...]
    locked: tuple[int, ...]


@dataclass(frozen=True)
class Arranged(Event):
    """A recruit has a new place or new lists."""

    recruit: int
    at: tuple[int, int] | None
    actives: tuple[str, ...]
    passives: tuple[str, ...]


@dataclass(frozen=True)
class RelicChosen(Event):
    relic: str


@dataclass(frozen=True)
class Fought(Event):
    day: int
    result: str  # won, lost or drawn


@dataclass(frozen=True)
class RunEnded(Event):
    outcome: str  # won or lost

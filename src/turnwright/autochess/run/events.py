"""What a run tells."""

from dataclasses import dataclass

from turnwright.autochess.growth import Growth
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
class Consumed(Event):
    recruit: int
    piece: str
    card: str


@dataclass(frozen=True)
class Effect(Event):
    """What a recipe did for the run."""

    by: int | None  # the recruit that held it, which may be gone by now
    recipe: str


@dataclass(frozen=True)
class Grew(Effect):
    owner: str  # recruit, offer or stock
    place: int | None  # the recruit's uid, or the offer's place
    piece: str
    growth: Growth  # what is new


@dataclass(frozen=True)
class Paid(Effect):
    """Either may be negative."""

    gold: int
    lives: int


@dataclass(frozen=True)
class Gained(Effect):
    kind: str
    id: str
    had_room: bool  # else it is lost


@dataclass(frozen=True)
class Repriced(Effect):
    kind: str  # piece, card or reroll
    operation: str  # add, subtract or set
    gold: int


@dataclass(frozen=True)
class Offered(Effect):
    kind: str
    id: str | None  # None if they were drawn
    places: tuple[int, ...]


@dataclass(frozen=True)
class RecipesStopped(Event):
    """The day's budget of work is used up, and no recipe settles until the next."""

    recipe: str | None  # the one that did the most work


@dataclass(frozen=True)
class Fought(Event):
    day: int
    result: str  # won, lost or drawn


@dataclass(frozen=True)
class RunEnded(Event):
    outcome: str  # won or lost

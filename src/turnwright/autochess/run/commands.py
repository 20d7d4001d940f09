"""What a player can ask of a run. Offers, cards in hand and entries go by their place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from turnwright.core.arguments import as_flag, as_position, as_whole
from turnwright.core.command_table import Argument, CommandTable, Form, Shape
from turnwright.core.grid import Position

# What `turnwright.api` makes public.
__all__ = [
    "Bench",
    "Buy",
    "ChooseRelic",
    "Command",
    "Fight",
    "Lock",
    "Place",
    "Reorder",
    "Reroll",
    "Sell",
    "SellCard",
    "SlotCard",
    "UnslotCard",
]


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Command:
    """One with numbers has its own `__init__`, as a compiled field takes only Python's `int`."""


@dataclass(frozen=True, init=False)
class Buy(Command):
    offer: int

    def __init__(self, offer: SupportsIndex) -> None:
        object.__setattr__(self, "offer", as_whole("offer", offer))


@dataclass(frozen=True, init=False)
class Lock(Command):
    """Keeps an offer through rerolls and into the next day, or lets it go again."""

    offer: int

    def __init__(self, offer: SupportsIndex) -> None:
        object.__setattr__(self, "offer", as_whole("offer", offer))


@dataclass(frozen=True)
class Reroll(Command):
    pass


@dataclass(frozen=True, init=False)
class Sell(Command):
    recruit: int

    def __init__(self, recruit: SupportsIndex) -> None:
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))


@dataclass(frozen=True, init=False)
class SellCard(Command):
    card: int

    def __init__(self, card: SupportsIndex) -> None:
        object.__setattr__(self, "card", as_whole("card", card))


@dataclass(frozen=True, init=False)
class Place(Command):
    """Whoever stands there takes the recruit's old place."""

    recruit: int
    at: Position

    def __init__(self, recruit: SupportsIndex, at: Iterable[SupportsIndex]) -> None:
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))
        object.__setattr__(self, "at", as_position("at", at))


@dataclass(frozen=True, init=False)
class Bench(Command):
    recruit: int

    def __init__(self, recruit: SupportsIndex) -> None:
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))


@dataclass(frozen=True, init=False)
class SlotCard(Command):
    """Into the list that the card belongs in, at `index`."""

    card: int
    recruit: int
    index: int

    def __init__(self, card: SupportsIndex, recruit: SupportsIndex, index: SupportsIndex) -> None:
        object.__setattr__(self, "card", as_whole("card", card))
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))
        object.__setattr__(self, "index", as_whole("index", index))


@dataclass(frozen=True, init=False)
class UnslotCard(Command):
    recruit: int
    active: bool
    index: int

    def __init__(self, recruit: SupportsIndex, active: object, index: SupportsIndex) -> None:
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))
        object.__setattr__(self, "active", as_flag("active", active))
        object.__setattr__(self, "index", as_whole("index", index))


@dataclass(frozen=True, init=False)
class Reorder(Command):
    recruit: int
    active: bool
    index: int
    to: int

    def __init__(
        self, recruit: SupportsIndex, active: object, index: SupportsIndex, to: SupportsIndex
    ) -> None:
        object.__setattr__(self, "recruit", as_whole("recruit", recruit))
        object.__setattr__(self, "active", as_flag("active", active))
        object.__setattr__(self, "index", as_whole("index", index))
        object.__setattr__(self, "to", as_whole("to", to))


@dataclass(frozen=True, init=False)
class ChooseRelic(Command):
    choice: int

    def __init__(self, choice: SupportsIndex) -> None:
        object.__setattr__(self, "choice", as_whole("choice", choice))


@dataclass(frozen=True)
class Fight(Command):
    pass


_RECRUIT: Final = Argument("recruit", Form.WHOLE)
_CARD: Final = Argument("card", Form.WHOLE)
_ACTIVE: Final = Argument("active", Form.FLAG)
_INDEX: Final = Argument("index", Form.WHOLE)

_PLAIN: Final = Shape("PlainRun")
_ON_OFFER: Final = Shape("Offer", Argument("offer", Form.WHOLE))
_ON_RECRUIT: Final = Shape("Recruit", _RECRUIT)
# The environment numbers its actions in this order, so a new command goes last.
TABLE: Final = CommandTable[Command](
    {
        Fight: _PLAIN,
        Reroll: _PLAIN,
        ChooseRelic: Shape("Relic", Argument("choice", Form.WHOLE)),
        Buy: _ON_OFFER,
        Lock: _ON_OFFER,
        Sell: _ON_RECRUIT,
        Bench: _ON_RECRUIT,
        Place: Shape("Place", _RECRUIT, Argument("at", Form.POSITION)),
        Reorder: Shape("Reorder", _RECRUIT, _ACTIVE, _INDEX, Argument("to", Form.WHOLE)),
        UnslotCard: Shape("UnslotCard", _RECRUIT, _ACTIVE, _INDEX),
        SellCard: Shape("SellCard", _CARD),
        SlotCard: Shape("SlotCard", _CARD, _RECRUIT, _INDEX),
    }
)

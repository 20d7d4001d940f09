"""What a player can ask of a run. Offers, cards in hand and entries go by their place."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.core.grid import Position


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class Buy(Command):
    offer: int


@dataclass(frozen=True)
class Lock(Command):
    """Keeps an offer through rerolls and into the next day, or lets it go again."""

    offer: int


@dataclass(frozen=True)
class Reroll(Command):
    pass


@dataclass(frozen=True)
class Sell(Command):
    recruit: int


@dataclass(frozen=True)
class SellCard(Command):
    card: int


@dataclass(frozen=True)
class Place(Command):
    """Whoever stands there takes the recruit's old place."""

    recruit: int
    at: Position


@dataclass(frozen=True)
class Bench(Command):
    recruit: int


@dataclass(frozen=True)
class SlotCard(Command):
    """Into the list that the card belongs in, at `index`."""

    card: int
    recruit: int
    index: int


@dataclass(frozen=True)
class UnslotCard(Command):
    recruit: int
    active: bool
    index: int


@dataclass(frozen=True)
class Reorder(Command):
    recruit: int
    active: bool
    index: int
    to: int


@dataclass(frozen=True)
class ChooseRelic(Command):
    choice: int


@dataclass(frozen=True)
class Fight(Command):
    pass

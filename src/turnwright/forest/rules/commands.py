"""What a seat can ask for, and the same as plain JSON data."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from turnwright.core.arguments import as_position, as_whole
from turnwright.core.command_table import Argument, CommandTable, Form, Shape
from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.errors import MalformedCommand

# What `turnwright.api` makes public.
__all__ = [
    "Attack",
    "Choose",
    "Command",
    "Disarm",
    "Equip",
    "Explore",
    "Hide",
    "Move",
    "Reload",
    "SetTrap",
    "StartMovement",
    "Throw",
    "Unequip",
    "Unlock",
    "Use",
    "UseOn",
]


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Command:
    """One with numbers has its own `__init__`, as a compiled field takes only Python's `int`."""


@dataclass(frozen=True)
class Equip(Command):
    item: str


@dataclass(frozen=True)
class Unequip(Command):
    item: str


@dataclass(frozen=True)
class Use(Command):
    item: str


@dataclass(frozen=True, init=False)
class Throw(Command):
    """At any room within the item's range, one's own included."""

    item: str
    to: Position

    def __init__(self, item: str, to: Iterable[SupportsIndex]) -> None:
        object.__setattr__(self, "item", item)
        object.__setattr__(self, "to", as_position("to", to))


@dataclass(frozen=True, init=False)
class UseOn(Command):
    """Uses an item on the passage from one's own room to the next."""

    item: str
    to: Position

    def __init__(self, item: str, to: Iterable[SupportsIndex]) -> None:
        object.__setattr__(self, "item", item)
        object.__setattr__(self, "to", as_position("to", to))


@dataclass(frozen=True)
class Reload(Command):
    pass


@dataclass(frozen=True)
class Explore(Command):
    pass


@dataclass(frozen=True, init=False)
class Attack(Command):
    target: int

    def __init__(self, target: SupportsIndex) -> None:
        object.__setattr__(self, "target", as_whole("target", target))


@dataclass(frozen=True)
class SetTrap(Command):
    item: str


@dataclass(frozen=True)
class Disarm(Command):
    """Takes apart the known trap in one's own room."""


@dataclass(frozen=True, init=False)
class Unlock(Command):
    to: Position

    def __init__(self, to: Iterable[SupportsIndex]) -> None:
        object.__setattr__(self, "to", as_position("to", to))


@dataclass(frozen=True)
class StartMovement(Command):
    pass


@dataclass(frozen=True, init=False)
class Move(Command):
    to: Position

    def __init__(self, to: Iterable[SupportsIndex]) -> None:
        object.__setattr__(self, "to", as_position("to", to))


@dataclass(frozen=True)
class Hide(Command):
    pass


@dataclass(frozen=True)
class Choose(Command):
    """One side's secret choice for the next round of its encounter."""

    choice: Choice


RELOAD: Final = Reload()
EXPLORE: Final = Explore()
START_MOVEMENT: Final = StartMovement()
DISARM: Final = Disarm()
HIDE: Final = Hide()
FIGHT: Final = Choose(Choice.ATTACK)
RETREAT: Final = Choose(Choice.RETREAT)

_PLAIN: Final = Shape("Plain")
_ON_ITEM: Final = Shape("Item", Argument("item", Form.ID))
_TO_ROOM: Final = Shape("Move", Argument("to", Form.POSITION))
_AIMED: Final = Shape("Aimed", Argument("item", Form.ID), Argument("to", Form.POSITION))
# The environments number their actions in this order, so a new command goes last.
TABLE: Final = CommandTable[Command](
    {
        StartMovement: _PLAIN,
        Hide: _PLAIN,
        Choose: Shape("Choose", Argument("choice", Form.OPTION, Choice)),
        Explore: _PLAIN,
        Reload: _PLAIN,
        Disarm: _PLAIN,
        Move: _TO_ROOM,
        Unlock: _TO_ROOM,
        Attack: Shape("Attack", Argument("target", Form.WHOLE)),
        Equip: _ON_ITEM,
        Unequip: _ON_ITEM,
        Use: _ON_ITEM,
        SetTrap: _ON_ITEM,
        Throw: _AIMED,
        UseOn: _AIMED,
    },
    floats=True,
)

_HOW_TO_WRITE: Final = Text(
    "give `do` and just its argument, as the commands under `legal` do.",
    "请像 `legal` 中的指令那样，只给出 `do` 和它的参数。",
)


def command_to_data(command: Command) -> dict[str, Any]:
    return TABLE.write(command)


def command_from_data(data: object) -> Command:
    command = TABLE.read(data)
    if command is None:
        raise MalformedCommand(reason=_HOW_TO_WRITE)
    return command

"""What a seat can ask for, and the same as plain JSON data."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from turnwright.core.arguments import as_position, as_whole
from turnwright.core.grid import Position
from turnwright.core.naming import snake_case
from turnwright.core.text import Text
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.errors import MalformedCommand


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

_SHAPES: Final = Text(
    "give `do` and just its argument, as the commands under `legal` do.",
    "请像 `legal` 中的指令那样，只给出 `do` 和它的参数。",
)


def command_to_data(command: Command) -> dict[str, Any]:
    """Such as `{"do": "move", "to": [1, 0]}`."""
    data: dict[str, Any] = {"do": snake_case(type(command).__name__)}
    if isinstance(command, (Equip, Unequip, Use, SetTrap)):
        data["item"] = command.item
    elif isinstance(command, Attack):
        data["target"] = command.target
    elif isinstance(command, (Move, Unlock)):
        data["to"] = [command.to[0], command.to[1]]
    elif isinstance(command, Choose):
        data["choice"] = command.choice.value
    return data


def command_from_data(data: object) -> Command:
    """Reads what `command_to_data` writes. Anything else is refused."""
    if isinstance(data, dict):
        for command in _readings(data):
            if command_to_data(command) == data:
                return command
    raise MalformedCommand(reason=_SHAPES)


def _readings(data: dict[Any, Any]) -> list[Command]:
    """Every command that the arguments in `data` could belong to."""
    item: object = data.get("item")
    if isinstance(item, str):
        return [Equip(item), Unequip(item), Use(item), SetTrap(item)]
    target = _whole(data.get("target"))
    if target is not None:
        return [Attack(target)]
    to: object = data.get("to")
    if isinstance(to, list) and len(to) == 2:
        x, y = _whole(to[0]), _whole(to[1])
        if x is not None and y is not None:
            return [Move((x, y)), Unlock((x, y))]
    return [RELOAD, EXPLORE, DISARM, START_MOVEMENT, HIDE, FIGHT, RETREAT]


def _whole(value: object) -> int | None:
    # Some clients, Godot among them, write every number as a float.
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if isinstance(value, int) and not isinstance(value, bool) else None

"""Checks on what a program passes in, so that both cores refuse the same things."""

import re
import reprlib
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from os import PathLike
from typing import Any, TypeVar

from turnwright.core.arguments import as_whole, is_listing
from turnwright.core.errors import InvalidSetup, NotWhole, Refused
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.faults import shorten

Command = TypeVar("Command")
Kind = TypeVar("Kind")
AnyPath = str | PathLike[str]

_OUT_OF_RANGE = Text(
    "`{name}` must be a whole number from {least} to {most}, not {given}.",
    "`{name}` 必须是 {least} 到 {most} 的整数，不能是 {given}。",
)
_UNKNOWN = Text(
    "`{name}` must be one of {known}, not {given}.",
    "`{name}` 只能是 {known} 之一，不能是 {given}。",
)
_WRONG_KIND = Text(
    "`{name}` must be {wanted}, not {given}.", "`{name}` 必须是 {wanted}，不能是 {given}。"
)


class MalformedCommand(Refused):
    template = Text(
        "{given} is not a command of this game. Take one from the legal commands, or call a "
        "command's class with the same types as theirs.",
        "{given} 不是这款游戏的指令。请从合法指令中选一个，或调用指令类来构造，"
        "参数类型要与合法指令的一致。",
    )


def quoted(given: object) -> str:
    """Short, the same in every process, and safe even if the object's own `repr` fails."""
    brief = reprlib.Repr()
    brief.maxother = brief.maxstring = 1000
    return shorten(re.sub(r" at 0x\w+>", ">", brief.repr(given)))


def instance(name: str, given: object, kind: type[Kind], wanted: str) -> Kind:
    if isinstance(given, kind):
        return given
    raise wrong_kind(name, given, wanted)


def listing(name: str, given: Any) -> list[Any]:
    if is_listing(given):
        return list(given)
    raise wrong_kind(name, given, "list")


def wrong_kind(name: str, given: object, wanted: str) -> InvalidSetup:
    return InvalidSetup(reason=_WRONG_KIND.fill(name=name, wanted=wanted, given=quoted(given)))


def whole(name: str, given: object, least: int, most: int) -> int:
    """NumPy's integers count too."""
    with suppress(NotWhole):
        if least <= (number := as_whole(name, given)) <= most:
            return number
    reason = _OUT_OF_RANGE.fill(name=name, least=least, most=most, given=quoted(given))
    raise InvalidSetup(reason=reason)


def plain_number(given: Any) -> Any:
    """The `int` that it stands for, if there is one. What else it is, the caller refuses."""
    with suppress(NotWhole):
        return as_whole("", given)
    with suppress(TypeError, ValueError, OverflowError):
        # Released programs may give 2.0 for a unit's stars or cell, or for a day.
        if int(given) == given:
            return int(given)
    return given


def seed_or_random(seed: object) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, MAX_SEED)


def one_of(name: str, given: object, known: Iterable[str]) -> str:
    """Gives our own string, since NumPy's is a subclass."""
    options = list(known)
    if not isinstance(given, str) or given not in options:
        reason = _UNKNOWN.fill(name=name, known=", ".join(options), given=quoted(given))
        raise InvalidSetup(reason=reason)
    return options[options.index(given)]


def well_formed(
    given: object, to_data: Callable[[Any], dict[str, Any]], from_data: Callable[[object], Command]
) -> Command:
    """A command is sound if it comes back the same from the form in which it is saved."""
    with suppress(Refused, TypeError, LookupError, AttributeError):
        if (command := from_data(to_data(given))) == given:
            return command
    raise MalformedCommand(given=quoted(given))

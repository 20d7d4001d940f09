"""Checks on what a program passes in, so that both cores refuse the same things."""

import reprlib
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar

from turnwright.core.errors import InvalidSetup, Refused
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.faults import shorten

Command = TypeVar("Command")
AnyPath = str | PathLike[str]

_OUT_OF_RANGE = Text(
    "`{name}` must be a whole number from {least} to {most}, not {given}.",
    "`{name}` 必须是 {least} 到 {most} 的整数，不能是 {given}。",
)
_UNKNOWN = Text(
    "`{name}` must be one of {known}, not {given}.",
    "`{name}` 只能是 {known} 之一，不能是 {given}。",
)


class MalformedCommand(Refused):
    template = Text(
        "{given} is not a command. Take one from the legal commands, or make one like them.",
        "{given} 不是有效的指令。请从合法指令中选一个，或照着它们来构造。",
    )


def quoted(given: object) -> str:
    """Short, and safe even if the object's own `repr` fails."""
    brief = reprlib.Repr()
    brief.maxother = brief.maxstring = 60
    return shorten(brief.repr(given))


def whole(name: str, given: object, least: int, most: int) -> int:
    """NumPy's integers count too."""
    if isinstance(given, SupportsIndex) and least <= (number := given.__index__()) <= most:
        return int(number)
    reason = _OUT_OF_RANGE.fill(name=name, least=least, most=most, given=quoted(given))
    raise InvalidSetup(reason=reason)


def seed_or_random(seed: object) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, MAX_SEED)


def one_of(name: str, given: str, known: Iterable[str]) -> str:
    if given not in (options := list(known)):
        reason = _UNKNOWN.fill(name=name, known=", ".join(options), given=quoted(given))
        raise InvalidSetup(reason=reason)
    return given


def pack_path(pack: AnyPath | None) -> Path | None:
    return None if pack is None else Path(pack).expanduser()


def well_formed(
    given: object, to_data: Callable[[Any], object], from_data: Callable[[object], Command]
) -> Command:
    """A command is sound if it comes back the same from the form in which it is saved."""
    with suppress(Refused, TypeError, LookupError, AttributeError):
        if (command := from_data(to_data(given))) == given:
            return command
    raise MalformedCommand(given=quoted(given))

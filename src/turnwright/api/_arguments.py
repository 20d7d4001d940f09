"""Checks on what a program passes in, so that both cores refuse the same things."""

import re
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
from turnwright.packs.text_files import user_path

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
        "command's class with the same types as theirs, such as Python's own `int` and `tuple`.",
        "{given} 不是这款游戏的指令。请从合法指令中选一个，或调用指令类来构造，"
        "参数类型要与合法指令的一致，例如 Python 自带的 `int` 和 `tuple`。",
    )


def quoted(given: object) -> str:
    """Short, the same in every process, and safe even if the object's own `repr` fails."""
    brief = reprlib.Repr()
    brief.maxother = brief.maxstring = 1000
    return shorten(re.sub(r" at 0x\w+>", ">", brief.repr(given)))


def instance(name: str, given: object, kind: type[Kind], wanted: str) -> Kind:
    if isinstance(given, kind):
        return given
    raise InvalidSetup(reason=_WRONG_KIND.fill(name=name, wanted=wanted, given=quoted(given)))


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
    return None if pack is None else user_path(pack)


def well_formed(
    given: object, to_data: Callable[[Any], dict[str, Any]], from_data: Callable[[object], Command]
) -> Command:
    """A command is sound if it comes back the same from the form in which it is saved."""
    with suppress(Refused, TypeError, LookupError, AttributeError):
        data = {k: v if k == "active" else _as_compiled(v) for k, v in to_data(given).items()}
        if (command := from_data(data)) == given:
            return command
    raise MalformedCommand(given=quoted(given))


def _as_compiled(value: object) -> object:
    """For a number, the compiled commands take a `bool` and refuse a `float`."""
    if isinstance(value, float):
        raise TypeError
    if isinstance(value, list):
        return [_as_compiled(part) for part in value]
    return int(value) if isinstance(value, bool) else value

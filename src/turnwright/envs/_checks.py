"""Checks what a caller hands to an environment."""

import operator
from collections.abc import Collection
from pathlib import Path
from typing import Any, Final

from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.pack_paths import Packs, names_packs
from turnwright.packs.text_files import user_paths

Pack = Packs
RENDER_MODES: Final = ("ansi", "human", "rgb_array")

_CHOICE: Final = Text("one of {known}", "以下之一：{known}")
_WHOLE: Final = Text("a whole number from 0 to {most}", "0 到 {most} 之间的整数")
_FOLDER: Final = Text(
    "the path of a folder or a zip, or a list of them", "文件夹或压缩包的路径，或它们的列表"
)


class BadArgument(TurnwrightError, ValueError):
    template = Text(
        "`{name}` must be {wanted}, not {value}.", "`{name}` 必须是{wanted}，不能是 {value}。"
    )


class NoEpisode(TurnwrightError, RuntimeError):
    template = Text(
        "No episode is under way. Call `reset()` first.", "没有进行中的对局，请先调用 `reset()`。"
    )


def one_of(name: str, value: object, known: Collection[str | None]) -> None:
    if not (value is None or isinstance(value, str)) or value not in known:
        wanted = _CHOICE.fill(known=", ".join(map(repr, known)))
        raise BadArgument(name=name, wanted=wanted, value=repr(value))


def whole(name: str, value: Any, most: int) -> int:
    """As a plain `int`, since the compiled rules refuse numpy's."""
    try:
        number = operator.index(value)
    except TypeError:
        number = -1
    if not 0 <= number <= most:
        raise BadArgument(name=name, wanted=_WHOLE.fill(most=most), value=repr(value))
    return number


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole("seed", seed, MAX_SEED)


def pack_path(pack: Pack) -> tuple[Path, ...]:
    if not names_packs(pack):
        raise BadArgument(name="pack", wanted=_FOLDER, value=repr(pack))
    return user_paths(pack)

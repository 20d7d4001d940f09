"""Help in the reader's language. Typer takes it on import, before it has parsed `--lang`."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

from turnwright.cli.terminal import locale_language

Command = TypeVar("Command", bound=Callable[..., None])

_ASKED = re.search(r"--lang[= ](en|zh)\b", " ".join(sys.argv[1:]))
_IN_CHINESE = (_ASKED[1] if _ASKED else locale_language()) == "zh"


def worded(english: str, chinese: str) -> str:
    return chinese if _IN_CHINESE else english


def described(chinese: str) -> Callable[[Command], Command]:
    """Gives a command the Chinese for its docstring."""

    def describe(command: Command) -> Command:
        command.__doc__ = worded(command.__doc__ or "", chinese)
        return command

    return describe

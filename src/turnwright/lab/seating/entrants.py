"""Reads what `--bot` names: a shipped bot, or a class in a user's file."""

import inspect
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.seating.user_code import load_module
from turnwright.packs.faults import choose_from, did_you_mean, shorten
from turnwright.packs.text_files import file_error, read_text, user_path

_NO_BOT = Text("no class here has a `propose` method", "这里没有带 `propose` 方法的类")
_NOT_A_BOT = Text(
    "there is no class `{name}` with a `propose` method",
    "没有名为 `{name}` 且带 `propose` 方法的类",
)
_WHICH = Text("there are several bots here: {names}", "这里有多个机器人：{names}")
_NAME_ONE = Text("Name one, as in {example}", "请指定一个，例如 {example}")
_NEEDS_ARGUMENTS = Text(
    "`{name}` is made with no arguments, but it needs `{argument}`",
    "创建 `{name}` 时不会传入参数，但它需要 `{argument}`",
)
_GIVE_DEFAULT = Text("Give that argument a default", "请给这个参数一个默认值")
_DOES_NOT_RETURN = Text(
    "`{name}.propose` must return a command", "`{name}.propose` 必须返回一条指令"
)
_PLAIN_DEF = Text(
    "Write it with `def` and `return`, without `async` or `yield`",
    "请用 `def` 和 `return` 来写，不要用 `async` 或 `yield`",
)
_LAZY = inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction
_STARRED = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD


class UnknownBot(TurnwrightError):
    template = Text(
        "There is no bot `{name}`. Give FILE.py, FILE.py:CLASS, or one of {known}. {guess}",
        "没有名为 `{name}` 的机器人。请给出 FILE.py、FILE.py:CLASS，或以下之一：{known}。{guess}",
    )


@dataclass(frozen=True)
class Entrant:
    """A user's bot carries its file's text, so that every worker plays the same one."""

    label: str
    name: str
    path: str = ""
    source: str | None = field(default=None, repr=False)

    def user_class(self) -> type:
        found: type = getattr(load_module(self.path, self.source or ""), self.name)
        return found


def read_entrants(wishes: Sequence[str], shipped: Collection[str]) -> tuple[Entrant, ...]:
    """Different bots get different labels, and the same bot twice gets one."""
    labelled: dict[Entrant, Entrant] = {}
    entrants = [_entrant(wish.strip(), shipped) for wish in wishes]
    for entrant in dict.fromkeys(entrants):
        taken = {*shipped, *(other.label for other in labelled.values())}
        labels = (entrant.name if n == 1 else f"{entrant.name}#{n}" for n in count(1))
        label = next(each for each in labels if entrant.source is None or each not in taken)
        labelled[entrant] = replace(entrant, label=label)
    return tuple(labelled[entrant] for entrant in entrants)


def _entrant(wish: str, shipped: Collection[str]) -> Entrant:
    if wish in shipped:
        return Entrant(wish, wish)
    file, _, name = wish.replace("：", ":").rpartition(":")
    file, name = (wish, "") if wish.lower().endswith(".py") else (wish[: len(file)], name.strip())
    if not file.lower().endswith(".py"):
        guess = did_you_mean(wish, shipped) or ""
        raise UnknownBot(name=shorten(wish), known=", ".join(shipped), guess=guess)
    path = user_path(file)
    source, whole_path = read_text(path), str(path.resolve())
    module = load_module(whole_path, source)
    bots = {
        key: kind
        for key, kind in vars(module).items()
        if key.isidentifier() and isinstance(kind, type) and callable(getattr(kind, "propose", 0))
    }
    own = [key for key, kind in bots.items() if kind.__module__ == module.__name__]
    own = [key for key in own if not inspect.isabstract(bots[key])] or own
    if name and name not in bots:
        raise file_error(path, _NOT_A_BOT.fill(name=shorten(name)), choose_from(name, own))
    if not name and not own:
        raise file_error(path, _NO_BOT)
    if not name and len(own) > 1:
        fix = _NAME_ONE.fill(example=f"{file}:{own[0]}")
        raise file_error(path, _WHICH.fill(names=", ".join(own)), fix)
    name = name or own[0]
    _check_shape(path, name, bots[name])
    return Entrant("", name, whole_path, source)


def _check_shape(path: Path, name: str, kind: Any) -> None:
    """These would forfeit every game."""
    if any(is_lazy(kind.propose) for is_lazy in _LAZY):
        raise file_error(path, _DOES_NOT_RETURN.fill(name=name), _PLAIN_DEF)
    with suppress(ValueError):  # A class built on one in C may have no signature.
        for each in inspect.signature(kind).parameters.values():
            if each.default is each.empty and each.kind not in _STARRED:
                cause = _NEEDS_ARGUMENTS.fill(name=name, argument=each.name)
                raise file_error(path, cause, _GIVE_DEFAULT)

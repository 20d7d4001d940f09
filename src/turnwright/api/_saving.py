"""One save at a path of the caller's choice."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from pydantic_core import to_json

from turnwright.api._arguments import AnyPath
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.text_files import user_path
from turnwright.store import Checkpoint, Journal, State, errors
from turnwright.store.save_file import SaveFile, cause_of

Game = TypeVar("Game")


class CannotSave(errors.SaveError):
    template = Text("{file} cannot be written ({cause}).", "无法写入 {file}（{cause}）。")


class NoSuchSave(errors.SaveError):
    template = Text("There is no file {file}.", "找不到文件 {file}。")


class OtherGame(errors.SaveError):
    template = Text("{file} is a save of the other game.", "{file} 是另一款游戏的存档。")


def write_save(path: AnyPath, content_data: dict[str, Any], checkpoint: Checkpoint) -> None:
    """An older file of that name is replaced only once the new one is whole."""
    target = user_path(path)
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".saving-") as folder:
            draft = SaveFile(Path(folder, "save"))
            draft.create(content_data, checkpoint)
            draft.path.replace(target)
    except OSError as error:
        raise CannotSave(file=str(target), cause=cause_of(error)) from None
    except errors.NotSaved as error:
        raise CannotSave(file=str(target), **error.details) from None


def as_stored(checkpoint: Checkpoint) -> tuple[State, Journal]:
    """What loading a save would give. Pickles hold this, since compiled rules do not unpickle."""
    return json.loads(to_json(checkpoint.state)), json.loads(to_json(checkpoint.appended))


def read_save(
    path: AnyPath, mark: str, resume: Callable[[dict[str, Any], State, Journal], Game]
) -> tuple[dict[str, Any], Game]:
    """Gives the content and the game. `mark` is the key that only this game's state has."""
    source = user_path(path)
    try:
        if not source.is_file():
            raise NoSuchSave(file=str(source))
    except OSError as error:
        raise errors.SaveUnavailable(file=str(source), cause=cause_of(error)) from None
    saved = SaveFile(source).load()
    if mark not in saved.state:
        raise OtherGame(file=str(source))
    try:
        return saved.content, resume(saved.content, saved.state, saved.journal)
    except (TurnwrightError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise errors.DamagedSave(file=source.name) from error

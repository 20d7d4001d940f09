"""One save at a path of the caller's choice."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic_core import to_json

from turnwright.api._arguments import AnyPath
from turnwright.core.text import Text
from turnwright.packs.text_files import user_path
from turnwright.store import Checkpoint, Journal, State, errors
from turnwright.store.save_file import SaveFile, cause_of

Game = TypeVar("Game")


class CannotSave(errors.SaveError):
    template = Text("{file} cannot be written ({cause}).", "无法写入 {file}（{cause}）。")


class NoSuchSave(errors.SaveError):
    template = Text("There is no file {file}.", "找不到文件 {file}。")


def write_save(path: AnyPath, content_data: dict[str, Any], checkpoint: Checkpoint) -> None:
    """An older file of that name is replaced only once the new one is whole."""
    target = user_path(path)
    try:
        SaveFile(target).create(content_data, checkpoint)
    except errors.NotSaved as error:
        raise CannotSave(file=str(target), **error.details) from None


def as_stored(checkpoint: Checkpoint) -> tuple[State, Journal]:
    """What loading a save would give. Pickles hold this, since compiled rules do not unpickle."""
    return json.loads(to_json(checkpoint.state)), json.loads(to_json(checkpoint.appended))


def read_save(
    path: AnyPath, resume: Callable[[dict[str, Any], State, Journal], Game]
) -> tuple[dict[str, Any], Game]:
    """Gives the content and the game."""
    source = user_path(path)
    try:
        if not source.is_file():
            raise NoSuchSave(file=str(source))
    except OSError as error:
        raise errors.SaveUnavailable(file=str(source), cause=cause_of(error)) from None
    saved, game = SaveFile(source).resume(resume)
    return saved.content, game

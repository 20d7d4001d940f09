"""Builds a game's definitions from its merged data, and remembers the latest few."""

import hashlib
import json
from dataclasses import replace
from threading import Lock
from typing import Any, Final

from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.sections import sections_of

_MAX_REMEMBERED: Final = 8
_remembered: dict[tuple[str, bytes], Any] = {}
_remembering = Lock()


def _fingerprint(game: str, data: dict[str, Any]) -> tuple[str, bytes]:
    # Keys are not sorted, since their order decides what a seed draws.
    return game, hashlib.sha256(json.dumps(data).encode()).digest()


def _remember(key: tuple[str, bytes], content: object) -> None:
    with _remembering:
        _remembered.pop(key, None)
        _remembered[key] = content
        if len(_remembered) > _MAX_REMEMBERED:
            del _remembered[next(iter(_remembered))]


def build(game: str, document: Document) -> Any:
    key = _fingerprint(game, document.data)
    try:
        # A file that could not be read must not stop the checks on those that could.
        built = _remembered.get(key) or sections_of(game).build(replace(document, faults=()))
    except ContentError as error:
        raise ContentError([*document.faults, *error.faults]) from None
    if document.faults:
        raise ContentError(document.faults)
    _remember(key, built)
    return built

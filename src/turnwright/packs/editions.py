"""The editions of the shipped content: today's, and a frozen copy of the first release's."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

from turnwright.packs.document import Document, Origin
from turnwright.packs.faults import Place
from turnwright.packs.games import known_game

FIRST: Final = 1
TODAY: Final = 2

Sections = dict[str, dict[str, Any]]


@cache
def first_entries(game: str) -> Sections:
    """Shared, so never to be changed."""
    sections: Sections = json.loads(_file(game).read_bytes())
    return sections


def read_first(game: str, section: str) -> Document:
    """A section that came later is empty."""
    data = json.loads(json.dumps(first_entries(game).get(section, {})))
    return Document(data, _section_origin(game, section))


@cache
def _section_origin(game: str, section: str) -> Origin:
    return _origin(first_entries(game).get(section, {}), Place(str(_file(game))))


def _file(game: str) -> Path:
    return Path(__file__).parent / f"edition_{FIRST}" / f"{known_game(game)}.json"


def _origin(data: Any, place: Place) -> Origin:
    parts = data.items() if isinstance(data, dict) else ()
    return Origin(place, {key: _origin(part, place) for key, part in parts})

"""What a stack of packs can lie over: today's shipped content, the first release's, or none."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

from turnwright.packs.blank_base import BLANK_BASE
from turnwright.packs.document import Document, Origin
from turnwright.packs.faults import Place
from turnwright.packs.games import known_game

BLANK: Final = 0  # `base: none`
FIRST: Final = 1
TODAY: Final = 2

Sections = dict[str, dict[str, Any]]


@cache
def first_entries(game: str) -> Sections:
    """Shared, so never to be changed."""
    sections: Sections = json.loads(_file(game).read_bytes())
    return sections


def read_frozen(game: str, edition: int, section: str) -> Document:
    """Of `BLANK` or `FIRST`. A section that came later is empty."""
    data = json.loads(json.dumps(_frozen(game, edition).get(section, {})))
    return Document(data, _section_origin(game, edition, section))


def holds_a_game(game: str, data: Sections) -> bool:
    """A game that `games` leaves out has no entries, and one that nobody began has only these."""
    return {name: held for name, held in data.items() if held} not in ({}, BLANK_BASE[game])


def _frozen(game: str, edition: int) -> Sections:
    return BLANK_BASE[game] if edition == BLANK else first_entries(game)


@cache
def _section_origin(game: str, edition: int, section: str) -> Origin:
    place = Place("<base: none>" if edition == BLANK else str(_file(game)))
    return _origin(_frozen(game, edition).get(section, {}), place)


def _file(game: str) -> Path:
    return Path(__file__).parent / f"edition_{FIRST}" / f"{known_game(game)}.json"


def _origin(data: Any, place: Place) -> Origin:
    parts = data.items() if isinstance(data, dict) else ()
    return Origin(place, {key: _origin(part, place) for key, part in parts})

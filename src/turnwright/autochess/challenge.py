"""A finished run, as its player hands it to a friend to play against.

It stays out of the compiled core, whose classes pydantic cannot check when it reads a file.
"""

import unicodedata
from dataclasses import dataclass
from typing import Final

from turnwright.autochess.lineup import Lineup
from turnwright.core.text import Text

MAX_NAME_LENGTH: Final = 20
_JOINER: Final = "\u200d"  # It holds an emoji together.


@dataclass(frozen=True)
class PlayedDay:
    """`team` is as it fought. `result` is `won`, `lost` or `drawn`."""

    team: Lineup
    result: str


@dataclass(frozen=True)
class PlayedRun:
    """`name` is its player's, and may be empty. `outcome` is `won` or `lost`."""

    name: str
    outcome: str
    days: tuple[PlayedDay, ...]


@dataclass(frozen=True)
class Origin:
    """The content that a run was played with. `title` is empty if its game is not known."""

    digest: bytes
    title: Text
    version: str


@dataclass(frozen=True)
class Challenge:
    seed: int
    difficulty: str
    challenger: PlayedRun


def plain_name(name: str, most: int = MAX_NAME_LENGTH) -> str:
    """One line, with no unseen marks, some of which would turn the words around it backwards."""
    unseen = ("Cc", "Cf", "Cs")
    spaced = " ".join(name.split())
    kept = [sign for sign in spaced if sign == _JOINER or unicodedata.category(sign) not in unseen]
    return "".join(kept)[:most].strip(f" {_JOINER}")

"""The numbers of sides, of ids and of amounts."""

from __future__ import annotations

from typing import Final

SIDES: Final = ("north", "east", "south", "west")
BEARINGS: Final = {"north": 0, "east": 1, "south": 2, "west": 3, "here": 4}


def amount(count: int) -> float:
    """Under 1 whatever a pack allows, and still different for each count."""
    return count / (count + 1.0)


def numbered(ids: list[str], first: int) -> dict[str, int]:
    return {key: first + index for index, key in enumerate(ids)}


def side_of(room: int, to: int, width: int) -> int:
    step = to - room
    return 0 if step == -width else 2 if step == width else 1 if step == 1 else 3

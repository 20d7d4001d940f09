"""Who can be heard from where. Walls do not matter."""

from typing import Final

from mypy_extensions import i64

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import DEAF, Aura
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import HearingRules

_DIRECTIONS: Final = ("east", "here", "north", "south", "west")
# By a mask with a bit for each of the directions.
_HEARD: Final = [
    [direction for bit, direction in enumerate(_DIRECTIONS) if mask >> bit & 1]
    for mask in range(1 << len(_DIRECTIONS))
]


def exposure(rules: HearingRules, character: Character) -> i64:
    level = character.glow + character.noise + character.din
    loudest: i64 = len(rules.reach)
    return min(level, loudest) if level > 0 and character.alive else 0


def listen(
    rules: HearingRules,
    earshot: i64,
    grid: Grid,
    listener: Character,
    everyone: list[Character],
    sounds: list[Aura],
) -> list[str]:
    """The distinct directions heard, in alphabetical order, so that they tell no one apart.

    No sound carries beyond `earshot`. The list is shared, and never to be changed.
    """
    found: i64 = 0
    if listener.alive and not listener.traits & DEAF:
        here = listener.room
        for other in everyone:
            if other.alive and other is not listener and grid.distance(here, other.room) <= earshot:
                level = other.glow + other.noise + other.din
                found |= _carried(rules, grid, here, other.room, level)
        for sound in sounds:
            # The din is the same for everyone, and must change a decoy as it would a person.
            found |= _carried(rules, grid, here, sound.room, sound.size + listener.din)
    return _HEARD[found]


def _carried(rules: HearingRules, grid: Grid, here: i64, there: i64, level: i64) -> i64:
    """The bit of `_DIRECTIONS` for the sound's `bearing`, or 0 if it does not carry so far."""
    loudest: i64 = len(rules.reach)
    level = min(level, loudest)
    if level <= 0 or grid.distance(here, there) > rules.reach[int(level - 1)]:
        return 0
    across = _across(grid, here, there)
    if across != 0:
        return 1 if across > 0 else 16
    return 2 if there == here else 4 if there < here else 8


def bearing(grid: Grid, origin: i64, to: i64) -> str:
    """Off a straight line, east and west win."""
    across = _across(grid, origin, to)
    if across != 0:
        return "east" if across > 0 else "west"
    if to == origin:
        return "here"
    return "south" if to > origin else "north"


def fine_bearing(grid: Grid, origin: i64, to: i64) -> str:
    """As `bearing`, but off a straight line it gives both halves, such as `northeast`."""
    down, across = grid.row(to) - grid.row(origin), _across(grid, origin, to)
    if down == 0 or across == 0:
        return bearing(grid, origin, to)
    if down > 0:
        return "southeast" if across > 0 else "southwest"
    return "northeast" if across > 0 else "northwest"


def _across(grid: Grid, origin: i64, to: i64) -> i64:
    """How far to the east."""
    return to - origin - (grid.row(to) - grid.row(origin)) * grid.width

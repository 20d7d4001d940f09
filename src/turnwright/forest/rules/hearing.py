"""Who can be heard from where. Walls do not matter."""

from typing import Final

from mypy_extensions import i64

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import DEAF, Aura
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import HearingRules

_DIRECTIONS: Final = ("east", "here", "north", "south", "west")


def exposure(rules: HearingRules, character: Character) -> int:
    if not character.alive:
        return 0
    return max(0, min(character.glow + character.noise + character.din, len(rules.reach)))


def listen(
    rules: HearingRules,
    grid: Grid,
    listener: Character,
    everyone: list[Character],
    sounds: list[Aura],
    heard: list[str],
) -> None:
    """Adds the distinct directions heard, in alphabetical order, so that they tell no one apart."""
    if not listener.alive or listener.traits & DEAF:
        return
    here: i64 = listener.room
    found: i64 = 0
    for other in everyone:
        level = other.glow + other.noise + other.din
        if level > 0 and other is not listener and other.alive:
            found |= _carried(rules, grid.width, here, other.room, level)
    for sound in sounds:
        # The din is the same for everyone, and must change a decoy as it would a person.
        found |= _carried(rules, grid.width, here, sound.room, sound.size + listener.din)
    if found:
        for direction in _DIRECTIONS:
            if found & 1:
                heard.append(direction)
            found >>= 1


def _carried(rules: HearingRules, width: i64, here: i64, there: i64, level: i64) -> i64:
    """The bit of `_DIRECTIONS` for the sound's `bearing`, or 0 if it does not carry so far."""
    loudest: i64 = len(rules.reach)
    if level <= 0 or loudest == 0:
        return 0
    reach: i64 = rules.reach[int((level if level < loudest else loudest) - 1)]
    if there - here > reach * width or here - there > reach * width:
        return 0
    down = there // width - here // width
    across = there - here - down * width
    if (across if across > 0 else -across) + (down if down > 0 else -down) > reach:
        return 0
    if across != 0:
        return 1 if across > 0 else 16
    return 2 if down == 0 else 4 if down < 0 else 8


def bearing(grid: Grid, origin: int, to: int) -> str:
    """Off a straight line, east and west win."""
    across = to % grid.width - origin % grid.width
    if across != 0:
        return "east" if across > 0 else "west"
    if to == origin:
        return "here"
    return "south" if to > origin else "north"


def fine_bearing(grid: Grid, origin: int, to: int) -> str:
    """As `bearing`, but off a straight line it gives both halves, such as `northeast`."""
    down = to // grid.width - origin // grid.width
    across = to % grid.width - origin % grid.width
    if down == 0 or across == 0:
        return bearing(grid, origin, to)
    if down > 0:
        return "southeast" if across > 0 else "southwest"
    return "northeast" if across > 0 else "northwest"

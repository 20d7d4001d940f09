"""Who can be heard from where. Walls do not matter."""

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import HearingRules


def exposure(rules: HearingRules, character: Character) -> int:
    if not character.alive:
        return 0
    return max(0, min(character.glow + character.noise + character.din, len(rules.reach)))


def hints(
    rules: HearingRules, grid: Grid, listener: Character, everyone: list[Character]
) -> list[str]:
    """The distinct directions heard, in alphabetical order, so that they tell no one apart."""
    heard: list[str] = []
    if not listener.alive:
        return heard
    for other in everyone:
        if other is listener or other.glow + other.noise + other.din <= 0:
            continue
        level = exposure(rules, other)
        if level > 0 and grid.distance(listener.room, other.room) <= rules.reach[level - 1]:
            direction = bearing(grid, listener.room, other.room)
            if direction not in heard:
                heard.append(direction)
    if len(heard) > 1:
        heard.sort()
    return heard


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
    coarse, down = bearing(grid, origin, to), to // grid.width - origin // grid.width
    if down == 0 or to % grid.width == origin % grid.width:
        return coarse
    return ("south" if down > 0 else "north") + coarse

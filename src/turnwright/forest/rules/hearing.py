"""Who can be heard from where. Walls do not matter."""

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import DEAF, Aura
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import HearingRules


def exposure(rules: HearingRules, character: Character) -> int:
    if not character.alive:
        return 0
    return max(0, min(character.glow + character.noise + character.din, len(rules.reach)))


def hints(
    rules: HearingRules,
    grid: Grid,
    listener: Character,
    everyone: list[Character],
    sounds: list[Aura],
) -> list[str]:
    """The distinct directions heard, in alphabetical order, so that they tell no one apart."""
    heard: list[str] = []
    if not listener.alive or listener.traits & DEAF:
        return heard
    for other in everyone:
        if other is listener or other.glow + other.noise + other.din <= 0:
            continue
        _listen(rules, grid, listener.room, other.room, exposure(rules, other), heard)
    for sound in sounds:
        # The din is the same for everyone, and must change a decoy as it would a person.
        level = min(sound.size + listener.din, len(rules.reach))
        _listen(rules, grid, listener.room, sound.room, level, heard)
    if len(heard) > 1:
        heard.sort()
    return heard


def _listen(
    rules: HearingRules, grid: Grid, here: int, there: int, level: int, heard: list[str]
) -> None:
    if level > 0 and grid.distance(here, there) <= rules.reach[level - 1]:
        direction = bearing(grid, here, there)
        if direction not in heard:
            heard.append(direction)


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

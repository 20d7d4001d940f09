"""What a game hands to the tuner: figures with their targets, and the numbers that move them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from turnwright.core.text import Text
from turnwright.lab.tuning.dials import Data, Dial

# Names a kind of game to play. Several figures may be read from the same games.
Trial = tuple[str, ...]
# How many games gave each part and whole: 1 win of 1 battle, or 2 kills in 7 encounters.
Counts = Counter[tuple[float, float]]
# From built content, a trial, a seed and the games' indices, to each target's counts by its id.
Play = Callable[[Any, Trial, int, range], dict[str, Counts]]


class Target(NamedTuple):
    """Bounds for a share from 0 to 1, or else for a median."""

    id: str
    name: Text
    trial: Trial
    low: float | None
    high: float | None
    median: bool = False
    # Where the shipped content is not surely inside, the pack need do no better than it.
    lenient: bool = False


@dataclass(frozen=True)
class Problem:
    game: str
    data: Data
    shipped: Data
    targets: list[Target]
    # Asked for only once a target is missed.
    dials: Callable[[], list[Dial]]
    # Whether all that a target rests on is, in this data, just as it ships.
    is_shipped: Callable[[Data, Target], bool]
    play: Play  # at the top of a module, as workers call it
    most_games: int  # for one figure
    fewest_games: int
    chunk: int
    # What the pack adds or changes that none of these games can judge.
    unmeasured: list[str]

"""All that a seat knows at one moment."""

from dataclasses import dataclass
from typing import Annotated, Literal

from turnwright.core.grid import Position
from turnwright.core.known_values import KnownValues
from turnwright.forest.shapes.figures import Contender, EncounterSide, Figure, OwnFigure, Sighting
from turnwright.forest.shapes.ground import DoomedRoom, KnownRoom, Needle, Tiding
from turnwright.forest.shapes.legend import Legend
from turnwright.forest.shapes.story import CountdownEntry, StoryProgress


@dataclass(frozen=True, kw_only=True)
class TurnSoFar:
    explored: bool
    attacked: bool
    moved: bool


@dataclass(frozen=True, kw_only=True)
class Sight(Legend):
    ruleset: str
    over: bool
    outcome: str | None
    """`last_alive`, `story`, `no_survivors` or `round_limit`, once it is over."""
    winner: int | None
    ending: str | None
    """The story's ending, if that is how it ended."""
    width: int
    height: int
    round: int
    round_limit: int
    phase: Literal["action", "movement", "encounter", "finished"]
    """It is `finished` while others play."""
    turn: TurnSoFar
    characters: list[Contender]
    me: OwnFigure
    rooms: list[KnownRoom]
    hints: list[Literal["east", "here", "north", "south", "west"]]
    """The directions in which something is heard."""
    others: list[Figure]
    encounter: EncounterSide | None
    lit: list[Position]
    sightings: list[Sighting]
    tidings: list[Tiding]
    glows: list[Annotated[str, KnownValues("north", "east", "south", "west")]]
    """The exits through which another's light shows."""
    compass: Needle | None
    places: dict[str, Position]
    countdown: list[CountdownEntry]
    doomed: list[DoomedRoom]
    closed: list[Position]
    story: StoryProgress | None
    noticed_from: list[Position]
    """Where its light and noise reach."""

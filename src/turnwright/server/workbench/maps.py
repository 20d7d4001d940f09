"""Tells the map editor which rooms the rules would never let a player reach, or leave."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.forest.rules.features import CENTER, DrawnMap
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.content import Content, rebuild
from turnwright.packs.document import Checker, Document
from turnwright.packs.forest.drawing import read_drawing
from turnwright.packs.forest.models import DrawnMapModel
from turnwright.packs.forest.walk import Walk
from turnwright.packs.games import refuse_if_left_out
from turnwright.play.inputs import WRITABLE, Strict
from turnwright.server.app_state import Live

_NO_SPAWN = Text(
    "Paint a spawn to see what can be reached.", "画上出生点，就能看到哪些房间到得了。"
)
_TOO_MANY_SPAWNS = Text(
    "What can be reached is shown only up to {most} {spawn|spawns} on a map of this size.",
    "这种尺寸的地图，出生点不超过 {most} 个时才会显示可达范围。",
)
_MOST_ROOMS_WALKED = 100_000


class MapDraft(Strict):
    id: str = Field(default="", max_length=200)
    entry: Annotated[dict[str, Any], WRITABLE]


@dataclass(frozen=True)
class Reach:
    """No spawn leads to an `unreachable` room. A `stranded` one has no way to the center."""

    faults: list[Text]
    unreachable: list[Position] = field(default_factory=list)
    stranded: list[Position] = field(default_factory=list)


router = APIRouter(prefix="/workbench/maps")


@router.post("/reach")
def map_reach(live: Live, draft: MapDraft) -> Reach:
    """What cannot be reached on a map, by the ruleset that plays it. Nothing is saved."""
    checker = Checker(Document(draft.entry))
    # A new map is painted before it is named.
    model = checker.parse(DrawnMapModel, {**draft.entry, "name": "draft"})
    drawn = read_drawing(checker, (), model) if model else None
    if drawn is None:
        return Reach([fault.cause for fault in checker.faults])
    return _reach(_ruleset_for(live.current(), draft.id, drawn), drawn)


def _ruleset_for(content: Content, map_id: str, drawn: DrawnMap) -> Ruleset:
    """A map that no ruleset plays yet gets the standard one's bag, and nothing opens its seals."""
    data = content.data["forest"]
    refuse_if_left_out("forest", data)
    written, forest = data["rulesets"], rebuild("forest", data)  # The map may be its first entry.
    for ruleset in forest.rulesets.values():
        if written[ruleset.id].get("map") == map_id:
            return replace(ruleset, drawn=drawn)
    return replace(forest.standard, drawn=drawn, story=None, countdown=())


def _reach(ruleset: Ruleset, drawn: DrawnMap) -> Reach:
    grid = Grid(drawn.width, drawn.height)
    rooms = set(range(drawn.width * drawn.height))
    most = _MOST_ROOMS_WALKED // len(rooms)
    if not 0 < len(drawn.spawns) <= most:
        return Reach([_TOO_MANY_SPAWNS.fill(most=most) if drawn.spawns else _NO_SPAWN])
    reached: set[int] = set()
    stranded: set[int] = set()
    for spawn in drawn.spawns:
        walk = _furthest_walk(ruleset, drawn, spawn)
        reached |= walk.rooms
        stranded |= walk.rooms - walk.flood(drawn.places[CENTER], backward=True)
    unreachable = rooms - reached - set(drawn.closed)
    return Reach(
        [],
        [grid.position(room) for room in sorted(unreachable)],
        [grid.position(room) for room in sorted(stranded)],
    )


def _furthest_walk(ruleset: Ruleset, drawn: DrawnMap, spawn: int) -> Walk:
    walk, story = Walk(ruleset, spawn), ruleset.story
    # A place that was painted over is the content check's to report.
    if story and all(at in drawn.places for g in story.goals for at in (g.at, *g.visits) if at):
        walk.pursue(story, {goal.id for goal in story.goals})
    walk.seals.update(event.opens for event in ruleset.countdown)
    walk.spread()
    return walk

"""Where the story and the countdown send a bot."""

from typing import Final

from turnwright.forest.rules.features import Goal
from turnwright.forest.rules.goals import next_place
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.quarry import killed
from turnwright.forest.rules.view import View

_DETOUR: Final = 3  # rooms, for supplies


def rivals_vigil(view: View) -> int:
    """Where someone else is about to finish a goal."""
    story = view.ruleset.story
    if story is not None and view.bulletin.vigils:
        for goal in story.goals:
            if goal.at and goal.id in view.bulletin.vigils and goal.id not in view.vigils:
                return view.bulletin.places[goal.at]
    return NOWHERE


def errand(view: View) -> int:
    """The next place of a goal whose items and kills it has, or supplies that fall close by."""
    goal, bulletin = view.goal, view.bulletin
    if goal is not None and _is_ready(view, goal):
        place = next_place(goal, view.visits)
        if place:
            return bulletin.places[place]
    for event in view.ruleset.countdown if bulletin.drops else ():
        if abs(view.notices.round - event.round) <= _DETOUR and event.id in bulletin.drops:
            room = bulletin.drops[event.id]
            fetched = view.notices.round >= event.round and room in view.known.searched
            if not fetched and view.known.grid.distance(view.room, room) <= _DETOUR:
                return room
    return NOWHERE


def is_biding(view: View) -> bool:
    """Whether all that its next goal lacks is time."""
    goal = view.goal
    return goal is not None and view.notices.round < goal.round and _is_ready(view, goal)


def _is_ready(view: View, goal: Goal) -> bool:
    for item, count in goal.has.items():
        if view.bag.get(item, 0) < count:
            return False
    return not goal.kills or all(killed(view, who) >= count for who, count in goal.kills.items())

"""A seat's way through the story, as plain JSON data."""

from typing import Any, Final

from turnwright.core.text import Text
from turnwright.forest.rules.features import ANY_HUMAN, ANY_WANDERER, ANYONE, Goal, Story
from turnwright.forest.rules.goals import answers_to
from turnwright.forest.rules.quarry import killed, wanderer_of
from turnwright.forest.rules.view import View

_QUARRY: Final = {
    ANYONE: Text("Anyone", "任何对手"),
    ANY_HUMAN: Text("Humans", "人类"),
    ANY_WANDERER: Text("Wanderers", "游荡者"),
}


def story_to_data(view: View, story: Story) -> dict[str, Any]:
    return {
        "name": words(story.name),
        "text": words(story.text),
        "next": None if view.goal is None else view.goal.id,
        "goals": [_goal(view, goal) for goal in story.goals],
        "endings": [
            {"id": e.id, "name": words(e.name), "text": words(e.text), "goals": list(e.goals)}
            for e in story.endings
        ],
    }


def words(text: Text) -> dict[str, str]:
    return {"en": text.en, "zh": text.zh}


def _goal(view: View, goal: Goal) -> dict[str, Any]:
    return {
        "id": goal.id,
        "text": words(goal.text),
        "reached": goal.id in view.reached,
        "after": list(goal.after),
        "has": goal.has.copy(),
        "at": _where(view, goal.at) if goal.at else None,
        "hold": goal.hold,
        "my_turns_left": view.vigils.get(goal.id),
        "anyones_turns_left": view.bulletin.vigils.get(goal.id),
        "kills": [_kills(view, target, count) for target, count in goal.kills.items()],
        "visits": [
            {"place": place, "at": _where(view, place), "visited": (goal.id, place) in view.visits}
            for place in goal.visits
        ],
        "round": goal.round or None,
    }


def _where(view: View, place: str) -> list[int]:
    return list(view.known.grid.position(view.bulletin.places[place]))


def _kills(view: View, target: str, count: int) -> dict[str, Any]:
    named = [wanderer for wanderer in view.ruleset.wanderers if wanderer.id == target]
    others = [who for who in view.notices.alive if who != view.me.id]
    return {
        "target": target,
        "name": words(named[0].name if named else _QUARRY[target]),
        "icon": named[0].icon if named else "",
        "count": count,
        "done": min(count, killed(view, target)),
        "alive": len([who for who in others if answers_to(target, wanderer_of(view, who))]),
    }

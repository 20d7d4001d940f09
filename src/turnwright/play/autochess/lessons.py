"""The run page's private route, which gives the fight that a first run begins with."""

from dataclasses import dataclass
from typing import Any

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.lesson import SEED, Lesson, alone, find_lesson
from turnwright.packs.content import rebuild
from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.autochess.teams import team_of
from turnwright.play.host import Host
from turnwright.play.routing import Routes


@dataclass(frozen=True)
class LessonView:
    """`setup` is null if the content has no such fight. `place` is that of the active to raise."""

    setup: BattleSetup | None
    place: int = 0


def search_for_lesson(data: dict[str, Any]) -> Lesson | None:
    return find_lesson(rebuild("autochess", data))


route = Routes("autochess")


@route("GET /internal/autochess/lesson", long=True)
def read_lesson(host: Host) -> LessonView:
    content, last = host.content(), host.found_lesson
    if last is None or last[0] is not content.autochess:
        found = host.elsewhere(search_for_lesson, content.data_of("autochess"))
        host.found_lesson = last = content.autochess, found
    if (lesson := last[1]) is None:
        return LessonView(None)
    left, right = team_of(alone(lesson.pupil), LEFT), team_of(alone(lesson.rival), RIGHT)
    return LessonView(BattleSetup(left=left, right=right, seed=SEED), lesson.place)

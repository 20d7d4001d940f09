"""Checks a whole ruleset: each spawn reaches what it needs, and each ending can be earned."""

from turnwright.core.text import Text
from turnwright.forest.rules.features import CENTER, DrawnMap
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath
from turnwright.packs.forest import checks
from turnwright.packs.forest.walk import Walk
from turnwright.packs.wording import quoted

_FEW_SPAWNS = Text(
    "{humans} humans need {humans} spawns, and the map has {count}",
    "{humans} 个人需要 {humans} 个出生点，地图上只有 {count} 个",
)
_SPAWN_ON_GOAL = Text("the spawn at {at} is also a place or a lair", "出生点 {at} 同时是地点或巢穴")
_SOLID_CENTER = Text("the map's center cannot be entered", "地图的中心无法进入")
_CUT_OFF = Text("from the spawn at {at}, the center cannot be reached", "从出生点 {at} 到不了中心")
_POCKET = Text("there is no way back from {at} to the center", "从 {at} 无法回到中心")
_UNFINISHABLE = Text(
    "the ending {ending} cannot be earned{start}: the goal {goal} {why}",
    "{start}无法达成结局 {ending}：目标 {goal} {why}",
)
_FROM = Text(" from the spawn at {at}", "从出生点 {at} 出发")
_UNEARNED = Text(
    "the countdown alone would hand the ending {ending} to whoever moves next",
    "仅靠倒计时，结局 {ending} 就会落到下一个行动的人手里",
)
_UNEARNED_FIX = Text(
    "Give the ending a goal that opens no seal", "请给这个结局加一个不解封印的目标"
)


def check_playable(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    faults = len(checker.faults)
    check_story_names(checker, path, ruleset)
    drawn = ruleset.drawn
    if drawn is not None:
        _check_spawns(checker, (*path, "map"), ruleset, drawn)
    if len(checker.faults) > faults:
        return
    if drawn is None:
        _check_endings(checker, path, Walk(ruleset, None), Text("", ""))
        return
    for spawn in drawn.spawns:
        walk, at = Walk(ruleset, spawn), _at(drawn, spawn)
        _check_endings(checker, path, walk, _FROM.fill(at=at))
        if len(checker.faults) == faults:
            _check_center(checker, (*path, "map"), walk, drawn, at)
        if len(checker.faults) > faults:
            return  # the other spawns would mostly repeat it


def _at(drawn: DrawnMap, room: int) -> str:
    return str(list(Grid(drawn.width, drawn.height).position(room)))


def check_story_names(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    drawn, story = ruleset.drawn, ruleset.story
    places = [CENTER] if drawn is None else list(drawn.places)
    seals = [] if drawn is None else sorted({door.seal for door in drawn.doors if door.seal})
    for goal in story.goals if story else ():
        if goal.at:
            checks.check_id(checker, (*path, "story"), checks.PLACE, goal.at, places)
        if goal.opens:
            checks.check_id(checker, (*path, "story"), checks.SEAL, goal.opens, seals)
    for index, event in enumerate(ruleset.countdown):
        if event.opens:
            where = (*path, "countdown", index, "opens")
            checks.check_id(checker, where, checks.SEAL, event.opens, seals)


def _check_spawns(checker: Checker, path: KeyPath, ruleset: Ruleset, drawn: DrawnMap) -> None:
    if len(drawn.spawns) < ruleset.match.humans:
        checker.fault(path, _FEW_SPAWNS.fill(humans=ruleset.match.humans, count=len(drawn.spawns)))
    if drawn.places[CENTER] in drawn.closed:
        checker.fault(path, _SOLID_CENTER)
    for spawn in drawn.spawns:
        if spawn in drawn.lairs or (ruleset.story and spawn in drawn.places.values()):
            checker.fault(path, _SPAWN_ON_GOAL.fill(at=_at(drawn, spawn)))


def _check_endings(checker: Checker, path: KeyPath, walk: Walk, start: Text) -> None:
    story = walk.ruleset.story
    if story is None:
        return
    # A goal that opens a seal counts for everyone once that seal is open.
    timed = {event.opens for event in walk.ruleset.countdown if event.opens}
    free = {goal.id for goal in story.goals if goal.opens in timed}
    for ending in story.endings:
        if free.issuperset(ending.goals):
            checker.fault((*path, "story"), _UNEARNED.fill(ending=quoted(ending.id)), _UNEARNED_FIX)
        stuck = walk.again().pursue(story, set(ending.goals))
        if stuck is not None:
            goal, why = stuck
            names = {"ending": quoted(ending.id), "goal": quoted(goal.id)}
            checker.fault((*path, "story"), _UNFINISHABLE.fill(start=start, why=why, **names))


def _check_center(checker: Checker, path: KeyPath, walk: Walk, drawn: DrawnMap, at: str) -> None:
    """Everyone must be able to get there in the end, from wherever they have strayed."""
    story = walk.ruleset.story
    if story is not None:
        walk.pursue(story, {goal.id for goal in story.goals})
    walk.seals.update(event.opens for event in walk.ruleset.countdown)
    walk.spread()
    if drawn.places[CENTER] not in walk.rooms:
        checker.fault(path, _CUT_OFF.fill(at=at))
    elif stranded := walk.rooms - walk.flood(drawn.places[CENTER], backward=True):
        checker.fault(path, _POCKET.fill(at=_at(drawn, min(stranded))))

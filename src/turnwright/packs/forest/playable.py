"""Checks a whole ruleset: each spawn reaches what it needs, and each ending can be earned."""

from turnwright.core.text import Text
from turnwright.forest.rules.features import CENTER, KINDS_OF_QUARRY, DrawnMap
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import Fault, KeyPath, did_you_mean
from turnwright.packs.forest import checks
from turnwright.packs.forest.prospects import HopefulWalk
from turnwright.packs.forest.walk import Walk
from turnwright.packs.remembering import ByEquality
from turnwright.packs.wording import quoted

_FEW_SPAWNS = Text(
    "{humans} {human needs|humans need} {humans} {spawn|spawns}, and the map has {count}",
    "{humans} 个人需要 {humans} 个出生点，地图上只有 {count} 个",
)
_FEW_SPAWNS_FIX = Text("Add spawns, or lower `match.humans`", "请增加出生点，或调低 `match.humans`")
_SPAWN_ON_GOAL = Text("the spawn at {at} is also a place or a lair", "出生点 {at} 同时是地点或巢穴")
_SOLID_CENTER = Text("the map's center cannot be entered", "地图的中心无法进入")
_CUT_OFF = Text("from the spawn at {at}, the center cannot be reached", "从出生点 {at} 到不了中心")
_POCKET = Text("there is no way back from {at} to the center", "从 {at} 无法回到中心")
_UNFINISHABLE = Text(
    "the ending {ending} cannot be earned: the goal {goal} {why}",
    "无法达成结局 {ending}：目标 {goal} {why}",
)
_UNFINISHABLE_FIX = Text(
    "Supply what it needs, such as loot on the map or in `match.loot`, or play with no story: "
    "set `story` to `none`",
    "请补上所需的东西（例如在地图上或 `match.loot` 里放物资），"
    "或者不要剧情：把 `story` 设为 `none`",
)
_NO_PLACE_FIX = Text(
    "The story needs it: give a room that `place`, or list it in a maze's `match.places`, or set "
    "`story` to `none`",
    "剧情需要它：请给某个房间写上这个 `place`，或列入迷宫的 `match.places`，"
    "或把 `story` 设为 `none`",
)
_UNEARNED = Text(
    "the countdown alone would hand the ending {ending} to whoever moves next",
    "仅靠倒计时，结局 {ending} 就会落到下一个行动的人手里",
)
_UNEARNED_FIX = Text(
    "Give the ending a goal that opens no seal", "请给这个结局加一个不解封印的目标"
)


def check_playable(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    for fault in _faults_of(ruleset):
        checker.fault((*path, *fault.path), fault.cause, fault.fix)


@ByEquality
def _faults_of(ruleset: Ruleset) -> list[Fault]:
    checker = Checker(Document({}))
    _check_whole(checker, (), ruleset)
    return checker.faults


def _check_whole(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    faults = len(checker.faults)
    check_story_names(checker, path, ruleset)
    drawn = ruleset.drawn
    for index, wanderer in enumerate(ruleset.wanderers):
        if haunt := wanderer.temper.haunts:
            where = (*path, "wanderers", index, "temper", "haunts")
            checks.check_id(checker, where, checks.PLACE, haunt, _places(ruleset))
    if drawn is not None:
        _check_spawns(checker, (*path, "map"), ruleset, drawn)
    if len(checker.faults) > faults:
        return
    _check_endings(checker, path, ruleset)
    if drawn is None:
        return
    for spawn in drawn.spawns:
        if len(checker.faults) > faults:
            return  # the other spawns would mostly repeat it
        _check_center(checker, (*path, "map"), Walk(ruleset, spawn), drawn, _at(drawn, spawn))


def _at(drawn: DrawnMap, room: int) -> str:
    return str(list(Grid(drawn.width, drawn.height).position(room)))


def _places(ruleset: Ruleset) -> list[str]:
    return [CENTER, *ruleset.match.places] if ruleset.drawn is None else list(ruleset.drawn.places)


def check_story_names(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    drawn, story = ruleset.drawn, ruleset.story
    places = _places(ruleset)
    seals = [] if drawn is None else sorted({door.seal for door in drawn.doors if door.seal})
    quarry = [*(wanderer.id for wanderer in ruleset.wanderers if wanderer.id), *KINDS_OF_QUARRY]
    for goal in story.goals if story else ():
        for place in dict.fromkeys([goal.at, *goal.visits]):
            if place and place not in places:
                fix = did_you_mean(place, places) or _NO_PLACE_FIX
                checker.fault((*path, "story"), checks.PLACE.fill(id=quoted(place)), fix)
        for target in goal.kills:
            checks.check_id(checker, (*path, "story"), checks.QUARRY, target, quarry)
        if goal.opens:
            checks.check_id(checker, (*path, "story"), checks.SEAL, goal.opens, seals)
    for index, event in enumerate(ruleset.countdown):
        if event.opens:
            where = (*path, "countdown", index, "opens")
            checks.check_id(checker, where, checks.SEAL, event.opens, seals)
        written = [
            step for effect in event.effects if not effect.shorthand for step in effect.steps
        ]
        for seal in [step.what for step in written if step.do == "open"]:
            checks.check_id(
                checker, (*path, "countdown", index, "effects"), checks.SEAL, seal, seals
            )


def _check_spawns(checker: Checker, path: KeyPath, ruleset: Ruleset, drawn: DrawnMap) -> None:
    if len(drawn.spawns) < ruleset.match.humans:
        cause = _FEW_SPAWNS.fill(humans=ruleset.match.humans, count=len(drawn.spawns))
        checker.fault(path, cause, _FEW_SPAWNS_FIX)
    if drawn.places[CENTER] in drawn.closed:
        checker.fault(path, _SOLID_CENTER)
    for spawn in drawn.spawns:
        if spawn in drawn.lairs or (ruleset.story and spawn in drawn.places.values()):
            checker.fault(path, _SPAWN_ON_GOAL.fill(at=_at(drawn, spawn)))


def _check_endings(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    """Refuses only what no luck could bring about. What is merely unsure is a warning."""
    story = ruleset.story
    if story is None:
        return
    # A goal that opens a seal counts for everyone once that seal is open.
    timed = {event.opens for event in ruleset.countdown if event.opens}
    free = {goal.id for goal in story.goals if goal.opens in timed}
    for ending in story.endings:
        if free.issuperset(ending.goals):
            checker.fault((*path, "story"), _UNEARNED.fill(ending=quoted(ending.id)), _UNEARNED_FIX)
        stuck = HopefulWalk(ruleset).pursue(story, set(ending.goals))
        if stuck is not None:
            goal, why = stuck
            names = {"ending": quoted(ending.id), "goal": quoted(goal.id)}
            checker.fault((*path, "story"), _UNFINISHABLE.fill(why=why, **names), _UNFINISHABLE_FIX)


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

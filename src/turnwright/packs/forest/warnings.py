"""What loads and plays, but may not do what its designer meant."""

from collections.abc import Iterator

from turnwright.core.text import Text
from turnwright.forest.rules.features import Ending, Story
from turnwright.forest.rules.ruleset import PLAIN_WANDERER, ForestContent, Ruleset
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import Fault, KeyPath
from turnwright.packs.forest.walk import Walk, with_forerunners
from turnwright.packs.remembering import ByEquality
from turnwright.packs.wording import quoted

_UNPROVEN = Text(
    "the ending {ending} rests on luck or on others: counting only what is sure, "
    "the goal {goal} {why}",
    "结局 {ending} 要靠运气或别人：只算必定有的东西，目标 {goal} {why}",
)
_UNPROVEN_FIX = Text(
    "If that is not meant, put what it needs where each human is sure to reach it",
    "如果并非有意，请把所需的东西放在每个人都一定到得了的地方",
)
_BY_WAITING = Text(
    "the ending {ending} needs only waiting, so it goes to the first seat still alive",
    "结局 {ending} 只需等待，因此会落到座位最靠前的幸存者手里",
)
_BY_WAITING_FIX = Text(
    "Have one of its goals also ask for `at`, `has`, `kills` or `visits`",
    "请让它的某个目标再要求 `at`、`has`、`kills` 或 `visits`",
)
_IDLE_TEMPER = Text("only the bot `wanderer` follows a temper", "只有机器人 `wanderer` 会遵循性情")
_IDLE_TEMPER_FIX = Text("Leave out `bot` or `temper`", "请去掉 `bot` 或 `temper`")
_BLIND = Text(
    "without `sight`, the ruleset has no {sign} to sense", "规则集没有 `sight`，无从察觉 {sign}"
)


def find_warnings(content: ForestContent, source: Document) -> tuple[Fault, ...]:
    checker = Checker(source)
    for ruleset in content.rulesets.values():
        path = ("rulesets", ruleset.id)
        if "wanderers" in source.data["rulesets"][ruleset.id]:  # or else its base is warned
            _check_tempers(checker, (*path, "wanderers"), ruleset)
        for cause, fix in _story_doubts(ruleset):
            checker.fault((*path, "story"), cause, fix)
    return tuple(checker.faults)


@ByEquality
def _story_doubts(ruleset: Ruleset) -> list[tuple[Text, Text]]:
    if (story := ruleset.story) is None:
        return []
    return [doubt for ending in story.endings for doubt in _doubts(ruleset, story, ending)]


def _doubts(ruleset: Ruleset, story: Story, ending: Ending) -> Iterator[tuple[Text, Text]]:
    needed = with_forerunners(story, set(ending.goals))
    goals = [goal for goal in story.goals if goal.id in needed]
    if not any(goal.at or goal.has or goal.kills or goal.visits for goal in goals):
        yield _BY_WAITING.fill(ending=quoted(ending.id)), _BY_WAITING_FIX
    for spawn in ruleset.drawn.spawns if ruleset.drawn else [None]:
        stuck = Walk(ruleset, spawn).pursue(story, needed)
        if stuck is not None:
            names = {"ending": quoted(ending.id), "goal": quoted(stuck[0].id)}
            yield _UNPROVEN.fill(why=stuck[1], **names), _UNPROVEN_FIX
            return


def _check_tempers(checker: Checker, path: KeyPath, ruleset: Ruleset) -> None:
    for index, wanderer in enumerate(ruleset.wanderers):
        temper, where = wanderer.temper, (*path, index, "temper")
        if wanderer.bot != PLAIN_WANDERER.bot and temper != PLAIN_WANDERER.temper:
            checker.fault(where, _IDLE_TEMPER, _IDLE_TEMPER_FIX)
        for sign in ("tracks", "blood"):
            if ruleset.sight is None and sign in temper.seeks + temper.avoids:
                checker.fault(where, _BLIND.fill(sign=quoted(sign)))

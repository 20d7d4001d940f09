"""Finds the verbs that have nothing to work on."""

from dataclasses import dataclass

from turnwright.autochess.battle import scopes
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.verbs import (
    buffs,
    editing,
    health,
    motion,
    setting_off,
    turns,
    values,
)
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.facts import NONE, Asker, span_of
from turnwright.packs.autochess.warnings.firing import Scene
from turnwright.packs.autochess.warnings.flaw import Flaw
from turnwright.packs.autochess.warnings.survey import Survey, can_change

_ON_ITSELF = (
    Text("a piece cannot `{verb}` itself", "棋子不能对自己使用 `{verb}`"),
    Text("Aim it at another piece", "请让它以别的棋子为目标"),
)
_NEEDS_LIFE = (
    Text("`{verb}` needs a living holder", "`{verb}` 需要持有者还活着"),
    Text("Use another verb, or another moment in `when`", "请换一个动词，或换一个 `when` 时机"),
)
_ADJACENT = (
    Text(
        "its target is never more than 1 cell away, where `{verb}` has nothing to do",
        "它的目标最多只有 1 格远，`{verb}` 无事可做",
    ),
    Text("Let it aim 2 or more cells away", "请让它能选中 2 格或更远的目标"),
)
_NO_QUEUE = (
    Text(
        "between rounds there are no actions for `{verb}` to change",
        "两轮之间没有可供 `{verb}` 改变的行动",
    ),
    Text("Use `when: round_start`", "请改用 `when: round_start`"),
)
_NO_REVIVAL = (
    Text("a felled piece cannot be healed", "已经倒下的棋子不能被治疗"),
    Text(
        "Heal or shield it sooner, as with `when: before_damage`",
        "请提前治疗或加盾，例如 `when: before_damage`",
    ),
)
_NONE_IN_FAMILY = (
    Text("it names no behavior that `{verb}` works on", "它指定的范围里没有 `{verb}` 能作用的行为"),
    Text("Name other behaviors, or add one that fits", "请改为指定别的行为，或加上一个符合的行为"),
)
_NO_SUCH_TERM = (
    Text(
        "no behavior in its `scope` has the term in `field`",
        "`scope` 里的行为都没有 `field` 这个词条",
    ),
    Text("Name another `field` or `scope`", "请换一个 `field` 或 `scope`"),
)


@dataclass(frozen=True)
class Deed:
    """One step's verb. The scene's target is the piece that it is done to."""

    asker: Asker
    recipe: Recipe
    scene: Scene
    verb: Verb


def verb_flaw(deed: Deed) -> Flaw | None:
    """It `stops` if it is one of the verb's obstacles."""
    verb, scene = deed.verb, deed.scene
    stops = verb.can_be_stopped
    if scene.aims_at_itself and isinstance(
        verb, motion.Push | motion.Pull | motion.Leap | motion.Swap
    ):
        words, stops = _ON_ITSELF, not scene.may_be_dead
    elif scene.is_dead and isinstance(verb, motion.Leap | motion.Swap):
        words = _NEEDS_LIFE
    elif scene.is_dead and isinstance(verb, editing.Copy) and not verb.teaches:
        words, stops = _NEEDS_LIFE, False
    elif isinstance(verb, motion.Pull | motion.Leap) and span_of(scene.target, "distance")[1] < 2:
        words = _ADJACENT
    elif isinstance(verb, turns.QueueVerb) and scene.moment.between_rounds:
        words = _NO_QUEUE
    elif isinstance(verb, health.Heal) and scene.target.get("hp_percent") == NONE:
        words = _NO_REVIVAL
    elif _family_lacks(deed):
        words = _NONE_IN_FAMILY
    elif _scope_lacks(deed):
        words = _NO_SUCH_TERM
    else:
        return None
    return Flaw((), words[0].fill(verb=verb.name), words[1], stops)


def _family_lacks(deed: Deed) -> bool:
    verb = deed.verb
    return deed.asker.survey.ask(lambda survey: _names_nothing(verb, survey))


def _names_nothing(verb: Verb, survey: Survey) -> bool:
    members = survey.catalog.family
    if isinstance(verb, buffs.Cleanse) and verb.family:
        return not any(recipe.is_buff for recipe in members(verb.family))
    if isinstance(verb, setting_off.Trigger):
        return not any(map(verb.sets_off, survey.recipes))
    if isinstance(verb, editing.EntryVerb) and verb.choice.family:
        kind = "passive" if verb.choice.passives else "active"
        return not any(recipe.kind == kind for recipe in members(verb.choice.family))
    return False


def _scope_lacks(deed: Deed) -> bool:
    verb = deed.verb
    if not isinstance(verb, values.Modify) or verb.scope == scopes.PIECE:
        return False
    return not deed.asker.survey.ask(lambda s: any(can_change(verb, each) for each in s.recipes))

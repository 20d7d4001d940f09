"""What a holder's own lists keep it from doing. Cards and allies are not foreseen."""

from turnwright.autochess.battle.board import CELLS, WIDTH
from turnwright.autochess.battle.catalog import SUMMON_TIER, Entry, Level, PieceDef, Relic
from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.sides import ENEMIES, SELF
from turnwright.autochess.battle.triggers import ACTION, FIRST_ACTION
from turnwright.autochess.battle.verbs import editing, motion, turns
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.groups import Group
from turnwright.autochess.battle.verbs.summoning import Summon
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.autochess.run.reach import unreachable
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.facts import NONE, SOME, Facts
from turnwright.packs.autochess.warnings.survey import Survey, any_unknown, number, verbs_of
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath

# With this range, a piece covers a cell of the enemy's half from anywhere in its own.
_FAR = WIDTH // 2

Holder = PieceDef | Relic | Level

_OWN_WALK = Text(
    "End `actives` with a recipe that has `target: self` and `steps: [{move: toward}]`",
    "请在 `actives` 末尾加一个配方，写上 `target: self` 和 `steps: [{move: toward}]`",
)


def holder_facts(survey: Survey, holder: Holder) -> Facts:
    if not isinstance(holder, PieceDef):
        return (
            {"summoned": NONE, "relics": SOME} if isinstance(holder, Relic) else {"summoned": NONE}
        )
    if not survey.may_be_summoned(holder):
        return {} if survey.has_unknown else {"summoned": NONE}
    return {} if survey.may_join_a_team(holder) else {"summoned": SOME}


def lent_to(survey: Survey, holder: Holder) -> tuple[Entry, ...]:
    """All that a piece's own traits may lend it."""
    traits = holder.traits if isinstance(holder, PieceDef) else ()
    levels = [level for trait in traits for level in survey.catalog.traits[trait].levels]
    return tuple(entry for level in levels for entry in level.actives + level.passives)


def verbs_near(survey: Survey, holder: Holder, entries: tuple[Entry, ...]) -> list[Verb]:
    """Those of the entries, and those that summon the holder, which may set its numbers."""
    verbs = verbs_of(survey.with_placed(entry.recipe for entry in entries))
    if isinstance(holder, PieceDef):
        verbs += [verb for verb in survey.summons if verb.choice.may_name(holder)]
    return verbs


def check_order(
    checker: Checker, path: KeyPath, actives: tuple[Entry, ...], verbs: list[Verb]
) -> set[int]:
    """Gives the places of the actives that are never reached."""
    edits = any(isinstance(v, editing.EntryVerb) or _changes(v, "range") for v in verbs)
    if edits or any(isinstance(v, Summon) and v.without for v in verbs) or any_unknown(verbs):
        return set()
    buried = set()
    for index, above in unreachable(actives).items():
        recipe, first = actives[index].recipe, actives[above].recipe
        # A Buff can be cleansed, and twins may ask where in the list they stand.
        if first.is_buff or first.conditions or first.target.where:
            continue
        buried.add(index)
        cause = Text(
            "`{id}` is never reached in this order: when it is usable, so is `{first}` above it",
            "按这个顺序永远轮不到 `{id}`：它可用时，排在前面的 `{first}` 也总是可用",
        )
        fix = Text(
            "Move it up, remove it, or give `{first}` a `cooldown` or a shorter `range`",
            "请把它往前移或删掉，或给 `{first}` 加上 `cooldown`、缩短 `range`",
        )
        at = (*path, "actives", index)
        checker.fault(at, cause.fill(id=recipe.id, first=first.id), fix.fill(first=first.id))
    return buried


def check_piece(checker: Checker, survey: Survey, piece: PieceDef, live: tuple[Entry, ...]) -> None:
    """`live` has the entries that can fire."""
    lent = lent_to(survey, piece)
    verbs = verbs_near(survey, piece, live + lent)
    if any_unknown(verbs):
        return
    key = "actives"
    if not (piece.actives or piece.passives or lent) and piece.tier != SUMMON_TIER:
        cause = Text("`{id}` has no behaviors, so it only stands", "`{id}` 没有任何行为，只会站着")
        fix = Text("Give it `actives: [claw, approach]`", "可以给它 `actives: [claw, approach]`")
        if not {"claw", "approach"} <= survey.catalog.recipes.keys():
            fix = Text("List its recipes under `actives`", "请在 `actives` 里列出它的配方")
    elif _never_acts(piece, live, verbs) and _never_acts(piece, live + lent, verbs):
        key = "action_points"
        cause = Text(
            "`{id}` has no actions of its own in which to use its behaviors",
            "`{id}` 自己没有任何行动，用不出它的行为",
        )
        fix = Text("Raise `action_points`", "请调高 `action_points`")
    elif _never_closes_in(live, verbs) and _never_closes_in(live + lent, verbs):
        cause = Text(
            "`{id}` never walks toward the enemy, so it reaches only one that is close already",
            "`{id}` 从不走向敌人，只能打到本来就在近处的敌人",
        )
        fix = Text("Add `approach` at the end of `actives`", "请在 `actives` 末尾加上 `approach`")
        if "approach" not in survey.catalog.recipes:
            fix = _OWN_WALK
    else:
        return
    checker.fault(("pieces", piece.id, key), cause.fill(id=piece.id), fix)


def _changes(verb: Verb, *fields: str) -> bool:
    if isinstance(verb, Summon):
        return any(field in verb.numbers for field in fields)
    return isinstance(verb, Modify) and verb.rule.field in fields


def _never_acts(piece: PieceDef, live: tuple[Entry, ...], verbs: list[Verb]) -> bool:
    if piece.action_points + piece.combo > 0:
        return False
    recipes = [entry.recipe for entry in live]
    waiting = [r for r in recipes if r.in_active_list or not r.triggers & ~(ACTION | FIRST_ACTION)]
    gains = any(
        isinstance(v, turns.Grant | turns.Steal) or _changes(v, "action_points", "combo")
        for v in verbs
    )
    return any(recipe.steps for recipe in waiting) and not (gains and len(waiting) < len(recipes))


def _never_closes_in(live: tuple[Entry, ...], verbs: list[Verb]) -> bool:
    for verb in verbs:
        walks = isinstance(verb, motion.Move) and verb.toward
        jumps = isinstance(verb, motion.Leap | motion.Swap)
        learns = isinstance(verb, editing.Copy | editing.Insert | editing.Replace)
        if walks or jumps or learns or _changes(verb, "range"):
            return False
    fights = any(entry.recipe.in_active_list and _reach(entry) for entry in live)
    return fights and max(map(_reach, live)) < _FAR


def _reach(entry: Entry) -> int:
    """The farthest enemy that it can touch; 0 if it is not for enemies."""
    rule = entry.recipe.target
    aim = 0 if rule.side == SELF else number(entry.values, rule.range_slot, CELLS) or 0
    return max(aim if rule.side & ENEMIES else 0, _splash(entry, entry.recipe.steps, aim))


def _splash(entry: Entry, steps: tuple[Step, ...], aim: int) -> int:
    reaches = [0]
    for step in steps:
        reach = 0 if step.at_self else aim
        if step.crowd is not None:
            reach += number(entry.values, step.crowd.within_slot, CELLS) or 0
            reaches.append(reach if step.crowd.side & ENEMIES else 0)
        if isinstance(step.verb, Group):
            reaches.append(_splash(entry, step.verb.steps, reach))
    return max(reaches)

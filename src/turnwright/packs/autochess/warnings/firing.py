"""Follows a recipe from one moment to its targets, as `battle/execution.py` does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.recipe import Recipe
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings import facts as known
from turnwright.packs.autochess.warnings.facts import Asker, Facts, Impossible, joined, only
from turnwright.packs.autochess.warnings.flaw import Flaw, idle_term
from turnwright.packs.autochess.warnings.moments import (
    MAY_BE_POSTHUMOUS,
    Moment,
    is_event,
    is_seen,
)
from turnwright.packs.autochess.warnings.survey import number
from turnwright.packs.faults import KeyPath

_APART: Facts = {"distance": known.SOME}
_DEAD_BY_THEN = (("died", sides.SUBJECT), ("killed", sides.OTHER))
_FALLEN_TARGET = Text(
    "its target `{side}` has always fallen by then, and it aims only at pieces that stand",
    "它的目标 `{side}` 此时总是已经倒下，而它只会选中还站着的棋子",
)
_AIM_AT_THE_FALLEN = Text(
    "To act where it fell, write `target: {{side: {side}, fallen: true}}`",
    "要在它倒下的地方生效，请写成 `target: {{side: {side}, fallen: true}}`",
)


class Stopped(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


@dataclass(frozen=True)
class Scene:
    """What is certain when the first step begins."""

    moment: Moment
    holder: Facts
    target: Facts
    aims_at_itself: bool
    is_dead: bool
    may_be_dead: bool
    target_is_dead: bool
    target_may_be_dead: bool


def unmet(at: KeyPath, reason: Impossible, stops: bool = False) -> Flaw:
    cause = Text("`{key}` can never be met, since {why}", "`{key}` 永远无法满足，因为{why}")
    fix = Text(
        "Change the condition, its terms, or the moment in `when`",
        "请修改这个条件、它的词条，或 `when` 里的时机",
    )
    return Flaw(at, cause.fill(key=at[-1], why=reason.text()), fix, stops)


def scene_at(asker: Asker, recipe: Recipe, moment: Moment, held_by: Facts) -> Scene:
    """Raises `Stopped` where the recipe cannot fire."""
    if number(asker.numbers, recipe.limit.uses_slot) == 0:
        raise Stopped(idle_term(("terms", "uses"), "uses", stops=True))
    everyone = {**moment.everyone, "dealt": known.NONE}
    subject = _subject(asker, recipe, moment, everyone) if is_event(moment) else {}
    about_itself = is_event(moment) and recipe.watch.who == sides.SELF
    with _asking("when"):
        holder = joined(held_by, everyone, known.ITSELF, moment.holder)
        holder = joined(holder, subject if about_itself else only(subject, known.SHARED))
    with _asking("if"):
        holder = asker.given(holder, recipe.conditions)
    side = recipe.target.side
    may_be_dead = moment.name == "died" and recipe.watch.who & sides.SELF != 0
    aims_at_itself = (
        side == sides.SELF
        or (side == sides.SUBJECT and about_itself)
        or (side == sides.GIVER and not recipe.is_buff)
    )
    target = holder if aims_at_itself else {**everyone, **only(holder, known.SHARED)}
    if side == sides.SUBJECT and not aims_at_itself:
        target = {**subject, **target}
    elif side == sides.OTHER and moment.name == "killed":
        target = {**target, **known.FELLED}
    if side != sides.SELF:
        target = _in_reach(asker, recipe, moment, target, may_be_dead)
    with _asking("target", "where"):
        target = asker.given(target, recipe.target.where)
    holder = target if aims_at_itself else holder
    is_dead, fallen = may_be_dead and about_itself, recipe.target.fallen
    # One that is named may be felled, and not yet dead.
    gone = side < sides.SUBJECT or (moment.name, side) in _DEAD_BY_THEN
    target_is_dead = is_dead if aims_at_itself else fallen and gone
    return Scene(
        moment, holder, target, aims_at_itself, is_dead, may_be_dead, target_is_dead, fallen
    )


def lasting(facts: Facts) -> Facts:
    """Those that nothing can undo within one action."""
    kept = only(facts, ("round", "relics", "event_amount", "summoned", "actions_taken"))
    return {**kept, **known.FELLED} if facts.get("hp_percent") == known.NONE else kept


@contextmanager
def _asking(*at: str) -> Iterator[None]:
    try:
        yield
    except Impossible as reason:
        raise Stopped(unmet(at, reason, stops=True)) from None


def _subject(asker: Asker, recipe: Recipe, moment: Moment, everyone: Facts) -> Facts:
    watch, ask = recipe.watch, asker.survey.ask
    if (watch.family or watch.tag) and not ask(lambda s: is_seen(watch, moment, s.recipes)):
        cause = Text(
            "no behavior with this `family` or `tag` ever causes `{on}`",
            "符合这个 `family` 或 `tag` 的行为都不会引起 `{on}`",
        )
        fix = Text("Watch for other behaviors, or another event", "请改为关注别的行为或事件")
        raise Stopped(Flaw(("watch",), cause.fill(on=moment.name), fix, stops=True))
    facts = joined(everyone, moment.subject, known.ITSELF if watch.who == sides.SELF else {})
    reach = number(asker.numbers, watch.within_slot)
    if not (watch.who & sides.SELF or moment.name in MAY_BE_POSTHUMOUS or recipe.in_shop):
        if reach == 0:
            term = recipe.terms[watch.within_slot]
            raise Stopped(idle_term(("watch", "within"), term, stops=True))
        facts = joined(facts, _APART)
    with _asking("watch", "where"):
        facts = joined(facts, {} if reach is None else {"distance": (0, reach)})
        return lasting(asker.given(facts, watch.where))


def _in_reach(
    asker: Asker, recipe: Recipe, moment: Moment, target: Facts, may_be_dead: bool
) -> Facts:
    side = recipe.target.side
    if recipe.target.fallen:
        with _asking("target", "fallen"):
            return joined(target, known.FELLED)
    if target.get("hp_percent") == known.NONE:
        name = sides.side_name(side)
        cause, fix = _FALLEN_TARGET.fill(side=name), _AIM_AT_THE_FALLEN.fill(side=name)
        raise Stopped(Flaw(("target",), cause, fix, stops=True))
    if recipe.in_shop:  # The bench and the offers are off the board, where no distance holds.
        return target
    group = recipe.watch.who if side == sides.SUBJECT and is_event(moment) else side
    # A dead holder's cell is free, so another may stand on it.
    apart = (
        group & (sides.SELF | sides.SUBJECT | sides.OTHER | sides.GIVER) == 0 and not may_be_dead
    )
    reach = number(asker.numbers, recipe.target.range_slot)
    if apart and reach == 0:
        raise Stopped(idle_term(("terms", "range"), "range", stops=True))
    near: Facts = {} if reach is None else {"distance": (0, reach)}
    return joined(target, known.STANDING, near, _APART if apart else {})

"""Finds the steps whose numbers come to nothing."""

from turnwright.autochess.battle.amount import Amount, Extra
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.triggers import BATTLE_START, TIMED
from turnwright.autochess.battle.verbs import (
    buffs,
    editing,
    health,
    motion,
    shop,
    summoning,
    turns,
    values,
)
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.facts import Facts, Impossible, joined, span_of
from turnwright.packs.autochess.warnings.firing import unmet
from turnwright.packs.autochess.warnings.flaw import Flaw, idle_term
from turnwright.packs.autochess.warnings.survey import number
from turnwright.packs.autochess.warnings.verbs import Deed

_NEUTRAL = {"add": 0, "subtract": 0, "times": 1, "percent": 100}


def value_flaw(deed: Deed, holder: Facts, target: Facts) -> Flaw | None:
    verb, numbers, terms = deed.verb, deed.asker.numbers, deed.recipe.terms
    slot = _extent_slot(verb)
    if number(numbers, slot) == 0:
        return idle_term((), terms[slot])
    if isinstance(verb, buffs.Buff | editing.Insert):
        for_run = verb.for_run if isinstance(verb, buffs.Buff) else verb.loan.for_run
        return None if for_run else _placed_in_vain(deed, verb.blueprint, slot)
    amount, neutral = _amount(verb)
    if amount is None:
        return None
    if amount.extra is not None:
        facts = {"self": holder, "target": target}.get(amount.extra.of, {})
        return _extra_flaw(deed, amount.extra, facts)
    if neutral is not None and numbers[amount.slot] == neutral:
        return idle_term((), terms[amount.slot], neutral)
    return None


def _extent_slot(verb: Verb) -> int:
    """The term that says how far, how many or how long."""
    if isinstance(verb, motion.Slide):
        return verb.cells_slot
    if isinstance(verb, summoning.Summon):
        return NO_SLOT if verb.count is None or verb.count.extra else verb.count.slot
    if isinstance(verb, shop.Gain | shop.Offer):
        return verb.count_slot
    if isinstance(verb, turns.Grant):
        return verb.actions_slot
    if isinstance(verb, editing.Insert | editing.Copy):
        return verb.loan.rounds_slot
    if isinstance(verb, values.Modify):
        return verb.rule.rounds_slot
    return verb.rounds_slot if isinstance(verb, buffs.Buff) else NO_SLOT


def _amount(verb: Verb) -> tuple[Amount | None, int | None]:
    """With the value at which it changes nothing."""
    if isinstance(verb, values.Modify | values.Adjust | shop.Pay | shop.Price):
        return verb.operation.amount, _NEUTRAL.get(verb.operation.name)
    return (verb.amount if isinstance(verb, health.HealthVerb) else None), 0


def _extra_flaw(deed: Deed, extra: Extra, facts: Facts) -> Flaw | None:
    asker = deed.asker
    for key, slot in (("plus", extra.plus_slot), ("percent", extra.percent_slot)):
        if number(asker.numbers, slot) == 0:
            return idle_term((key,), deed.recipe.terms[slot])
    try:
        facts = asker.given(facts, extra.conditions)
    except Impossible as reason:
        return unmet(("plus_if",), reason)
    if extra.per is not None:
        key, possible = asker.count(extra.per)
        every = max(1, number(asker.numbers, extra.every_slot) or 1)
        try:
            joined(facts, {key: possible}, {key: (every, max(every, possible[1]))})
        except Impossible as reason:
            cause = Text(
                "`per` never adds anything, since {why}", "`per` 永远加不上数值，因为{why}"
            )
            fix = Text("Count something else, or lower `every`", "请换一种计数，或调低 `every`")
            return Flaw(("per",), cause.fill(why=reason.text()), fix)
    return None


def _placed_in_vain(deed: Deed, blueprint: editing.Blueprint, rounds_slot: int) -> Flaw | None:
    ask, moment = deed.asker.survey.ask, deed.scene.moment
    placed = ask(lambda survey: survey.catalog.recipes[blueprint.recipe_id])
    own_rounds = None
    if placed.lasts_slot != NO_SLOT and placed.terms[placed.lasts_slot] not in blueprint.terms:
        own_rounds = placed.values[placed.lasts_slot]
    rounds = number(deed.asker.numbers, rounds_slot, own_rounds)
    is_timed = placed.steps and not placed.triggers & ~TIMED
    keeps_time = is_timed and not ask(lambda survey: survey.is_triggered(placed))
    in_round = span_of(deed.scene.holder, "round")[0] > 0
    if rounds == 0 or (rounds == 1 and keeps_time and moment.name == "round_end"):
        cause = Text("`{id}` ends before it can fire", "`{id}` 还没来得及发动就结束了")
        fix = Text("Make it last more `rounds`", "请用 `rounds` 让它持续更多轮")
    elif keeps_time and placed.triggers == BATTLE_START and in_round:
        cause = Text(
            "`{id}` fires only at `battle_start`, which is over by then",
            "`{id}` 只在 `battle_start` 发动，而那时已经过去了",
        )
        fix = Text("Give `{id}` another `when`", "请给 `{id}` 换一个 `when`")
    else:
        return None
    return Flaw(("behavior",), cause.fill(id=placed.id), fix.fill(id=placed.id))

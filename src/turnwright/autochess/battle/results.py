"""Granting, updating and ending result Buffs."""

from __future__ import annotations

from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.events import AttributesChanged, ResultEnded, ResultSet
from turnwright.autochess.battle.limits import MAX_VALUE
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule
from turnwright.autochess.battle.state import FOREVER, Arena, Behavior, Piece, Result
from turnwright.autochess.battle.sums import Change, Tally
from turnwright.autochess.battle.views import result_view
from turnwright.autochess.growth import Boost


def record(
    plan: Plan, rule: ResultRule, holder: Piece, locked: Behavior | None, slot: int, change: Change
) -> None:
    """Grants or updates the result that this step of this source owns on one field."""
    arena, rounds = plan.arena, plan.term_or(rule.rounds_slot, FOREVER)
    add, times, percent = change
    if rounds == 0 or (add == 0 and times == 1 and percent == 100):
        return
    plan.charge(1 + len(plan.behavior.granted))
    adds_up = rule.accumulates and add != 0
    result = _owned(plan.behavior, rule, holder, locked, rounds if adds_up else 0)
    if result is None:
        result = _grant(arena, plan.behavior, rule, holder, locked, slot)
    total = max(-MAX_VALUE, min(result.add + add, MAX_VALUE)) if adds_up else add
    result.confirmed = True
    same = result.add == total and result.times == times and result.percent == percent
    if not same or result.rounds_left != rounds:
        result.add, result.times, result.percent, result.rounds_left = total, times, percent, rounds
        if arena.events is not None:
            arena.events.append(ResultSet(result_view(result)))
        _recompute(arena, result)
    if arena.ledger is not None and (rule.for_run or arena.shop is not None):
        arena.ledger.boost(result, add)


def restore(arena: Arena, piece: Piece, boost: Boost, giver: Piece | None) -> None:
    """Makes a kept result a live one. It sleeps while the piece lacks the entry that it locked."""
    locked, slot = None, NO_SLOT
    if boost.entry is None:
        slot = ATTRIBUTES.index(boost.field)
    elif len(twins := instances_of(piece, boost.entry)) > boost.nth:
        locked = twins[boost.nth]
        slot = locked.recipe.slot_of(boost.field)
    if slot == NO_SLOT:
        return
    # Its real source will replace it or not multiply again. Otherwise it only needs a name.
    sources = [] if giver is None else instances_of(giver, boost.source)
    recipe = arena.catalog.recipes[boost.source]
    source = sources[0] if sources else Behavior(arena.next_uid(), recipe, recipe.values, piece)
    source.removed = not sources
    rule = ResultRule(boost.field, not boost.maintained, NO_SLOT, False, boost.for_run, boost.giver)
    result = _grant(arena, source, rule, piece, locked, slot)
    result.add, result.times, result.percent = boost.add, boost.times, boost.percent
    _recompute(arena, result)


def instances_of(piece: Piece, recipe: str) -> list[Behavior]:
    """The oldest first, which no reordering changes."""
    found = [entry for entry in piece.actives + piece.passives if entry.recipe.id == recipe]
    return sorted(found, key=lambda entry: entry.uid)


def _grant(
    arena: Arena,
    source: Behavior,
    rule: ResultRule,
    holder: Piece,
    locked: Behavior | None,
    slot: int,
) -> Result:
    result = Result(arena.next_uid(), source, rule, holder, locked, slot)
    source.granted += (result,)
    holder.results += (result,)
    arena.held += 1
    return result


def _owned(
    source: Behavior, rule: ResultRule, holder: Piece, locked: Behavior | None, rounds: int
) -> Result | None:
    """Unless `rounds` is 0 it must match: additions that end at different times stay apart."""
    for result in source.granted:
        same_field = result.rule is rule and result.holder is holder and result.locked is locked
        if same_field and (rounds == 0 or result.rounds_left == rounds):
            return result
    return None


def doubt_maintained(arena: Arena, source: Behavior) -> None:
    """Opens a settlement: a maintained result stays only if the settlement records it again."""
    if arena.ledger is not None:
        arena.ledger.settled(source)
    for result in source.granted:
        result.confirmed = result.rule.accumulates


def end_unconfirmed(arena: Arena, source: Behavior) -> None:
    for index in range(len(source.granted) - 1, -1, -1):
        if not source.granted[index].confirmed:
            end_result(arena, source.granted[index])


def release(arena: Arena, behavior: Behavior) -> None:
    """Ends the results that last only while `behavior` is on a living piece, or that lock it."""
    arena.charge(len(behavior.granted) + len(behavior.holder.results), behavior)
    for result in behavior.granted:
        if result.rule.needs_source:
            end_result(arena, result)
    for result in behavior.holder.results:
        if result.locked is behavior:
            end_result(arena, result)


def end_result(arena: Arena, result: Result) -> None:
    arena.held -= 1
    arena.charge(len(result.source.granted), result.source)
    result.source.granted = _without(result.source.granted, result)
    result.holder.results = _without(result.holder.results, result)
    if arena.events is not None:
        arena.events.append(ResultEnded(result_view(result)))
    _recompute(arena, result)


def _without(results: tuple[Result, ...], ended: Result) -> tuple[Result, ...]:
    if len(results) == 1 and results[0] is ended:
        return ()
    return tuple([kept for kept in results if kept is not ended])


def recompute_term(behavior: Behavior, slot: int) -> None:
    values = list(behavior.values)
    values[slot] = _total(behavior.base[slot], behavior.holder, behavior, slot)
    behavior.values = tuple(values)


def end_outdated(arena: Arena, source: Behavior, holder: Piece) -> None:
    """Between battles, ends what `source` is about to replace, but was not restored as its own.

    A consumable, a benched giver or the holder's place in the shop leaves a result so.
    """
    if arena.shop is None or arena.ledger is None:
        return
    for result in holder.results:
        giver, kept = result.rule.giver, result.source
        is_alike = kept.removed and kept.recipe is source.recipe and not result.rule.accumulates
        if is_alike and giver is not None and arena.ledger.is_giver(source, giver):
            end_result(arena, result)


def additions_without(source: Behavior, holder: Piece, locked: Behavior | None, slot: int) -> int:
    """A field before its multipliers, less what `source` is about to replace."""
    piece = holder.definition
    bases: list[int] = [holder.base_max_hp, piece.speed, piece.action_points, piece.combo]
    total = bases[slot] if locked is None else locked.base[slot]
    for result in holder.results:
        replaced = result.source is source and not result.confirmed
        if result.locked is locked and result.slot == slot and not replaced:
            total += result.add
    return total


def _total(base: int, holder: Piece, locked: Behavior | None, slot: int) -> int:
    tally = Tally(base, False)
    tally.take_results(holder, locked, slot)
    return tally.total()


def _recompute(arena: Arena, result: Result) -> None:
    piece = result.holder
    if result.locked is not None:
        arena.charge(EVENT + len(piece.results) + len(result.locked.base), result.source)
        recompute_term(result.locked, result.slot)
        return
    arena.charge(2 * EVENT + 4 * len(piece.results), result.source)
    # The slots are the places in `ATTRIBUTES`.
    max_hp = max(1, _total(piece.base_max_hp, piece, None, 0))
    if piece.hp > 0:
        piece.hp = min(piece.hp + max(0, max_hp - piece.max_hp), max_hp)
    piece.max_hp = max_hp
    piece.speed = _total(piece.definition.speed, piece, None, 1)
    piece.action_points = _total(piece.definition.action_points, piece, None, 2)
    piece.combo = _total(piece.definition.combo, piece, None, 3)
    if arena.events is not None:
        arena.events.append(
            AttributesChanged(
                piece.id, piece.hp, piece.max_hp, piece.speed, piece.action_points, piece.combo
            )
        )

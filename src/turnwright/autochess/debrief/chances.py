"""Asks the rules, on forks, why an entry that has not yet fired missed each of its chances."""

from collections.abc import Iterator

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.listeners import gather
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.preview import skip_of
from turnwright.autochess.battle.rounds import passive_phase
from turnwright.autochess.battle.state import Arena, Behavior
from turnwright.autochess.battle.triggers import KILLED, WINDOW
from turnwright.autochess.debrief.account import Account
from turnwright.autochess.debrief.occasions import occasions_of, times_of
from turnwright.core.events import Event

_MOST_OCCASIONS = 400  # of one beat


def note_chances(own: dict[int, Account], before: Arena, after: Arena, told: list[Event]) -> None:
    """`before` and `after` are forks from either side of the beat. It uses `before` up."""
    _note_reactions(own, before, after, told)
    for piece in before.order:
        times = times_of(told, piece.id)
        for entry, account in _unused(own, piece.passives):
            if entry.recipe.triggers & times:
                _note_miss(account, Plan(before, entry, None))
    if told and isinstance(told[0], ev.ActionBegan):
        _note_actives(own, before, told[0].piece, told)


def _unused(own: dict[int, Account], entries: list[Behavior]) -> Iterator[tuple[Behavior, Account]]:
    return ((e, own[e.uid]) for e in entries if e.uid in own and not own[e.uid].uses)


def _note_actives(own: dict[int, Account], arena: Arena, actor: int, told: list[Event]) -> None:
    piece = arena.pieces[actor]
    arena.waiting().remove(piece)
    passive_phase(arena, piece)
    if arena.winner or not piece.alive or arena.is_exhausted():
        return
    chosen = next((e.recipe for e in told if isinstance(e, ev.Used) and e.active), None)
    for entry, account in _unused(own, piece.actives):
        if skip := skip_of(Plan(arena, entry, None)):
            account.obstacles[skip.reason, skip.condition] += 1
        elif chosen:
            account.outranked_by[chosen] += 1


def _note_reactions(
    own: dict[int, Account], before: Arena, after: Arena, told: list[Event]
) -> None:
    wanted = {
        piece.id: {entry.uid: entry.recipe.triggers for entry, _ in _unused(own, piece.passives)}
        for piece in before.order
    }
    wanted = {piece: entries for piece, entries in wanted.items() if entries}
    occasions = zip(range(_MOST_OCCASIONS), occasions_of(after.catalog, told), strict=False)
    for _, ((trigger, subject, other, recipe, amount), dead) in occasions if wanted else ():
        arena = before if trigger & WINDOW and max(subject, other) < len(before.pieces) else after
        pieces, answers = arena.pieces, list[Plan]()
        if trigger == KILLED and pieces[subject].side == pieces[other].side:
            continue
        listeners = [
            pieces[piece]
            for piece, entries in wanted.items()
            if piece not in dead and any(triggers & trigger for triggers in entries.values())
        ]
        cause = arena.catalog.recipes[recipe]
        gather(
            arena,
            listeners,
            Occasion(trigger, pieces[subject], pieces[other], cause, amount),
            answers,
        )
        for plan in answers:
            if plan.behavior.uid in wanted[plan.holder.id]:
                _note_miss(own[plan.behavior.uid], plan)


def _note_miss(account: Account, plan: Plan) -> None:
    """A passive's moment is inside a beat, so what stopped it may not show at the edge."""
    if skip := skip_of(plan):
        account.obstacles[skip.reason, skip.condition] += 1
    else:
        account.obstacles[obstacles.NONE, None] += 1

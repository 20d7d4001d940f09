"""Plain copies of the live state, for events and screens."""

from __future__ import annotations

from turnwright.autochess.battle.board import SIDE_NAMES, position_of
from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.events import CapReached, EntryView, PieceView, ResultView
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.state import FOREVER, Arena, Behavior, Piece, Result


def piece_ids(pieces: list[Piece]) -> tuple[int, ...]:
    return tuple([piece.id for piece in pieces])


def log_cap(arena: Arena, cause: Behavior, cap: str, limit: int) -> None:
    arena.charge(EVENT, cause)
    if arena.events is not None:
        arena.events.append(CapReached(cap, limit))


def entry_view(behavior: Behavior) -> EntryView:
    recipe = behavior.recipe
    uses_left: int | None = None
    if recipe.limit.uses_slot != NO_SLOT:
        uses_left = max(0, behavior.values[recipe.limit.uses_slot] - behavior.times_used)
    return EntryView(
        uid=behavior.uid,
        recipe=recipe.id,
        terms=dict(zip(recipe.terms, behavior.values, strict=True)),
        giver=behavior.giver.id,
        rounds_left=None if behavior.rounds_left == FOREVER else behavior.rounds_left,
        uses_left=1 if behavior.one_use else uses_left,
    )


def result_view(result: Result) -> ResultView:
    return ResultView(
        uid=result.uid,
        source=result.source.recipe.id,
        type="bane" if result.is_bane() else "boon",
        holder=result.holder.id,
        giver=result.source.giver.id,
        locked=None if result.locked is None else result.locked.uid,
        field=result.rule.field,
        add=result.add,
        times=result.times,
        stacks=result.rule.accumulates,
        rounds_left=None if result.rounds_left == FOREVER else result.rounds_left,
        percent=result.percent,
        for_run=result.rule.for_run,
    )


def piece_view(piece: Piece) -> PieceView:
    return Onlooker().view(piece)


class Onlooker:
    """Looks at one battle again and again. An unchanged entry or result keeps its very view."""

    def __init__(self) -> None:
        self._entries: dict[int, tuple[tuple[int, ...], int, int, int, EntryView]] = {}
        self._results: dict[int, tuple[int, int, int, int, ResultView]] = {}

    def view(self, piece: Piece) -> PieceView:
        return _piece_view(
            piece,
            tuple([self._entry(behavior) for behavior in piece.actives]),
            tuple([self._entry(behavior) for behavior in piece.passives]),
            tuple([self._result(result) for result in piece.results]),
        )

    def _entry(self, behavior: Behavior) -> EntryView:
        values, giver, rounds = behavior.values, behavior.giver.id, behavior.rounds_left
        used = 0 if behavior.recipe.limit.uses_slot == NO_SLOT else behavior.times_used
        if behavior.uid in self._entries:
            seen = self._entries[behavior.uid]
            if seen[0] is values and seen[1] == giver and seen[2] == rounds and seen[3] == used:
                return seen[4]
        view = entry_view(behavior)
        self._entries[behavior.uid] = (values, giver, rounds, used, view)
        return view

    def _result(self, result: Result) -> ResultView:
        add, times, rounds = result.add, result.times * result.percent, result.rounds_left
        giver = result.source.giver.id
        if result.uid in self._results:
            seen = self._results[result.uid]
            if seen[0] == add and seen[1] == times and seen[2] == rounds and seen[3] == giver:
                return seen[4]
        view = result_view(result)
        self._results[result.uid] = (add, times, rounds, giver, view)
        return view


def _piece_view(
    piece: Piece,
    actives: tuple[EntryView, ...],
    passives: tuple[EntryView, ...],
    results: tuple[ResultView, ...],
) -> PieceView:
    return PieceView(
        id=piece.id,
        piece=piece.definition.id,
        side=SIDE_NAMES[piece.side],
        at=position_of(piece.cell),
        alive=piece.alive,
        summoned=piece.summoned,
        hp=piece.hp,
        max_hp=piece.max_hp,
        shield=piece.shield,
        speed=piece.speed,
        action_points=piece.action_points,
        combo=piece.combo,
        actives=actives,
        passives=passives,
        results=results,
    )

"""Plain copies of the live state, for events and screens."""

from __future__ import annotations

from turnwright.autochess.battle.board import SIDE_NAMES, position_of
from turnwright.autochess.battle.events import CapReached, EntryView, PieceView, ResultView
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.state import FOREVER, Arena, Behavior, Piece, Result


def piece_ids(pieces: list[Piece]) -> tuple[int, ...]:
    return tuple([piece.id for piece in pieces])


def log_cap(arena: Arena, cap: str, limit: int) -> None:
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
    )


def piece_view(piece: Piece) -> PieceView:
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
        actives=tuple([entry_view(behavior) for behavior in piece.actives]),
        passives=tuple([entry_view(behavior) for behavior in piece.passives]),
        results=tuple([result_view(result) for result in piece.results]),
    )

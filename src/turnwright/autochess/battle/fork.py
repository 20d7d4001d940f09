"""A copy of a battle between two beats that shares nothing that can change."""

from __future__ import annotations

from turnwright.autochess.battle.state import Arena, Behavior, Piece, Result
from turnwright.core.events import Event


def fork_arena(arena: Arena, events: list[Event] | None) -> Arena:
    twin = Arena(arena.catalog, arena.rng.fork(), events)
    twin.pieces = [_bare_copy(piece) for piece in arena.pieces]
    copier = _Copier(twin.pieces)
    for piece in arena.pieces:
        copier.copy_lists(piece)
    twin.order = [twin.pieces[piece.id] for piece in arena.order]
    twin.queue = [twin.pieces[piece.id] for piece in arena.waiting()]
    twin.left_cells = arena.left_cells
    twin.right_cells = arena.right_cells
    twin.relic_counts = list(arena.relic_counts)
    twin.triggers = arena.triggers
    twin.watched_left = arena.watched_left
    twin.watched_right = arena.watched_right
    twin.round = arena.round
    twin.started = arena.started
    twin.in_round = arena.in_round
    twin.winner = arena.winner
    twin.actions = arena.actions
    twin.last_uid = arena.last_uid
    twin.deaths = arena.deaths
    twin.held = arena.held
    twin.work = arena.work
    twin.work_by_recipe = None if arena.work_by_recipe is None else dict(arena.work_by_recipe)
    return twin


def _bare_copy(piece: Piece) -> Piece:
    copy = Piece(piece.id, piece.definition, piece.side, piece.cell)
    copy.base_max_hp = piece.base_max_hp
    copy.max_hp = piece.max_hp
    copy.speed = piece.speed
    copy.action_points = piece.action_points
    copy.combo = piece.combo
    copy.hp = piece.hp
    copy.shield = piece.shield
    copy.alive = piece.alive
    copy.summoned = piece.summoned
    copy.fell = piece.fell
    copy.triggers = piece.triggers
    copy.alone = [copy]
    copy.watches = piece.watches
    copy.may_age = piece.may_age
    copy.may_prefer = piece.may_prefer
    copy.actions_taken = piece.actions_taken
    copy.extra_actions = piece.extra_actions
    copy.cells_moved = piece.cells_moved
    return copy


class _Copier:
    """Behaviors and results point at each other, so each is copied once and then looked up."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self._behaviors: dict[int, Behavior] = {}
        self._results: dict[int, Result] = {}

    def copy_lists(self, piece: Piece) -> None:
        copy = self._pieces[piece.id]
        copy.actives = [self._behavior(behavior) for behavior in piece.actives]
        copy.passives = [self._behavior(behavior) for behavior in piece.passives]
        copy.results = tuple([self._result(result) for result in piece.results])
        for behavior in piece.actives + piece.passives:
            self._behavior(behavior).granted = tuple([self._result(r) for r in behavior.granted])

    def _behavior(self, behavior: Behavior) -> Behavior:
        copy = self._behaviors.get(behavior.uid)
        if copy is None:
            holder = self._pieces[behavior.holder.id]
            copy = Behavior(behavior.uid, behavior.recipe, behavior.base, holder)
            copy.giver = self._pieces[behavior.giver.id]
            copy.values = behavior.values
            copy.rounds_left = behavior.rounds_left
            copy.one_use = behavior.one_use
            copy.lent = behavior.lent
            copy.times_used = behavior.times_used
            copy.ready_round = behavior.ready_round
            copy.served = behavior.served
            copy.removed = behavior.removed
            self._behaviors[behavior.uid] = copy
        return copy

    def _result(self, result: Result) -> Result:
        copy = self._results.get(result.uid)
        if copy is None:
            source = self._behavior(result.source)
            locked = None if result.locked is None else self._behavior(result.locked)
            holder = self._pieces[result.holder.id]
            copy = Result(result.uid, source, result.rule, holder, locked, result.slot)
            copy.add = result.add
            copy.times = result.times
            copy.percent = result.percent
            copy.rounds_left = result.rounds_left
            self._results[result.uid] = copy
            if source.removed:
                # A source that has left its list is reached only through its results.
                source.granted += (copy,)
        return copy

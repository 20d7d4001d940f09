"""All that changes during a battle. The rules that change it are in the modules beside this.

Lists of pieces and of entries are replaced, never edited, so a loop over one needs no copy.
`acyclic` keeps an object from the cycle collector, which is slow, so the arena unties the cycles.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from turnwright.autochess.battle.board import ALL_CELLS, LEFT
from turnwright.autochess.battle.budget import MAX_WORK, WORK_WITHOUT_ACCOUNTS
from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe, ResultRule
from turnwright.core.events import Event
from turnwright.core.rng import Rng

if TYPE_CHECKING:
    from turnwright.autochess.battle.chance import Foresight
    from turnwright.autochess.battle.outside import Ledger, Shop
    from turnwright.autochess.battle.plan import Plan

FOREVER: Final = -1
_COSTS: Final = ("cooldown", "recoil")


@mypyc_attr(acyclic=True)
class Behavior:
    """One instance of a recipe in one of a piece's lists. A Buff is one too."""

    def __init__(self, uid: int, recipe: Recipe, base: tuple[int, ...], holder: Piece) -> None:
        self.uid: i64 = uid
        self.recipe = recipe
        self.holder = holder
        self.giver = holder  # is credited with what it does
        self.base = base
        self.values = base  # with the results that lock this instance
        lasts = int(recipe.lasts_slot)
        self.rounds_left: i64 = FOREVER if lasts == NO_SLOT else base[lasts]
        self.one_use = False
        self.lent = False  # by a relic or a trait
        self.times_used: i64 = 0
        self.ready_round: i64 = 0
        self.served: tuple[int, ...] = ()
        self.granted: tuple[Result, ...] = ()
        self.removed = False

    def is_spent(self) -> bool:
        slot = self.recipe.limit.uses_slot
        return slot != NO_SLOT and self.times_used >= self.values[int(slot)]

    def is_ready(self, current_round: i64) -> bool:
        if self.ready_round > current_round:
            return False
        return self.recipe.limit.uses_slot == NO_SLOT or not self.is_spent()


@mypyc_attr(acyclic=True)
class Result:
    """A result Buff: it owns one lasting modifier, and only records it."""

    def __init__(
        self,
        uid: int,
        source: Behavior,
        rule: ResultRule,
        holder: Piece,
        locked: Behavior | None,
        slot: int,
    ) -> None:
        self.uid: i64 = uid
        self.source = source
        self.rule = rule
        self.holder = holder
        self.locked = locked  # None when `slot` is one of the holder's attributes
        self.slot: i64 = slot
        self.add: i64 = 0
        self.times: i64 = 1
        self.percent: i64 = 100
        self.rounds_left: i64 = FOREVER
        self.confirmed = True  # by the latest settlement of its source

    def is_bane(self) -> bool:
        return (self.add < 0 or self.times == 0 or self.percent < 100) != (
            self.rule.field in _COSTS
        )


@mypyc_attr(acyclic=True)
class Piece:
    def __init__(self, piece_id: int, definition: PieceDef, side: int, cell: int) -> None:
        self.id: i64 = piece_id
        self.definition = definition
        self.side: i64 = side
        self.cell: i64 = cell
        self.base_max_hp: i64 = definition.max_hp
        self.max_hp: i64 = definition.max_hp
        self.speed: i64 = definition.speed
        self.action_points: i64 = definition.action_points
        self.combo: i64 = definition.combo
        self.hp: i64 = definition.max_hp  # at 0 it is felled, and dies when the chain has run
        self.shield: i64 = 0
        self.alive = True
        self.summoned = False
        self.fell: i64 = 0  # its place in the order of deaths, from 1
        self.felled_by: Behavior | None = None
        self.actives: list[Behavior] = []
        self.passives: list[Behavior] = []
        self.results: tuple[Result, ...] = ()
        self.alone: list[Piece] = []  # itself, kept so that a single target needs no new list
        # Each of these may be stale on the generous side: they only let us skip a search.
        self.triggers: i64 = 0
        self.watches: i64 = 0  # the triggers that it answers when they are about others
        self.may_prefer = False
        self.may_age = False
        # Counted afresh each round.
        self.actions_taken: i64 = 0
        self.extra_actions: i64 = 0
        self.cells_moved: i64 = 0

    def count_entries(self) -> i64:
        return len(self.actives) + len(self.passives)

    def count_family(self, family: str) -> int:
        count = 0
        for behavior in self.actives:
            if behavior.recipe.family == family:
                count += 1
        for behavior in self.passives:
            if behavior.recipe.family == family:
                count += 1
        return count


NOBODY: Final[list[Piece]] = []
NO_ENTRIES: Final[list[Behavior]] = []


class Arena:
    def __init__(self, catalog: Catalog, rng: Rng, events: list[Event] | None) -> None:
        self.catalog = catalog
        self.rng = rng
        self.events = events  # None when nobody is listening
        self.pieces: list[Piece] = []  # by id, the dead included
        self.order: list[Piece] = []  # the living in turn order
        self.left_cells: i64 = 0
        self.right_cells: i64 = 0
        self.relic_counts = [0, 0]
        self.triggers: i64 = 0
        self.watched_left: i64 = 0
        self.watched_right: i64 = 0
        self.round: i64 = 0
        self.started = False
        self.in_round = False
        self.queue: list[Piece] = []
        self.served: i64 = 0  # how much of the queue is already behind us
        self.reactions: list[Plan] = []
        self.anyone_felled = False
        self.deaths: i64 = 0
        self.winner = ""
        self.actions: i64 = 0
        self.last_uid: i64 = 0
        self.held: i64 = 0  # the entries and results of all pieces
        self.work: i64 = 0
        self.work_by_recipe: dict[str, int] | None = None
        # A fork has none of these.
        self.ledger: Ledger | None = None
        self.shop: Shop | None = None
        self.foresight: Foresight | None = None

    def __del__(self) -> None:
        for piece in self.pieces:
            for result in piece.results:
                result.source.granted = ()
            piece.results = ()
            piece.felled_by = None
            piece.actives = piece.passives = NO_ENTRIES
            piece.alone = NOBODY

    def waiting(self) -> list[Piece]:
        """The rest of this round's queue, which may be edited."""
        self.requeue(self.queue[self.served :])
        return self.queue

    def requeue(self, queue: list[Piece]) -> None:
        self.queue = queue
        self.served = 0

    def watched(self, subject: Piece) -> i64:
        """The triggers that someone else may answer when they are about this piece."""
        return self.watched_left if subject.side == LEFT else self.watched_right

    def watch(self, side: i64, triggers: i64) -> None:
        if side == LEFT:
            self.watched_left |= triggers
        else:
            self.watched_right |= triggers

    def free_cells(self) -> i64:
        return ALL_CELLS & ~(self.left_cells | self.right_cells)

    def enemy_cells(self, piece: Piece) -> i64:
        return self.right_cells if piece.side == LEFT else self.left_cells

    def allied_cells(self, piece: Piece) -> i64:
        return self.left_cells if piece.side == LEFT else self.right_cells

    def toggle(self, piece: Piece, cell: i64) -> None:
        """Takes the cell for the piece's side, or gives it up."""
        if piece.side == LEFT:
            self.left_cells ^= 1 << cell
        else:
            self.right_cells ^= 1 << cell

    def charge(self, work: i64, cause: Behavior) -> None:
        self.work += work
        if self.work > WORK_WITHOUT_ACCOUNTS:
            self.account(work, cause)

    def account(self, work: int, cause: Behavior) -> None:
        recipe = cause.recipe.id
        if self.work_by_recipe is None:
            self.work_by_recipe = {}
        self.work_by_recipe[recipe] = self.work_by_recipe.get(recipe, 0) + work

    def is_exhausted(self) -> bool:
        """From then on nothing settles, and the battle stops when the beat is over."""
        return self.work > MAX_WORK

    def busiest_recipe(self) -> str | None:
        accounts = self.work_by_recipe
        return max(accounts, key=lambda recipe: accounts[recipe]) if accounts else None

    def next_uid(self) -> int:
        self.last_uid += 1
        return self.last_uid

"""Putting entries into a piece's two lists, and taking them out."""

from __future__ import annotations

from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.events import EntryPlaced, EntryRemoved
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.results import release
from turnwright.autochess.battle.sides import ENEMIES, OTHER_ALLIES, SELF
from turnwright.autochess.battle.state import Arena, Behavior, Piece
from turnwright.autochess.battle.views import entry_view, log_cap


def list_for(piece: Piece, recipe: Recipe) -> list[Behavior]:
    return piece.actives if recipe.in_active_list else piece.passives


def instantiate(arena: Arena, piece: Piece, recipe: Recipe, base: tuple[int, ...]) -> Behavior:
    """A new instance for `piece`, not yet in a list."""
    piece.triggers |= recipe.triggers
    arena.triggers |= recipe.triggers
    if recipe.watch.who != SELF:
        piece.watches |= recipe.triggers
        if recipe.watch.who & OTHER_ALLIES:
            arena.watch(piece.side, recipe.triggers)
        if recipe.watch.who & ENEMIES:
            arena.watch(1 - piece.side, recipe.triggers)
    if recipe.lasts_slot != NO_SLOT or recipe.limit.refills_each_round:
        piece.may_age = True
    if recipe.prefers is not None:
        piece.may_prefer = True
    return Behavior(arena.next_uid(), recipe, base, piece)


def index_at(entries: list[Behavior], at: str) -> int:
    """`front` is ahead of everything, `top` is behind any control Buffs, and `back` is last."""
    if at == "back":
        return len(entries)
    index = 0
    while at == "top" and index < len(entries) and entries[index].recipe.buff_type == "control":
        index += 1
    return index


def place(arena: Arena, behavior: Behavior, index: int, verb: str) -> bool:
    """Inserts the entry, unless its list is full."""
    entries = list_for(behavior.holder, behavior.recipe)
    if len(entries) >= MAX_ENTRIES:
        log_cap(arena, behavior, "entries", MAX_ENTRIES)
        return False
    entries = list(entries)
    entries.insert(index, behavior)
    _relist(behavior, entries)
    behavior.holder.may_age = True
    arena.held += 1
    arena.charge(EVENT + len(entries) + len(behavior.base), behavior)
    if arena.events is not None:
        active = behavior.recipe.in_active_list
        view = entry_view(behavior)
        arena.events.append(EntryPlaced(behavior.holder.id, verb, active, index, view))
    return True


def note_gift(plan: Plan, entry: Behavior, for_run: bool) -> None:
    """What is placed between battles is meant for the next one."""
    arena = plan.arena
    if arena.ledger is not None and (for_run or arena.shop is not None):
        arena.ledger.gift(plan.behavior, entry, for_run)


def shift(arena: Arena, behavior: Behavior, at: str, verb: str) -> None:
    place(arena, behavior, index_at(_take_out(arena, behavior), at), verb)


def remove(arena: Arena, behavior: Behavior, reason: str) -> None:
    if behavior.removed:
        return
    behavior.removed = True
    _take_out(arena, behavior)
    arena.charge(EVENT, behavior)
    if arena.events is not None:
        event = EntryRemoved(behavior.holder.id, behavior.uid, behavior.recipe.id, reason)
        arena.events.append(event)
    release(arena, behavior)


def _take_out(arena: Arena, behavior: Behavior) -> list[Behavior]:
    arena.held -= 1
    rest = [entry for entry in list_for(behavior.holder, behavior.recipe) if entry is not behavior]
    _relist(behavior, rest)
    return rest


def _relist(behavior: Behavior, entries: list[Behavior]) -> None:
    if behavior.recipe.in_active_list:
        behavior.holder.actives = entries
    else:
        behavior.holder.passives = entries


class EntryChoice:
    """Picks entries that are no Buffs: `first`, `last`, `first_attack`, `all` or a family's first.

    Of the passives it leaves out those that are lent, which are the team's and not the piece's.
    """

    def __init__(self, rule: str, family: str, passives: bool = False, triggers: int = 0) -> None:
        self.rule = rule
        self.family = family
        self.passives = passives
        self.triggers = triggers

    def find(self, piece: Piece) -> list[Behavior]:
        fitting = [e for e in (piece.passives if self.passives else piece.actives) if self._fits(e)]
        if self.rule == "all":
            return fitting
        return fitting[-1:] if self.rule == "last" else fitting[:1]

    def _fits(self, entry: Behavior) -> bool:
        recipe = entry.recipe
        return (
            not recipe.is_buff
            and not (self.passives and entry.lent)
            and (self.rule != "first_attack" or recipe.is_attack)
            and (not self.family or recipe.family == self.family)
            and (self.triggers == 0 or recipe.triggers & self.triggers != 0)
        )

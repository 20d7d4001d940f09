"""What passives, windows and reactions do around an active, read from the events of a trial."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.autochess.battle.events import (
    Adjusted,
    AmountEvent,
    AttributesChanged,
    BattleEnded,
    Damaged,
    Died,
    Healed,
    ResultEnded,
    ResultSet,
    Sum,
    Used,
)
from turnwright.core.events import Event


@dataclass(frozen=True)
class Outcome:
    verb: str  # damage, heal or shield
    recipient: int
    sum: Sum


@dataclass(frozen=True)
class SideEffect:
    """One use of an entry other than the active."""

    piece: int  # its holder
    recipe: str
    outcomes: tuple[Outcome, ...]
    by_lot: bool  # its targets were drawn, so these are one of several possibilities
    before_active: bool
    aimed_at: int | None = None  # as in a `PlannedNumber`
    chance: int = 100


def outcome_of(event: AmountEvent) -> Outcome:
    if isinstance(event, Damaged):
        return Outcome("damage", event.target, event.sum)
    return Outcome("heal" if isinstance(event, Healed) else "shield", event.target, event.sum)


def side_effects(events: list[Event], drawers: list[int], before_active: bool) -> list[SideEffect]:
    """Leaves out the uses that do nothing, and those that show in the sums of others."""
    uses: list[tuple[Used, list[Outcome], bool]] = []
    latest: dict[int, list[Outcome]] = {}
    for place, event in enumerate(events):
        if isinstance(event, Used) and not event.active:
            latest[event.entry] = []
            tells = place + 1 < len(events) and _is_deed(events[place + 1], before_active)
            uses.append((event, latest[event.entry], tells))
        elif isinstance(event, AmountEvent) and event.entry in latest:
            latest[event.entry].append(outcome_of(event))
    return [
        SideEffect(used.piece, used.recipe, tuple(outcomes), used.entry in drawers, before_active)
        for used, outcomes, tells in uses
        if outcomes or tells
    ]


def _is_deed(event: Event, before_active: bool) -> bool:
    """Whether the use just before it did this. Auras settle before every active."""
    if isinstance(event, (ResultSet, ResultEnded, AttributesChanged)):
        return not before_active
    return not isinstance(event, (Used, Adjusted, AmountEvent, Died, BattleEnded))

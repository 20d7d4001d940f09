"""Which of a piece's entries a result locks, or a measure reads."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import NO_ENTRIES, Behavior, Piece

FIRST_ATTACK: Final = 0
STRICTLY_FIRST: Final = 1
ACTIVE_ATTACKS: Final = 2
ALL_ATTACKS: Final = 3
FAMILY: Final = 4
THIS_BEHAVIOR: Final = 5
PIECE: Final = 6
SCOPES: Final = {
    "first_attack": FIRST_ATTACK,
    "strictly_first": STRICTLY_FIRST,
    "active_attacks": ACTIVE_ATTACKS,
    "all_attacks": ALL_ATTACKS,
    "family": FAMILY,
    "this_behavior": THIS_BEHAVIOR,
    "piece": PIECE,
}


def in_scope(scope: i64, family: str, plan: Plan, piece: Piece) -> list[Behavior]:
    """The list may be shared."""
    if scope == THIS_BEHAVIOR:
        return [plan.behavior]
    found = NO_ENTRIES
    for behavior in piece.actives:
        if _covers(scope, family, behavior):
            found = _joined(found, behavior)
            if scope in (FIRST_ATTACK, STRICTLY_FIRST):
                return found
    if scope in (ALL_ATTACKS, FAMILY):
        for behavior in piece.passives:
            if _covers(scope, family, behavior):
                found = _joined(found, behavior)
    return found


def _covers(scope: i64, family: str, behavior: Behavior) -> bool:
    if scope == FAMILY:
        return behavior.recipe.family == family
    return scope == STRICTLY_FIRST or behavior.recipe.is_attack


def _joined(found: list[Behavior], behavior: Behavior) -> list[Behavior]:
    if not found:
        return [behavior]
    found.append(behavior)
    return found

"""What every verb is."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece


class Verb:
    """One ability, bound on loading to the slots of its recipe's terms."""

    def __init__(self, name: str, can_be_stopped: bool = False) -> None:
        self.name = name
        self.can_be_stopped = can_be_stopped  # whether `obstacle` is worth asking
        self.works_on_the_dead = False

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        """Why it could do nothing to `piece`. As a first step, that makes the target illegal."""
        return obstacles.NONE

    def apply(self, plan: Plan, piece: Piece) -> None:
        """Acts on `piece`, which may be felled. It does nothing where there is an obstacle."""
        raise NotImplementedError

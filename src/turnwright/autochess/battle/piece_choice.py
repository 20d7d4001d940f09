"""Which piece a step summons or gives."""

from __future__ import annotations

from turnwright.autochess.battle.catalog import SUMMON_TIER, PieceDef
from turnwright.autochess.battle.chance import choose
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT


class PieceChoice:
    """A piece by id, a copy of one in the plan as it entered the battle, or else any that fits."""

    def __init__(self, piece_id: str, copy: str, tier_slot: int = NO_SLOT, trait: str = "") -> None:
        self.piece_id = piece_id
        self.copy = copy  # a name that `Plan.piece` knows, or empty
        self.tier_slot = tier_slot
        self.trait = trait
        self.is_random = not piece_id and not copy

    def may_name(self, piece: PieceDef) -> bool:
        """By id or by lot. The tier that it asks for is left aside, as a result can change it."""
        if not self.is_random:
            return piece.id == self.piece_id
        has_trait = not self.trait or self.trait in piece.traits
        return piece.tier != SUMMON_TIER and has_trait

    def find(self, plan: Plan) -> PieceDef | None:
        if self.copy:
            return plan.piece(self.copy).definition
        pieces = plan.arena.catalog.pieces
        if not self.is_random:
            return pieces[self.piece_id]
        plan.charge(len(pieces))
        fitting = [
            piece
            for piece in pieces.values()
            if self.may_name(piece) and piece.tier == plan.term_or(self.tier_slot, piece.tier)
        ]
        if len(fitting) < 2:
            return fitting[0] if fitting else None
        return fitting[choose(plan, len(fitting))]

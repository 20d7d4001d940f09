"""The entries that relics and traits lend when a battle begins."""

from __future__ import annotations

from turnwright.autochess.battle.board import depth, position_of
from turnwright.autochess.battle.catalog import Entry, PieceDef, Relic, count_traits
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.battle.lists import instantiate, list_for
from turnwright.autochess.battle.state import Arena, Piece
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text


def lend_to_team(arena: Arena, pieces: list[Piece], relics: list[Relic]) -> None:
    for relic in relics:
        for piece in _holders(relic.holders, pieces):
            if not _lend(arena, piece, relic.actives, relic.passives):
                raise too_many_entries(piece)
    if not arena.catalog.traits:
        return
    definitions: list[PieceDef] = [piece.definition for piece in pieces]
    for trait, count in count_traits(definitions).items():
        level = arena.catalog.traits[trait].level_at(count)
        if level is not None:
            among = [p for p in pieces if level.whole_team or trait in p.definition.traits]
            for piece in _holders(level.holders, among):
                # A team that was sound before it had traits must still fight.
                _lend(arena, piece, level.actives, level.passives)


def give(arena: Arena, piece: Piece, entry: Entry, lent: bool, index: int = 0) -> bool:
    """A passive goes last. An active would seldom be reached there, so it goes to `index`."""
    entries = list_for(piece, entry.recipe)
    if len(entries) >= MAX_ENTRIES:
        return False
    behavior = instantiate(arena, piece, entry.recipe, entry.values)
    behavior.lent = lent
    entries.insert(index if entry.recipe.in_active_list else len(entries), behavior)
    arena.held += 1
    return True


def too_many_entries(piece: Piece) -> InvalidSetup:
    reason = Text(
        "{piece} would have more than {limit} entries in one list",
        "{piece} 的一个列表会超过 {limit} 项",
    )
    return InvalidSetup(reason=reason.fill(piece=piece.definition.id, limit=MAX_ENTRIES))


def _lend(
    arena: Arena, piece: Piece, actives: tuple[Entry, ...], passives: tuple[Entry, ...]
) -> bool:
    """Whether all of them fitted."""
    fitted = True
    for index, entry in enumerate(actives + passives):
        fitted = give(arena, piece, entry, True, index) and fitted
    return fitted


def _holders(holders: str, pieces: list[Piece]) -> list[Piece]:
    """The pieces that lead by the rule. All who tie hold it."""
    if holders in ("all", "one"):
        return pieces if holders == "all" else pieces[:1]
    scores = [_score(holders, piece) for piece in pieces]
    return [piece for piece, score in zip(pieces, scores, strict=True) if score == max(scores)]


def _score(holders: str, piece: Piece) -> int:
    if holders in ("front", "back"):
        return (1 if holders == "front" else -1) * depth(position_of(piece.cell), piece.side)
    return piece.definition.grown("max_hp" if holders == "toughest" else "speed")

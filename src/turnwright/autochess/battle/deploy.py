"""Bringing pieces onto the board."""

from __future__ import annotations

from turnwright.autochess.battle.board import LEFT, RIGHT, cell_at, depth, on_board, position_of
from turnwright.autochess.battle.catalog import Entry, PieceDef, Relic
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.battle.lists import instantiate
from turnwright.autochess.battle.state import Arena, Behavior, Piece
from turnwright.autochess.battle.team import Team, Unit
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text


def deploy(arena: Arena, left: Team, right: Team) -> None:
    for side, team in ((LEFT, left), (RIGHT, right)):
        pieces = []
        for unit in team.units:
            _check(arena, unit)
            piece = spawn(arena, unit.piece, side, cell_at(unit.at))
            piece.hp = unit.hp
            pieces.append(piece)
        arena.relic_counts[side] = len(team.relics)
        for relic in team.relics:
            for piece in _holders(relic, pieces):
                _lend(arena, piece, relic)


def spawn(arena: Arena, definition: PieceDef, side: int, cell: int) -> Piece:
    piece = Piece(len(arena.pieces), definition, side, cell)
    arena.pieces.append(piece)
    piece.alone = [piece]
    piece.actives = _instances(arena, piece, definition.actives, 0)
    piece.passives = _instances(arena, piece, definition.passives, 0)
    arena.order = arena.order + piece.alone
    arena.toggle(piece, cell)
    return piece


def _instances(arena: Arena, piece: Piece, entries: tuple[Entry, ...], held: int) -> list[Behavior]:
    if held + len(entries) > MAX_ENTRIES:
        reason = Text(
            "{piece} would have more than {limit} entries in one list",
            "{piece} 的一个列表会超过 {limit} 项",
        )
        raise InvalidSetup(reason=reason.fill(piece=piece.definition.id, limit=MAX_ENTRIES))
    arena.held += len(entries)
    return [instantiate(arena, piece, entry.recipe, entry.values) for entry in entries]


def _lend(arena: Arena, piece: Piece, relic: Relic) -> None:
    # An active at the bottom would seldom be reached, so a relic's go on top.
    piece.actives = _instances(arena, piece, relic.actives, len(piece.actives)) + piece.actives
    piece.passives += _instances(arena, piece, relic.passives, len(piece.passives))


def _holders(relic: Relic, pieces: list[Piece]) -> list[Piece]:
    """The pieces that lead by the relic's rule. All who tie hold it."""
    scores = [_score(relic.holders, piece) for piece in pieces]
    return [piece for piece, score in zip(pieces, scores, strict=True) if score == max(scores)]


def _score(holders: str, piece: Piece) -> int:
    if holders == "front":
        return depth(position_of(piece.cell), piece.side)
    if holders == "back":
        return -depth(position_of(piece.cell), piece.side)
    if holders == "toughest":
        return piece.max_hp
    return piece.speed if holders == "fastest" else 0


def _check(arena: Arena, unit: Unit) -> None:
    if not on_board(unit.at):
        reason = Text("{at} is off the board", "{at} 不在棋盘上")
    elif arena.free_cells() >> cell_at(unit.at) & 1 == 0:
        reason = Text("two pieces stand on {at}", "{at} 上有两枚棋子")
    elif not 1 <= unit.hp <= unit.piece.max_hp:
        reason = Text(
            "the hp of the piece on {at} must be from 1 to its max_hp",
            "{at} 上棋子的生命必须在 1 到生命上限之间",
        )
    else:
        return
    raise InvalidSetup(reason=reason.fill(at=list(unit.at)))

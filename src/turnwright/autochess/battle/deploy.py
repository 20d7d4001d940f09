"""Bringing pieces onto the board, with what they have earned and what is lent to them."""

from __future__ import annotations

from turnwright.autochess.battle.board import LEFT, OFF_BOARD, RIGHT, cell_at, on_board
from turnwright.autochess.battle.catalog import Entry, PieceDef
from turnwright.autochess.battle.lending import give, lend_to_team, too_many_entries
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.battle.lists import instantiate
from turnwright.autochess.battle.results import restore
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
        lend_to_team(arena, pieces, team.relics)
        grow(arena, pieces, pieces)


def spawn(arena: Arena, definition: PieceDef, side: int, cell: int) -> Piece:
    piece = Piece(len(arena.pieces), definition, side, cell)
    arena.pieces.append(piece)
    piece.alone = [piece]
    piece.actives = _instances(arena, piece, definition.actives)
    piece.passives = _instances(arena, piece, definition.passives)
    if cell != OFF_BOARD:
        arena.order = arena.order + piece.alone
        arena.toggle(piece, cell)
    return piece


def grow(arena: Arena, pieces: list[Piece], team: list[Piece]) -> None:
    """Gives the pieces what they have earned. They come with it, so it is not told.

    All the gifts come first, since one may be the source of another piece's result.
    """
    events, arena.events = arena.events, None
    for piece in pieces:
        if piece.definition.has_grown:
            for gift in piece.definition.growth.gifts:
                recipe = arena.catalog.recipes[gift.entry]
                give(arena, piece, Entry(recipe, recipe.values).with_terms(dict(gift.terms)), False)
    for piece in pieces:
        if piece.definition.has_grown:
            for boost in piece.definition.growth.boosts:
                place = -1 if boost.giver is None else boost.giver
                restore(arena, piece, boost, team[place] if 0 <= place < len(team) else None)
    arena.events = events


def _instances(arena: Arena, piece: Piece, entries: tuple[Entry, ...]) -> list[Behavior]:
    if len(entries) > MAX_ENTRIES:
        raise too_many_entries(piece)
    arena.held += len(entries)
    return [instantiate(arena, piece, entry.recipe, entry.values) for entry in entries]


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

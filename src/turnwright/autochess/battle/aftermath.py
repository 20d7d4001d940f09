"""What follows a behavior's steps: reactions, then deaths, then the verdict."""

from __future__ import annotations

from turnwright.autochess.battle.events import BattleEnded, BattleStopped, Died
from turnwright.autochess.battle.execution import settle_passive
from turnwright.autochess.battle.limits import MAX_REACTIONS
from turnwright.autochess.battle.listeners import announce, gather, is_heard
from turnwright.autochess.battle.plan import Occasion
from turnwright.autochess.battle.results import end_result, release
from turnwright.autochess.battle.state import Arena, Piece
from turnwright.autochess.battle.triggers import DIED, KILLED
from turnwright.autochess.battle.views import log_cap, piece_ids


def resolve(arena: Arena) -> None:
    if arena.reactions:
        run_reactions(arena)
    if not arena.anyone_felled:
        return
    while arena.anyone_felled:
        dead = _remove_felled(arena)
        for piece in dead:
            _announce_death(arena, piece)
        run_reactions(arena)
        # Only now, so that a death reaction still reads the auras of those who died with it.
        for piece in dead:
            _release_results(arena, piece)
    judge(arena)


def judge(arena: Arena) -> None:
    left_stands, right_stands = arena.left_cells != 0, arena.right_cells != 0
    if not (left_stands and right_stands):
        end_battle(arena, "left" if left_stands else "right" if right_stands else "draw")


def end_battle(arena: Arena, winner: str) -> None:
    """Reactions that a spent budget cut short might have turned it, so then nobody wins."""
    arena.winner = "draw" if arena.is_exhausted() else winner
    arena.requeue([])
    if arena.events is not None:
        if arena.is_exhausted():
            arena.events.append(BattleStopped(arena.busiest_recipe()))
        arena.events.append(BattleEnded(arena.winner, arena.round))


def run_reactions(arena: Arena) -> None:
    """First come, first served; a reaction's own reactions join the end of the line."""
    done = 0
    while done < len(arena.reactions):
        if done == MAX_REACTIONS:
            log_cap(arena, arena.reactions[done].behavior, "reactions", MAX_REACTIONS)
            break
        settle_passive(arena.reactions[done])
        done += 1
    arena.reactions = []


def _remove_felled(arena: Arena) -> list[Piece]:
    dead = [piece for piece in arena.order if piece.hp == 0]
    for piece in dead:
        piece.alive = False
        arena.deaths += 1
        piece.fell = arena.deaths
        arena.toggle(piece, piece.cell)
    arena.order = [piece for piece in arena.order if piece.alive]
    arena.requeue([piece for piece in arena.waiting() if piece.alive])
    arena.anyone_felled = False
    if arena.events is not None:
        arena.events.append(Died(piece_ids(dead)))
    return dead


def _announce_death(arena: Arena, piece: Piece) -> None:
    """The dead answer their own death, first, and nothing else."""
    blow = piece.felled_by
    assert blow is not None
    if is_heard(arena, DIED, piece):
        occasion = Occasion(DIED, piece, blow.giver, blow.recipe, 0)
        gather(arena, piece.alone + arena.order, occasion, arena.reactions)
    if blow.giver.side != piece.side:
        announce(arena, KILLED, blow.giver, piece, blow.recipe, 0)


def _release_results(arena: Arena, piece: Piece) -> None:
    for entries in (piece.actives, piece.passives):
        for behavior in entries:
            if behavior.granted or piece.results:
                release(arena, behavior)
    for result in piece.results:
        end_result(arena, result)

"""Lets a camp's recipes answer what happens between battles, by the rules of a battle.

The team stands on a board with no enemy. A piece on the bench answers only what is about itself.
"""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.aftermath import run_reactions
from turnwright.autochess.battle.board import LEFT, OFF_BOARD
from turnwright.autochess.battle.budget import EVENT, MAX_WORK, PART
from turnwright.autochess.battle.catalog import Entry, count_traits
from turnwright.autochess.battle.deploy import deploy, grow, spawn
from turnwright.autochess.battle.execution import settle_passive
from turnwright.autochess.battle.listeners import gather
from turnwright.autochess.battle.lists import instantiate
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.state import Arena, Behavior, Piece
from turnwright.autochess.battle.team import Team
from turnwright.autochess.battle.triggers import SOLD
from turnwright.autochess.run import events
from turnwright.autochess.run.books import RECRUIT, Books, Gained
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.counter import Counter
from turnwright.autochess.run.lineup import build_piece, build_team
from turnwright.autochess.run.recruit import Recruit

# For all of a day's recipes together, since a bot gives hundreds of commands.
MAX_WORK_A_DAY: Final = MAX_WORK // 5


def answer(
    camp: Camp, trigger: int, subject: Recruit | None, card: Recipe | None, amount: int
) -> list[Gained]:
    """A consumable `card` settles first, on the subject. Gives the wares that were gained."""
    consumed = card is not None and card.is_consumable
    if camp.work > MAX_WORK_A_DAY or not (consumed or _is_heard(camp, trigger, subject)):
        return []
    books = Books(camp)
    arena = _gather_team(camp)
    piece = None if subject is None else _piece_of(arena, books, subject, trigger == SOLD)
    arena.work = MAX_WORK - MAX_WORK_A_DAY + camp.work + EVENT + PART * arena.held
    arena.ledger, arena.shop = books, Counter(books)
    limited = _limited_entries(arena, books)
    for key, behavior in limited:
        behavior.times_used = camp.uses.get(key, 0)
    if piece is None:
        _settle_all(arena, trigger)
    else:
        _tell_all(arena, Occasion(trigger, piece, piece, card, amount))
    for key, behavior in limited:
        if behavior.times_used > camp.uses.get(key, 0):
            camp.uses[key] = behavior.times_used
    camp.work = arena.work - (MAX_WORK - MAX_WORK_A_DAY)
    gains = books.close()
    if arena.is_exhausted():
        camp.tell(events.RecipesStopped(arena.busiest_recipe()))
    return gains


def _is_heard(camp: Camp, trigger: int, subject: Recruit | None) -> bool:
    """Most occasions have no listener, and then no board is set up."""
    if camp.stock.triggers & trigger == 0:
        return False
    catalog, team = camp.stock.catalog, camp.fielded()
    lent: list[Entry] = [entry for relic in camp.relics for entry in catalog.relics[relic].passives]
    for trait, count in count_traits([catalog.pieces[r.piece] for r in team]).items():
        level = catalog.traits[trait].level_at(count)
        if level is not None:
            lent += level.passives
    ids = [entry.recipe.id for entry in lent]
    for recruit in team if subject is None else [*team, subject]:
        ids += [*recruit.passives, *[gift.entry for gift in recruit.growth.gifts]]
    return any(catalog.recipes[recipe].triggers & trigger for recipe in ids)


def _gather_team(camp: Camp) -> Arena:
    catalog = camp.stock.catalog
    arena = Arena(catalog, camp.rng, None)
    deploy(arena, build_team(catalog, camp.lineup(), LEFT), Team([]))
    # Ties are not drawn, so that a player can tell what a command will do.
    arena.order = sorted(arena.order, key=lambda piece: -piece.speed)
    return arena


def _piece_of(arena: Arena, books: Books, recruit: Recruit, is_leaving: bool) -> Piece:
    camp, owner = books.camp, (RECRUIT, recruit.uid, recruit.piece)
    places = camp.places()
    if recruit.uid not in places:
        team, member = arena.pieces.copy(), recruit.member(places)
        piece = spawn(arena, build_piece(arena.catalog, member), LEFT, OFF_BOARD)
        grow(arena, piece.alone, team)
        books.owners[piece.id] = owner
        return piece
    piece = arena.pieces[places[recruit.uid]]
    if is_leaving:  # It keeps its cell to aim from, but no other may choose it.
        arena.order = [other for other in arena.order if other is not piece]
    return piece


def _limited_entries(arena: Arena, books: Books) -> list[tuple[tuple[int, str], Behavior]]:
    return [
        ((books.owners[piece.id][1], behavior.recipe.id), behavior)
        for piece in arena.pieces
        for behavior in piece.passives
        if behavior.recipe.in_shop and behavior.recipe.limit.uses_slot != NO_SLOT
    ]


def _settle_all(arena: Arena, trigger: int) -> None:
    due = [b for piece in arena.order for b in piece.passives if b.recipe.triggers & trigger]
    for behavior in due:
        settle_passive(Plan(arena, behavior, None))
        run_reactions(arena)


def _tell_all(arena: Arena, occasion: Occasion) -> None:
    """The subject answers first."""
    subject, card = occasion.subject, occasion.recipe
    listeners = subject.alone + [piece for piece in arena.order if piece is not subject]
    answers: list[Plan] = []
    if card is not None and card.is_consumable:
        answers.append(Plan(arena, instantiate(arena, subject, card, card.values), occasion))
    gather(arena, listeners, occasion, answers)
    for plan in answers:
        settle_passive(plan)
        run_reactions(arena)

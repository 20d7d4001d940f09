"""Plays a battle through, and keeps the books of its entries."""

from dataclasses import dataclass, field

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.budget import MAX_WORK, PART
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.deploy import deploy
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.rounds import advance
from turnwright.autochess.battle.state import Arena
from turnwright.autochess.debrief.books import Books
from turnwright.autochess.debrief.chances import note_chances
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.core.events import Event
from turnwright.core.rng import Rng

# For the forks and their questions. Past it, deeds are still booked, but missed chances are not.
_WORK_FOR_REASONS = MAX_WORK


@dataclass
class Review:
    books: Books
    fell: dict[int, int] = field(default_factory=dict)  # each piece's round
    removed: set[int] = field(default_factory=set)  # the uids of entries
    hit_points: list[int] = field(default_factory=list)  # at the end, by piece id
    is_whole: bool = True  # whether every missed chance was seen

    def take(self, event: Event, round_number: int) -> None:
        self.books.book(event)
        if isinstance(event, ev.Died):
            self.fell.update(dict.fromkeys(event.pieces, max(1, round_number)))
        elif isinstance(event, ev.EntryRemoved):
            self.removed.add(event.entry)


def review_battle(catalog: Catalog, left: Lineup, right: Lineup, seed: int) -> Review:
    told: list[Event] = []
    arena, review = Arena(catalog, Rng(seed), told), Review(Books(catalog))
    deploy(arena, build_team(catalog, left, LEFT), build_team(catalog, right, RIGHT))
    before, budget = fork_arena(arena, None), _WORK_FOR_REASONS
    while not arena.winner:
        told.clear()
        work = arena.work
        advance(arena)
        for event in told:
            review.take(event, arena.round)
        review.is_whole = budget > 0 and not arena.is_exhausted()
        if review.is_whole:
            after = fork_arena(arena, None)
            note_chances(review.books.own, before, after, told)
            budget -= before.work - work + PART * (len(arena.pieces) + arena.held)
            before = after
    review.hit_points = [piece.hp for piece in arena.pieces]
    return review

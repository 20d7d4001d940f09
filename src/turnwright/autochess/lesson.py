"""Finds, in any content, a duel that is lost as it stands and won by raising one entry."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.budget import MAX_WORK
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.debrief.review import review_battle
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import battle_between, recipe_ids
from turnwright.autochess.run.stock import Stock
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng, derive_seed

SEED = 1  # of the battle that is shown
_TRIALS = 60  # which must all be lost before, and all be won after
_TRIES = 400  # of each kind of list
_MOST_WORK = 5 * MAX_WORK
_FEWEST_PIECES = 6
_PLAINLY_OFTEN = 2
_LONGEST = 8  # rounds, since a newcomer watches it twice

Order = tuple[tuple[str, ...], int]  # an active list, and the place of the entry to raise


@dataclass(frozen=True)
class Lesson:
    pupil: Member
    rival: Member
    place: int  # of the pupil's active that never fires, and wins from one place higher

    def solved(self) -> Member:
        return replace(self.pupil, actives=_raised(self.pupil.actives, self.place))


def find_lesson(catalog: Catalog) -> Lesson | None:
    """The same content always gives the same. None if the search runs out of tries or of work."""
    judge = _Judge(catalog)
    for lessons in _candidates(catalog):
        rated = [(clarity, lesson) for lesson in lessons if (clarity := judge.clarity(lesson))]
        for _, lesson in sorted(rated, key=lambda pair: pair[0], reverse=True):
            if judge.is_sure(lesson):
                return lesson
    return None


def _candidates(catalog: Catalog) -> Iterator[list[Lesson]]:
    """The cheapest pieces: as they are sold, then with a card, then with two entries swapped."""
    rng, stock, cells = Rng(SEED), Stock(catalog), home_positions(LEFT)
    pieces = _cheapest(stock.pieces)
    cards = [key for key in _cheapest(stock.cards) if catalog.recipes[key].in_active_list]
    if not catalog.economy.stars[0].card_slots:
        cards = []

    def member() -> Member:
        piece, at = catalog.pieces[rng.choice(pieces)], (rng.choice(cells)[0], 1)
        return Member(piece.id, 1, at, recipe_ids(piece.actives), recipe_ids(piece.passives))

    def as_sold(own: tuple[str, ...]) -> list[Order]:
        return [(own, place) for place in range(1, len(own))]

    def with_card(own: tuple[str, ...]) -> list[Order]:
        lacked = [card for card in cards if card not in own]
        fits = lacked and 0 < len(own) < MAX_ENTRIES
        return [((own[0], rng.choice(lacked), *own[1:]), 1)] if fits else []

    def swapped(own: tuple[str, ...]) -> list[Order]:
        return [(_raised(own, place), place) for place in range(1, len(own))]

    for orders in (as_sold, with_card, swapped):
        lessons = []
        for _ in range(_TRIES):
            pupil, rival = member(), member()
            if (pupil.piece != rival.piece or len(pieces) == 1) and (
                found := orders(pupil.actives)
            ):
                actives, place = rng.choice(found)
                lessons.append(Lesson(replace(pupil, actives=actives), rival, place))
        yield list(dict.fromkeys(lessons))


def _cheapest(by_tier: dict[int, list[str]]) -> list[str]:
    found: list[str] = []
    for tier in sorted(by_tier):
        if len(found) < _FEWEST_PIECES:
            found += by_tier[tier]
    return found


def _raised(actives: tuple[str, ...], place: int) -> tuple[str, ...]:
    return (*actives[: place - 1], actives[place], actives[place - 1], *actives[place + 1 :])


class _Judge:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._work = 0

    def clarity(self, lesson: Lesson) -> tuple[int, int] | None:
        """How often the order cost the entry its turn, and the hp left after the win.

        None unless the lost battle's debrief blames the order for that entry, and for no other.
        """
        if not (margin := self._margin(lesson, SEED)):
            return None
        review = review_battle(self._catalog, alone(lesson.pupil), alone(lesson.rival), SEED)
        blamed = [each for each in review.books.accounts[0] if each.outranked_by and not each.uses]
        actives = lesson.pupil.actives
        if [each.entry.recipe for each in blamed] != [actives[lesson.place]]:
            return None
        missed = blamed[0].outranked_by[actives[lesson.place - 1]]
        return (min(missed, _PLAINLY_OFTEN), margin) if missed else None

    def is_sure(self, lesson: Lesson) -> bool:
        return all(self._margin(lesson, derive_seed(SEED, index)) for index in range(_TRIALS))

    def _margin(self, lesson: Lesson, seed: int) -> int:
        """The pupil's hp at the end of the win. It is 0 unless the move turns a loss into one."""
        for pupil, winner in ((lesson.pupil, "right"), (lesson.solved(), "left")):
            if self._work > _MOST_WORK:
                return 0
            try:
                teams = alone(pupil), alone(lesson.rival)
                battle = battle_between(self._catalog, *teams, seed, False)
            except InvalidSetup:
                return 0
            result = battle.run(_LONGEST)
            self._work += battle.work
            if result != winner:
                return 0
        return battle.hit_points()[0]


def alone(member: Member) -> Lineup:
    return Lineup((member,), ())

"""Who should fight: the strongest, unless a trait's threshold is worth more."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import PieceDef, count_traits
from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.bots.taste import Taste
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.view import CampView

# For each piece that a level needs: about a tenth of a piece of that day. It must not depend on
# the team, or two changes could undo each other for ever.
_LEVEL_WORTH: Final = 40
_MORE_EACH_DAY: Final = 3


class Squad:
    """The pieces on the board, and what a newcomer would add to them."""

    def __init__(self, view: CampView, taste: Taste) -> None:
        self.view = view
        self.taste = taste
        self.members = fielded(view)
        self.is_full = len(self.members) >= view.team_size
        self._worths = [taste.recruit_worth(recruit) for recruit in self.members]
        self._ids = [recruit.piece for recruit in self.members]
        self._counts = count_traits([view.catalog.pieces[piece] for piece in self._ids])

    def opening(self, piece: str, worth: int) -> tuple[int, int]:
        """The most that it can add, and the place of the member that it would replace, or -1."""
        pieces = self.view.catalog.pieces
        if not self.is_full:
            return worth + self._trait_gain(pieces[piece], ()), -1
        best, best_place = 0, -1
        for place, leaving in enumerate(self._ids):
            gain = worth - self._worths[place]
            if leaving != piece and (self._counts or pieces[piece].traits):
                is_last = self._ids.count(leaving) == 1
                lost: tuple[str, ...] = pieces[leaving].traits if is_last else ()
                gain += self._trait_gain(pieces[piece], lost)
            if best_place < 0 or gain > best:
                best, best_place = gain, place
        return best, best_place

    def _trait_gain(self, joining: PieceDef, lost: tuple[str, ...]) -> int:
        won: tuple[str, ...] = () if joining.id in self._ids else joining.traits
        gain = 0
        for trait in won:
            gain += 0 if trait in lost else self._step(trait, 1)
        for trait in lost:
            gain += 0 if trait in won else self._step(trait, -1)
        return gain

    def _step(self, trait: str, change: int) -> int:
        count = self._counts.get(trait, 0)
        return self._level_worth(trait, count + change) - self._level_worth(trait, count)

    def _level_worth(self, trait: str, count: int) -> int:
        level = self.view.catalog.traits[trait].level_at(count)
        if level is None or not (level.actives or level.passives):
            return 0
        usual = level.count * (_LEVEL_WORTH + _MORE_EACH_DAY * self.view.day)
        return usual * self.taste.trait_percent(trait, level.count) // 100


def by_strength(squad: Squad) -> list[Recruit]:
    """Best first. Among equals, those on the board, so that the team does not churn."""
    taste = squad.taste
    return sorted(squad.view.recruits, key=lambda r: (-taste.recruit_worth(r), r.at is None, r.uid))


def next_change(squad: Squad) -> tuple[Recruit, Recruit | None] | None:
    """Who should come off the bench, and in whose place."""
    view = squad.view
    if len(squad.members) == len(view.recruits):
        return None
    ranked = by_strength(squad)
    if not view.catalog.traits:  # Each piece then counts alone, and the ranking settles it.
        waiting = [recruit for recruit in ranked[: view.team_size] if recruit.at is None]
        surplus = [recruit for recruit in ranked[view.team_size :] if recruit.at is not None]
        return (waiting[0], surplus[0] if surplus else None) if waiting else None
    change: tuple[Recruit, Recruit | None] | None = None
    best = 0
    for recruit in [recruit for recruit in ranked if recruit.at is None]:
        gain, place = squad.opening(recruit.piece, squad.taste.recruit_worth(recruit))
        if gain > best or (change is None and place < 0):
            change, best = (recruit, None if place < 0 else squad.members[place]), gain
    return change

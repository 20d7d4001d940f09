"""What a card, a trait's level or a piece adds to a team, by practice against that same team.

One card on one piece is lost in a battle's luck. So each thing is given to the whole team at once.
"""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog, Level
from turnwright.autochess.bots.formation import cells_for, plain_reach
from turnwright.autochess.bots.practice import POINTS_A_PERCENT, Practice
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.rng import Rng

_SAMPLE_SIZE: Final = 4
_SAMPLES: Final = 8
_WORST: Final = -100_000


class CardValue:
    def __init__(self, percent: int, on_top: bool) -> None:
        self.percent = percent  # of its holder's strength
        self.on_top = on_top  # or else just above the last entry


class Trial:
    """A team against itself. Each gain is over the same battles without the change."""

    def __init__(self, catalog: Catalog, team: Lineup, battles: int, seed: int) -> None:
        self.team = team
        self._catalog = catalog
        self._battles = battles
        self._practice = Practice(catalog, team, seed)
        self._luck = self._practice.mean(team, battles)

    def with_card(self, card: str) -> CardValue:
        best = CardValue(0, True)
        for on_top in _places(self._catalog, card):
            percent = self._gain(_taught(self._catalog, self.team, card, on_top))
            if percent > best.percent:
                best = CardValue(percent, on_top)
        return best

    def with_level(self, level: Level) -> int:
        """By its recipes' own numbers."""
        team = self.team
        for entry in level.actives + level.passives:
            team = _taught(self._catalog, team, entry.recipe.id, True)
        return self._gain(team)

    def with_piece(self, piece: str, leaving: list[int]) -> int:
        members = list(self.team.members)
        for place in leaving:
            members[place] = _fresh(self._catalog, piece, members[place])
        return self._gain(Lineup(tuple(members), self.team.relics))

    def with_relic(self, relic: str) -> int:
        return self._gain(Lineup(self.team.members, (*self.team.relics, relic)))

    def _gain(self, team: Lineup) -> int:
        """In percent of the team's strength."""
        points = self._practice.mean(team, self._battles) - self._luck
        return 0 if self._practice.is_stopped else points // POINTS_A_PERCENT


def general_value(catalog: Catalog, card: str) -> CardValue:
    """On sample teams of the content, so it is the same in every run and is worked out once."""
    best = CardValue(0, True)
    for on_top in _places(catalog, card):
        points = _sample_points(catalog, card, on_top) - _sample_points(catalog, "", True)
        if points // POINTS_A_PERCENT > best.percent:
            best = CardValue(points // POINTS_A_PERCENT, on_top)
    return best


def _sample_points(catalog: Catalog, card: str, on_top: bool) -> int:
    if (card, on_top) not in catalog.appraisals:
        total = 0
        for index in range(_SAMPLES):
            team = _sample(catalog, index)
            practice = Practice(catalog, team, index)
            total += practice.mean(_taught(catalog, team, card, on_top) if card else team, 1)
            if practice.is_stopped:
                total = _WORST
                break
        catalog.appraisals[card, on_top] = total // _SAMPLES
    return catalog.appraisals[card, on_top]


def _places(catalog: Catalog, card: str) -> list[bool]:
    return [True, False] if catalog.recipes[card].in_active_list else [True]


def _fresh(catalog: Catalog, piece: str, old: Member) -> Member:
    """With the old one's stars, cell and passive cards, so that only the piece differs."""
    own, before = catalog.pieces[piece], recipe_ids(catalog.pieces[old.piece].passives)
    passives = recipe_ids(own.passives)
    cards = [entry for entry in old.passives if entry not in before and entry not in passives]
    return Member(piece, old.stars, old.at, recipe_ids(own.actives), (*passives, *cards))


def _taught(catalog: Catalog, team: Lineup, card: str, on_top: bool) -> Lineup:
    members = []
    for old in team.members:
        actives, passives = list(old.actives), list(old.passives)
        entries = actives if catalog.recipes[card].in_active_list else passives
        if card not in entries:
            entries.insert(place_for(len(entries), on_top), card)
        members.append(
            Member(old.piece, old.stars, old.at, tuple(actives), tuple(passives), old.growth)
        )
    return Lineup(tuple(members), team.relics)


def place_for(listed: int, on_top: bool) -> int:
    return 0 if on_top else max(0, listed - 1)


def _sample(catalog: Catalog, index: int) -> Lineup:
    rng, recruits = Rng(index), catalog.recruits()
    pieces = [rng.choice(recruits) for _ in range(_SAMPLE_SIZE)]
    pieces.sort(key=lambda piece: -piece.max_hp)
    cells = cells_for([plain_reach(piece) for piece in pieces])
    members = [
        Member(piece.id, 1, at, recipe_ids(piece.actives), recipe_ids(piece.passives))
        for piece, at in zip(pieces, cells, strict=True)
    ]
    return Lineup(tuple(members), ())

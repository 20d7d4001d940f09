"""Seeded battles between two random teams of one tier.

The teams depend only on the seed, the index and the ids that are drawn from, so two packs with the
same ids fight the same battles.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions, mirrored
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.bots.selfplay import TEAM_SIZE
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.grid import Position
from turnwright.core.rng import Rng, derive_seed

LEFT_SCORES = {"left": 1.0, "draw": 0.5, "right": 0.0}
_HOME = tuple(home_positions(LEFT))


class Pool(NamedTuple):
    """What a tier's teams are drawn from. With `relics`, each side also holds a different one."""

    tier: int
    pieces: tuple[str, ...]
    relics: tuple[str, ...] = ()


class Side(NamedTuple):
    pieces: tuple[str, ...]
    cells: tuple[Position, ...]  # in the left half, whichever side it fights on
    relics: tuple[str, ...]


class Matchup(NamedTuple):
    left: Side
    right: Side
    seed: int


class Row(NamedTuple):
    """One battle's result. `score` is the left side's: 1, 0, or a half for a draw."""

    number: int
    left: tuple[str, ...]
    right: tuple[str, ...]
    left_relics: tuple[str, ...]
    right_relics: tuple[str, ...]
    score: float
    rounds: int


def tier_pools(catalog: Catalog, fewest: int = 2) -> dict[int, Pool]:
    """By tier. A tier of one piece is usually left out, as that piece can only fight itself."""
    ids: dict[int, list[str]] = {}
    for piece in catalog.recruits():
        ids.setdefault(piece.tier, []).append(piece.id)
    return {
        tier: Pool(tier, tuple(sorted(ids[tier])))
        for tier in sorted(ids)
        if len(ids[tier]) >= fewest
    }


def matchup(pool: Pool, seed: int, index: int) -> Matchup:
    """No piece is repeated, or is on both sides, unless the tier is too small for that."""
    own_seed = derive_seed(derive_seed(seed, pool.tier * 2 + bool(pool.relics)), index)
    rng = Rng(own_seed)
    pieces, relics = list(pool.pieces), list(pool.relics)
    rng.shuffle(pieces)
    rng.shuffle(relics)
    if len(pieces) == 1:
        pieces *= 2
    size = min(TEAM_SIZE, len(pieces) // 2)
    sides = [
        _side(pieces[:size], relics[:1], rng),
        _side(pieces[size : 2 * size], relics[1:2], rng),
    ]
    # A lone relic would otherwise always be on the left.
    rng.shuffle(sides)
    return Matchup(sides[0], sides[1], derive_seed(own_seed, 0))


def start(catalog: Catalog, match: Matchup, events: bool = False) -> Battle:
    left, right = _team(catalog, match.left, LEFT), _team(catalog, match.right, RIGHT)
    return Battle.between(catalog, left, right, match.seed, events)


def sample(catalog: Catalog, pool: Pool, seed: int, indices: Iterable[int]) -> list[Row]:
    rows = []
    for index in indices:
        left, right, _ = match = matchup(pool, seed, index)
        battle = start(catalog, match)
        score = LEFT_SCORES[battle.run() or "draw"]
        rows.append(
            Row(index, left.pieces, right.pieces, left.relics, right.relics, score, battle.round)
        )
    return rows


def lineup(catalog: Catalog, side: Side) -> Lineup:
    """The side as a replay or a team code has it."""
    members = []
    for piece_id, at in zip(side.pieces, side.cells, strict=True):
        piece = catalog.pieces[piece_id]
        members.append(
            Member(piece_id, 1, at, recipe_ids(piece.actives), recipe_ids(piece.passives))
        )
    return Lineup(tuple(members), side.relics)


def _side(pieces: Sequence[str], relics: Sequence[str], rng: Rng) -> Side:
    cells = list(_HOME)
    rng.shuffle(cells)
    fielded = tuple([pieces[place % len(pieces)] for place in range(TEAM_SIZE)])
    return Side(fielded, tuple(cells[:TEAM_SIZE]), tuple(relics))


def _team(catalog: Catalog, side: Side, half: int) -> Team:
    units = [
        Unit(catalog.pieces[piece], at if half == LEFT else mirrored(at))
        for piece, at in zip(side.pieces, side.cells, strict=True)
    ]
    return Team(units, [catalog.relics[relic] for relic in side.relics])

"""The battles that try a piece's orders. Nothing but its order differs within a pair."""

from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.formation import cells_for, plain_reach
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team, recipe_ids
from turnwright.core.rng import Rng, derive_seed
from turnwright.lab.autochess.sampling import LEFT_SCORES, Side, lineup
from turnwright.lab.report.parts import BattleRef
from turnwright.packs.content import Content

Order = tuple[str, ...]

TEAM_SIZE = 3  # small, so that one piece's order shows
OWN_TEAMS = 3
SEEDS = 6  # for each opponent to choose on, and as many again to confirm on
_MOST_ORDERS = 4
_ALL_ORDERS_UP_TO = 4  # entries
_MOST_SCREENED = 24
_SCREENING_BATTLES = 30


class Outcome(NamedTuple):
    score: float
    margin: float  # the share of its hp that the team kept, less the opponent's


class Bench(NamedTuple):
    """A piece among its tier. Opponents take the piece's `OWN_TEAMS` in turn."""

    piece: str
    tier: tuple[str, ...]
    seed: int
    skipped: int = 0  # opponents, so that a second look meets new ones

    def own_team(self, catalog: Catalog, order: Order, opponent: int) -> Lineup:
        rng = Rng(derive_seed(derive_seed(self.seed, 0), opponent % OWN_TEAMS))
        pieces = [self.piece, *self._draw(rng)[1:]]
        rng.shuffle(pieces)
        cells = cells_for([plain_reach(catalog.pieces[piece]) for piece in pieces])
        members = list(lineup(catalog, Side(tuple(pieces), tuple(cells), ())).members)
        place = pieces.index(self.piece)
        members[place] = replace(members[place], actives=order)
        return Lineup(tuple(members), ())

    def opponent(self, catalog: Catalog, number: int) -> Lineup:
        rng, cells = Rng(self._seed_of(number)), list(home_positions(LEFT))
        rng.shuffle(cells)
        return lineup(catalog, Side(self._draw(rng), tuple(cells[:TEAM_SIZE]), ()))

    def battle(self, catalog: Catalog, order: Order, opponent: int, number: int) -> BattleRef:
        own, rival = self.own_team(catalog, order, opponent), self.opponent(catalog, opponent)
        return BattleRef(own, rival, derive_seed(self._seed_of(opponent), number))

    def play(self, catalog: Catalog, order: Order, opponent: int, battles: int) -> list[Outcome]:
        own = build_team(catalog, self.own_team(catalog, order, opponent), LEFT)
        rival = build_team(catalog, self.opponent(catalog, opponent), RIGHT)
        ours, theirs = (sum(unit.hp for unit in team.units) for team in (own, rival))
        outcomes = []
        for number in range(battles):
            seed = derive_seed(self._seed_of(opponent), number)
            battle = Battle.between(catalog, own, rival, seed, False)
            score, hp = LEFT_SCORES[battle.run() or "draw"], battle.hit_points()
            kept = sum(hp[:TEAM_SIZE]) / ours - sum(hp[TEAM_SIZE : 2 * TEAM_SIZE]) / theirs
            outcomes.append(Outcome(score, kept))
        return outcomes

    def _seed_of(self, opponent: int) -> int:
        return derive_seed(self.seed, 1 + self.skipped + opponent)

    def _draw(self, rng: Rng) -> tuple[str, ...]:
        """Others of the tier."""
        others = [piece for piece in self.tier if piece != self.piece]
        return tuple(rng.choice(others) for _ in range(TEAM_SIZE))


def merit(outcomes: list[Outcome]) -> float:
    """For choosing. The hp that is left tells orders apart in fewer battles than wins alone."""
    return sum(score + margin / 2 for score, margin in outcomes)


def useful_orders(content: Content, chunk: tuple[Bench, int]) -> list[Order]:
    """The shipped order, and the best few that play differently from it and from one another."""
    (bench, opponents), catalog = chunk, content.autochess
    shipped, *others = _candidates(recipe_ids(catalog.pieces[bench.piece].actives))
    if not others:
        return [shipped]
    # Opponents that the trial itself never meets.
    met = range(opponents, opponents + min(opponents, _SCREENING_BATTLES))
    distinct: dict[tuple[Outcome, ...], Order] = {}
    for order in (shipped, *others):
        distinct.setdefault(tuple(bench.play(catalog, order, n, 1)[0] for n in met), order)
    ranked = sorted(list(distinct)[1:], key=lambda outcomes: -merit(list(outcomes)))
    return [shipped, *(distinct[outcomes] for outcomes in ranked[: _MOST_ORDERS - 1])]


def try_orders(
    content: Content, chunk: tuple[Bench, list[Order], range]
) -> list[list[list[Outcome]]]:
    """By opponent, order and seed."""
    bench, orders, opponents = chunk
    return [[bench.play(content.autochess, o, n, 2 * SEEDS) for o in orders] for n in opponents]


def _candidates(shipped: Order) -> list[Order]:
    """The shipped order, those one move from it, and of a short list all the rest."""
    orders = [shipped]
    for to in range(len(shipped)):
        for place, entry in enumerate(shipped):
            rest = shipped[:place] + shipped[place + 1 :]
            orders.append((*rest[:to], entry, *rest[to:]))
    if len(shipped) <= _ALL_ORDERS_UP_TO:
        orders += permutations(shipped)
    return list(dict.fromkeys(orders))[:_MOST_SCREENED]

"""Plays the battles that the balance report is drawn from."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import BattleBegan, EntryPlaced, Summoned, Used
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.lab.autochess.sampling import Pool, Row, lineup, matchup, sample, start, tier_pools
from turnwright.lab.build import core_in_use
from turnwright.lab.effort import Effort
from turnwright.lab.report import BattleRef
from turnwright.packs.content import Content

_DEFAULT_BATTLES = {"compiled": 60_000, "python": 9_000}
_CHUNK = 200
# A battle that tells its events costs several that do not.
_WATCHED_ONE_IN = 15


class Fought(NamedTuple):
    pool: Pool
    row: Row


@dataclass
class Firing:
    """From the battles whose events were read. `example` has a battle that held each recipe."""

    battles: int = 0
    held: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)
    example: dict[str, Fought] = field(default_factory=dict)


@dataclass(frozen=True)
class Evidence:
    """`plain` battles have no relics. Both they and `with_relics` are by tier."""

    catalog: Catalog
    seed: int
    plain: dict[int, list[Fought]]
    with_relics: dict[int, list[Fought]]
    firing: Firing

    def all_plain(self) -> list[Fought]:
        return [fought for tier in self.plain.values() for fought in tier]

    def replay(self, fought: Fought) -> BattleRef:
        left, right, seed = matchup(fought.pool, self.seed, fought.row.number)
        return BattleRef(lineup(self.catalog, left), lineup(self.catalog, right), seed)


class _Chunk(NamedTuple):
    pool: Pool
    seed: int
    indices: range


class _Watched(NamedTuple):
    row: Row
    held: set[str]
    fired: set[str]


def gather(content: Content, effort: Effort) -> Evidence:
    chunks = _plan(content.autochess, effort.games or _DEFAULT_BATTLES[core_in_use()], effort.seed)
    evidence = Evidence(content.autochess, effort.seed, {}, {}, Firing())
    firing = evidence.firing
    for (pool, _, _), (rows, watched) in zip(
        chunks, effort.map(_play, content, chunks), strict=True
    ):
        by_tier = evidence.with_relics if pool.relics else evidence.plain
        by_tier.setdefault(pool.tier, []).extend(Fought(pool, row) for row in rows)
        for row, held, fired in watched:
            firing.battles += 1
            firing.held.update(held)
            firing.fired |= fired
            for recipe in held:
                firing.example.setdefault(recipe, Fought(pool, row))
    return evidence


def _plan(catalog: Catalog, battles: int, seed: int) -> list[_Chunk]:
    """A quarter have relics. A tier's share follows its size, so all pieces fight equally often."""
    pools, relics = list(tier_pools(catalog).values()), tuple(sorted(catalog.relics))
    if not pools:
        reason = Text("no tier has two pieces to compare", "没有哪一阶有两枚可供比较的棋子")
        raise InvalidSetup(reason=reason)
    weights = {pool: 3 * max(10, len(pool.pieces)) for pool in pools}
    if relics:
        weights |= {pool._replace(relics=relics): weights[pool] // 3 for pool in pools}
    chunks = []
    weight_left = sum(weights.values())
    for pool, weight in weights.items():
        count = -(-battles * weight // weight_left)
        battles, weight_left = battles - count, weight_left - weight
        chunks += [
            _Chunk(pool, seed, range(first, min(first + _CHUNK, count)))
            for first in range(0, count, _CHUNK)
        ]
    return chunks


def _play(content: Content, chunk: _Chunk) -> tuple[list[Row], list[_Watched]]:
    rows = sample(content.autochess, *chunk)
    # Battles with relics are fewer and hold every kind of recipe, so more of them are watched.
    stride = _WATCHED_ONE_IN if chunk.pool.relics else 4 * _WATCHED_ONE_IN
    return rows, [_watch(content.autochess, chunk, row) for row in rows[::stride]]


def _watch(catalog: Catalog, chunk: _Chunk, row: Row) -> _Watched:
    battle = start(catalog, matchup(chunk.pool, chunk.seed, row.number), events=True)
    battle.run()
    held: set[str] = set()
    fired: set[str] = set()
    for event in battle.events:
        if isinstance(event, Used):
            fired.add(event.recipe)
        elif isinstance(event, EntryPlaced):
            held.add(event.entry.recipe)
        elif isinstance(event, BattleBegan | Summoned):
            for piece in event.pieces if isinstance(event, BattleBegan) else (event.piece,):
                held.update(entry.recipe for entry in piece.actives + piece.passives)
    # A recipe without steps, such as a taunt, works by being held.
    fired.update(recipe for recipe in held if not catalog.recipes[recipe].steps)
    return _Watched(row, held, fired)

"""Plays the battles that the balance report is drawn from."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import BattleBegan, EntryPlaced, Summoned, Used
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import battle_recipes, brought
from turnwright.lab.autochess.sampling import Pool, Row, lineup, matchup, sample, start, tier_pools
from turnwright.lab.build import core_in_use
from turnwright.lab.effort import Cancelled, Effort
from turnwright.lab.report.parts import BattleRef
from turnwright.lab.seeds import spans
from turnwright.packs.content import Content

# On the pure core, just enough to know each shipped piece to 3 points.
_DEFAULT_BATTLES = {"compiled": 60_000, "python": 13_500}
_CHUNK = 200
# A battle that tells its events costs several that do not.
_WATCHED_ONE_IN = 20
_SECOND_LOOKS = 600


class Fought(NamedTuple):
    pool: Pool
    row: Row


class _Watched(NamedTuple):
    fought: Fought
    held: set[str]
    fired: set[str]


@dataclass
class Firing:
    """From the battles whose events were read. `example` has a battle that held each recipe."""

    battles: set[Fought] = field(default_factory=set)
    held: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)
    example: dict[str, Fought] = field(default_factory=dict)

    def add(self, watched: _Watched) -> None:
        self.battles.add(watched.fought)
        self.held.update(watched.held)
        self.fired |= watched.fired
        for recipe in watched.held:
            self.example.setdefault(recipe, watched.fought)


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


def gather(content: Content, effort: Effort) -> Evidence:
    chunks = _plan(content.autochess, effort.games or _DEFAULT_BATTLES[core_in_use()], effort.seed)
    evidence = Evidence(content.autochess, effort.seed, {}, {}, Firing())
    for (pool, _, _), (rows, watched) in zip(
        chunks, effort.map(_play, content, chunks), strict=True
    ):
        by_tier = evidence.with_relics if pool.relics else evidence.plain
        by_tier.setdefault(pool.tier, []).extend(Fought(pool, row) for row in rows)
        for one in watched:
            evidence.firing.add(one)
    _look_again(evidence, effort)
    return evidence


def _look_again(evidence: Evidence, effort: Effort) -> None:
    """Watches more battles of each silent recipe's pieces, to tell the rare from the dead."""
    catalog, firing = evidence.catalog, evidence.firing
    silent = [recipe.id for recipe in battle_recipes(catalog) if recipe.id not in firing.fired]
    battles = evidence.all_plain()

    @cache
    def held(place: int) -> set[str]:
        row = battles[place].row
        return brought(catalog, row.left) | brought(catalog, row.right)

    for recipe in silent:
        unwatched = (
            fought
            for place, fought in enumerate(battles)
            if recipe in held(place) and fought not in firing.battles
        )
        for fought in islice(unwatched, _SECOND_LOOKS // len(silent)):
            if recipe in firing.fired:
                break
            if effort.cancelled():
                raise Cancelled
            firing.add(_watch(catalog, evidence.seed, fought))


def _plan(catalog: Catalog, battles: int, seed: int) -> list[_Chunk]:
    """A fifth have relics. A tier's share follows its size, so all pieces fight equally often."""
    # A game's first pieces can at least show how long battles last, and what never fires.
    pools = list((tier_pools(catalog) or tier_pools(catalog, fewest=1)).values())
    relics = tuple(sorted(catalog.relics))
    if not pools:
        reason = Text("there is no piece to make a team of", "没有可以组队的棋子")
        raise InvalidSetup(reason=reason)
    weights = {pool: 4 * max(10, len(pool.pieces)) for pool in pools}
    if relics:
        weights |= {pool._replace(relics=relics): weights[pool] // 4 for pool in pools}
    chunks = []
    weight_left = sum(weights.values())
    for pool, weight in weights.items():
        count = -(-battles * weight // weight_left)
        battles, weight_left = battles - count, weight_left - weight
        chunks += [_Chunk(pool, seed, span) for span in spans(count, _CHUNK)]
    return chunks


def _play(content: Content, chunk: _Chunk) -> tuple[list[Row], list[_Watched]]:
    rows = sample(content.autochess, *chunk)
    # Battles with relics are fewer and hold every kind of recipe, so more of them are watched.
    stride = _WATCHED_ONE_IN if chunk.pool.relics else 4 * _WATCHED_ONE_IN
    chosen = [Fought(chunk.pool, row) for row in rows[::stride]]
    return rows, [_watch(content.autochess, chunk.seed, fought) for fought in chosen]


def _watch(catalog: Catalog, seed: int, fought: Fought) -> _Watched:
    battle = start(catalog, matchup(fought.pool, seed, fought.row.number), events=True)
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
    return _Watched(fought, held, fired)

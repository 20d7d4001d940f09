"""The auto chess as a problem: each piece and relic that a pack reaches, put on trial."""

from collections import Counter

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import is_shop_only
from turnwright.lab.autochess.runs.targets import PIECE_PERCENTS, RELIC_POINTS
from turnwright.lab.autochess.sampling import LEFT_SCORES, Matchup, Side, matchup, start, tier_pools
from turnwright.lab.build import core_in_use
from turnwright.lab.tuning.autochess_dials import find_dials
from turnwright.lab.tuning.autochess_reach import Entry, changed_entries, kit
from turnwright.lab.tuning.dials import Data
from turnwright.lab.tuning.problem import Counts, Problem, Target, Trial
from turnwright.packs.content import Content

PIECE_TARGET = PIECE_PERCENTS[0] / 100, PIECE_PERCENTS[1] / 100
# A relic fights the others, so their mean is a half.
RELIC_TARGET = (50 - RELIC_POINTS) / 100, (50 + RELIC_POINTS) / 100

_MOST_BATTLES = {"compiled": 6400, "python": 1600}
_PIECE = Text("{name} (tier {tier})", "{name}（{tier} 阶）")
_RELIC = Text("{name} (relic)", "{name}（遗物）")


def autochess_problem(content: Content, shipped: Data) -> Problem:
    data, every = content.data["autochess"], _targets(content.autochess, shipped)
    kits = {holder: kit(data, holder) for holder in every}
    targets = {holder: t for holder, t in every.items() if kits[holder] != kit(shipped, holder)}
    holders = {target.id: holder for holder, target in targets.items()}
    used = {entry for holder in targets for entry in kits[holder]}
    return Problem(
        "autochess",
        data,
        shipped,
        list(targets.values()),
        lambda: find_dials(content, shipped, kits, {h: t.id for h, t in targets.items()}),
        lambda now, target: kit(now, holders[target.id]) == kit(shipped, holders[target.id]),
        _play,
        most_games=_MOST_BATTLES[core_in_use()],
        fewest_games=100,
        chunk=250,
        unmeasured=[".".join(e) for e in changed_entries(shipped, data) if e not in used],
    )


def _targets(catalog: Catalog, shipped: Data) -> dict[Entry, Target]:
    targets, pools = {}, tier_pools(catalog).values()
    for pool in pools:
        for key in pool.pieces:
            name = _PIECE.fill(name=catalog.pieces[key].look.name, tier=pool.tier)
            targets["pieces", key] = Target(f"piece:{key}", name, ("piece", key), *PIECE_TARGET)
    for key, relic in catalog.relics.items() if pools and len(catalog.relics) > 1 else ():
        if not all(is_shop_only(entry.recipe) for entry in relic.actives + relic.passives):
            name, ships = _RELIC.fill(name=relic.look.name), key in shipped["relics"]
            targets["relics", key] = Target(
                f"relic:{key}", name, ("relic", key), *RELIC_TARGET, lenient=ships
            )
    return targets


def _play(catalog: Catalog, trial: Trial, seed: int, indices: range) -> dict[str, Counts]:
    """A piece fights within its tier, and a relic in each tier by turns. Sides alternate."""
    kind, key = trial
    by_tier, relics = tier_pools(catalog), tuple(sorted(catalog.relics))
    if kind == "piece":
        pools = [by_tier[catalog.pieces[key].tier]]
    else:
        pools = [pool._replace(relics=relics) for pool in by_tier.values()]
    counts: Counts = Counter()
    for index in indices:
        turn, on_the_right = divmod(index, 2)
        match = matchup(pools[turn % len(pools)], seed, index)
        own = match.right if on_the_right else match.left
        held = own.pieces if kind == "piece" else own.relics
        swap = {key: held[turn % len(held)], held[turn % len(held)]: key}
        match = Matchup(
            _swapped(match.left, kind, swap), _swapped(match.right, kind, swap), match.seed
        )
        score = LEFT_SCORES[start(catalog, match).run() or "draw"]
        counts[1 - score if on_the_right else score, 1] += 1
    return {f"{kind}:{key}": counts}


def _swapped(side: Side, kind: str, swap: dict[str, str]) -> Side:
    """Trading two ids leaves the draw as random as it was, with the one on trial in it."""
    if kind == "piece":
        return Side(tuple([swap.get(key, key) for key in side.pieces]), side.cells, side.relics)
    return Side(side.pieces, side.cells, tuple([swap.get(key, key) for key in side.relics]))

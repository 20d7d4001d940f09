"""What raw numbers are worth in a battle: a tier, a star, and each piece within its tier."""

from dataclasses import replace
from typing import NamedTuple

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.selfplay import TEAM_SIZE
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.stock import Stock
from turnwright.core.rng import Rng, derive_seed
from turnwright.core.text import Text
from turnwright.lab.autochess import sampling
from turnwright.lab.autochess.evidence import Evidence, Firing, Fought
from turnwright.lab.autochess.rates import piece_rates
from turnwright.lab.autochess.runs.arms import Playbook
from turnwright.lab.autochess.runs.part import Part, bars, share
from turnwright.lab.autochess.runs.targets import against_target
from turnwright.lab.report.parts import BattleRef, Section
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.stats import Interval
from turnwright.packs.content import Content

_CHUNK = 200
_NOTE = Text(
    "{battles:,} {battle|battles} for each row, between teams of five on random cells, with no "
    "cards or relics. A tier meets the next below it. A second star meets the same five without "
    "it.",
    "每行 {battles:,} 场战斗，双方各五枚棋子，站位随机，不带卡牌和遗物。"
    "每一阶对阵低一阶；升了二星的队伍对阵同样五枚未升星的棋子。",
)
_ENDS = {
    "weakest": (Text("weakest piece ({name})", "最弱棋子（{name}）"), min),
    "strongest": (Text("strongest piece ({name})", "最强棋子（{name}）"), max),
}


class _Step(NamedTuple):
    """One step up, which is to a second star where both sides are of one tier."""

    kind: str
    tier: int
    pieces: list[str]
    below: list[str]


def steps_up(book: Playbook, battles: int) -> Part:
    """Each tier against the one below, and a second star in each tier."""
    catalog, seed, tiers = book.catalog, book.effort.seed, Stock(book.catalog).pieces
    below = dict(zip(list(tiers)[1:], tiers.values(), strict=False))
    steps = [_Step("tier", tier, tiers[tier], below[tier]) for tier in below]
    if catalog.economy.stars[1:]:
        steps += [_Step("star", tier, pieces, []) for tier, pieces in tiers.items()]
    chunks = [(step, seed, span) for step in steps for span in spans(battles, _CHUNK)]
    scores = [score for part in book.effort.map(_fight, book.content, chunks) for score in part]
    measures, rows, examples = [], [], {}
    for place, step in enumerate(steps):
        own = scores[place * battles : (place + 1) * battles]
        measures.append(measure := against_target(step.kind, share(own), str(step.tier)))
        rows.append((measure.name, share(own)))
        shown = max(own) if measure.value > (measure.low or 0) else min(own)
        examples[measure.id] = _battle(catalog, step, seed, own.index(shown))
    kinds = {step.kind for step in steps}
    measures += [against_target(kind, None) for kind in ("tier", "star") if kind not in kinds]
    chart = bars(rows, Text("Battles won", "胜率"), 0.5)
    title = Text("Tiers and stars", "阶与星级")
    return Part(
        [Section("steps", title, _NOTE.fill(battles=battles), chart)], {}, measures, examples
    )


def pieces_in_tiers(book: Playbook, battles: int) -> Part:
    """So many battles in each tier, of those that the report on battles plays."""
    catalog, seed = book.catalog, book.effort.seed
    pools = sampling.tier_pools(catalog).values()
    chunks = [(pool, seed, span) for pool in pools for span in spans(battles, _CHUNK)]
    evidence = Evidence(catalog, seed, {}, {}, Firing())
    for (pool, _, _), rows in zip(
        chunks, book.effort.map(_sample, book.content, chunks), strict=True
    ):
        evidence.plain.setdefault(pool.tier, []).extend(Fought(pool, row) for row in rows)
    rates = piece_rates(evidence)
    measured = [rate for rate in rates if rate.measured]
    measures, examples = [], {}
    for end, (words, pick) in _ENDS.items():
        rate = pick(measured, key=lambda rate: rate.win_rate) if measured else None
        name = words.fill(name=catalog.pieces[rate.id].look.name if rate else "-")
        found = Interval(rate.win_rate, rate.low, rate.high) if rate else None
        measures.append(measure := against_target("piece", found, end, name))
        examples[measure.id] = evidence.replay(rate.example) if rate and rate.example else None
    keys = ("id", "tier", "battles", "measured", "win_rate", "low", "high")
    data = [{key: getattr(rate, key) for key in keys} for rate in rates]
    return Part([], {"within_tiers": data}, measures, examples)


def _sample(content: Content, chunk: tuple[sampling.Pool, int, range]) -> list[sampling.Row]:
    return sampling.sample(content.autochess, *chunk)


def _fight(content: Content, chunk: tuple[_Step, int, range]) -> list[float]:
    """The scores of the higher side."""
    catalog, (step, seed, indices) = content.autochess, chunk
    scores = []
    for index in indices:
        ref = _battle(catalog, step, seed, index)
        winner = battle_between(catalog, ref.left, ref.right, ref.seed, False).run()
        score = sampling.LEFT_SCORES[winner or "draw"]
        scores.append(1 - score if index % 2 else score)
    return scores


def _battle(catalog: Catalog, step: _Step, seed: int, index: int) -> BattleRef:
    """The higher side is on the right in odd battles."""
    own_seed = derive_seed(fresh_seed(seed, 2 * step.tier + bool(step.below)), index)
    rng = Rng(own_seed)
    five = _five(step.pieces, rng)
    higher = _placed(catalog, five, rng)
    lower = _placed(catalog, _five(step.below, rng) if step.below else five, rng)
    if not step.below:
        higher = Lineup((replace(higher.members[0], stars=2), *higher.members[1:]), ())
    left, right = (lower, higher) if index % 2 else (higher, lower)
    return BattleRef(left, right, derive_seed(own_seed, 0))


def _five(pieces: list[str], rng: Rng) -> tuple[str, ...]:
    drawn = pieces.copy()
    rng.shuffle(drawn)
    return tuple(drawn[place % len(drawn)] for place in range(TEAM_SIZE))


def _placed(catalog: Catalog, pieces: tuple[str, ...], rng: Rng) -> Lineup:
    cells = list(home_positions(LEFT))
    rng.shuffle(cells)
    return sampling.lineup(catalog, sampling.Side(pieces, tuple(cells[:TEAM_SIZE]), ()))

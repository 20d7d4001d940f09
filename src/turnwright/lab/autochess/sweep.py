"""Plays the same battles at each value of a number, and proposes one for a target win rate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from turnwright.core.text import Text, comma_list
from turnwright.lab.autochess.knob import BadSweep, Knob
from turnwright.lab.autochess.knob_names import check_values, find_knob, names_of
from turnwright.lab.autochess.sampling import Matchup, lineup, matchup, start, tier_pools
from turnwright.lab.effort import Crew, Effort
from turnwright.lab.report.charts import line_with_band
from turnwright.lab.report.parts import BattleRef, Finding, Report, Section
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.stats import Interval, wilson
from turnwright.lab.verdicts import VERDICTS
from turnwright.packs.content import Content, rebuild

_BUDGET = 6000  # battles, shared among the values
_MOST_BY_DEFAULT = 1000
_MOST_REFINEMENTS = 3
_DRAWS_FOR_A_BATTLE = 30
_CHUNK = 200

_NO_CONTEST = Text(
    "No battle within a tier gives one side more of `{recipe}` than the other. "
    "Give it to a piece, or name one piece to sweep.",
    "同阶对战中，没有哪一方会比对方带有更多 `{recipe}`。请把它配给某枚棋子，或指定一枚棋子来扫描。",
)
_NOTE = Text(
    "The same {games} {battle|battles} within a tier at each value. The win rate is that of the "
    "side with more of: {carriers}. The band is the 95% interval.",
    "每个取值都打同样的 {games} 场同阶对战。胜率属于带有更多下列内容的一方：{carriers}。"
    "色带为 95% 区间。",
)
_AT = Text(
    "At {value} it wins {rate:.1%} ({low:.1%} to {high:.1%}).",
    "取 {value} 时胜率为 {rate:.1%}（{low:.1%} 至 {high:.1%}）。",
)


class _Contest(NamedTuple):
    match: Matchup
    side: str  # the one with more carriers


@dataclass(frozen=True)
class _Bench:
    content: Content
    knob: Knob
    crew: Crew
    seed: int
    contests: list[_Contest]

    def scores(self, values: Sequence[int]) -> dict[int, list[float]]:
        parts = [self.contests[s.start : s.stop] for s in spans(len(self.contests), _CHUNK)]
        chunks = [(self.knob, value, part) for value in values for part in parts]
        scores: dict[int, list[float]] = {value: [] for value in values}
        for chunk, found in zip(chunks, self.crew.map(_fight, chunks), strict=True):
            scores[chunk[1]] += found
        return scores

    def finding(self, text: Text, value: int, place: int) -> Finding:
        data = self.knob.turned(self.content, value)
        left, right, seed = self.contests[place].match
        teams = lineup(self.content.autochess, left), lineup(self.content.autochess, right)
        return Finding(text, BattleRef(*teams, seed, data=data))


def sweep_report(
    content: Content,
    recipe: str,
    term: str,
    values: Sequence[int],
    effort: Effort,
    piece: str | None = None,
    target: float | None = None,
) -> Report:
    """`recipe` may be a piece or a relic, and so may `piece`. `target` is a share, such as 0.5."""
    knob = find_knob(content.autochess, recipe, term, piece)
    check_values(content, knob, values)
    games = effort.games or min(_MOST_BY_DEFAULT, _BUDGET // len(values))
    contests = _contests(content, knob, effort.seed, games)
    with effort.crew(content) as crew:
        bench = _Bench(content, knob, crew, effort.seed, contests)
        scores, proposal, sections = bench.scores(sorted(set(values))), None, []
        if target is not None:
            _refine(bench, scores, target)
            finding, proposal = _propose(bench, scores, target)
            note = Text("Chosen on the sweep's seeds.", "根据扫描所用的种子选出。")
            sections.append(Section("proposal", Text("Proposal", "建议"), note, findings=[finding]))
    rates = {value: _rate(scores[value]) for value in sorted(scores)}
    sections.append(_curve(bench, scores, rates, target))
    points = [{"value": value, **rate._asdict()} for value, rate in rates.items()]
    data = {**knob._asdict(), "games": len(bench.contests), "seed": effort.seed, "points": points}
    title = Text("Sweep of {subject}: {term}", "扫描{subject}：{term}")
    subject, name = names_of(content, knob)
    return Report(title.fill(subject=subject, term=name), sections, data | {"proposal": proposal})


def _contests(content: Content, knob: Knob, seed: int, games: int) -> list[_Contest]:
    catalog, carriers = content.autochess, knob.carriers(content)
    members = {p.id for p in catalog.recruits() if carriers.traits.intersection(p.traits)}
    pools = [
        pool._replace(relics=tuple(sorted(catalog.relics)) if carriers.relics else ())
        for pool in tier_pools(catalog).values()
        if carriers.relics or (carriers.pieces | members).intersection(pool.pieces)
    ]
    contests: list[_Contest] = []
    for index in range(games * _DRAWS_FOR_A_BATTLE if pools else 0):
        match = matchup(pools[index % len(pools)], seed, index)
        left, right = (carriers.held_by(catalog, side) for side in (match.left, match.right))
        if left != right:
            contests.append(_Contest(match, "left" if left > right else "right"))
        if len(contests) == games:
            break
    if not contests:
        raise BadSweep(reason=_NO_CONTEST.fill(recipe=knob.recipe or knob.piece))
    return contests


def _fight(content: Content, chunk: tuple[Knob, int, list[_Contest]]) -> list[float]:
    knob, value, contests = chunk
    catalog = rebuild("autochess", knob.turned(content, value))
    winners = [(start(catalog, match).run(), side) for match, side in contests]
    return [0.5 if winner == "draw" else float(winner == side) for winner, side in winners]


def _rate(scores: list[float]) -> Interval:
    return wilson(sum(scores), len(scores))


def _refine(bench: _Bench, scores: dict[int, list[float]], target: float) -> None:
    """Adds values from the gap in which the curve crosses the target."""
    for _ in range(_MOST_REFINEMENTS):
        misses = sorted((value, _rate(found).rate - target) for value, found in scores.items())
        gaps = [(a, m, b, n) for (a, m), (b, n) in pairwise(misses) if m * n < 0 and b - a > 1]
        if not gaps or any(miss == 0 for _, miss in misses):
            return
        low, below, high, above = gaps[0]
        guess = round(low + (high - low) * below / (below - above))
        # Kept off the ends, or a curve that levels out would be crept along.
        margin = max(1, (high - low) // 4)
        scores |= bench.scores([min(high - margin, max(low + margin, guess))])


def _propose(
    bench: _Bench, scores: dict[int, list[float]], target: float
) -> tuple[Finding, dict[str, Any]]:
    rates = {value: _rate(scores[value]) for value in sorted(scores)}
    value = min(rates, key=lambda v: abs(rates[v].rate - target))
    found, verdict = scores[value], "out_of_range"
    if min(r.low for r in rates.values()) <= target <= max(r.high for r in rates.values()):
        seed = fresh_seed(bench.seed)
        bench = replace(bench, contests=_contests(bench.content, bench.knob, seed, len(found)))
        found = bench.scores([value])[value]
        verdict = "confirmed" if _rate(found).low <= target <= _rate(found).high else "nearest"
    rate = _rate(found)._asdict()
    text = VERDICTS[verdict].fill(target=target, value=value, at=_AT.fill(value=value, **rate))
    place = found.index(max(found) if rate["rate"] >= 0.5 else min(found))
    proposed = None if verdict == "out_of_range" else value
    data = {"target": target, "verdict": verdict, "value": proposed, **rate}
    return bench.finding(text, value, place), data


def _curve(
    bench: _Bench, scores: dict[int, list[float]], rates: dict[int, Interval], target: float | None
) -> Section:
    catalog, values = bench.content.autochess, list(rates)
    first, last = scores[values[0]], scores[values[-1]]
    # Every value links to one battle that the term decides, so the replays can be set side by side.
    rise = sum(last) - sum(first)
    place = max(range(len(first)), key=lambda p: (last[p] - first[p]) * rise)
    findings = [bench.finding(_AT.fill(value=v, **rates[v]._asdict()), v, place) for v in values]
    names = bench.knob.carriers(bench.content).names(catalog)
    title, term = Text("Win rate", "胜率"), names_of(bench.content, bench.knob)[1]
    chart = line_with_band(values, list(rates.values()), term, title, target or 0.5)
    note = _NOTE.fill(games=len(first), carriers=comma_list(names))
    return Section("sweep", title, note, chart, findings=findings)

"""Plays the same seeds at each value of one of DarkForest's numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.effort import Effort
from turnwright.lab.forest.contrast import DEFAULT_GAMES, SUBJECTS, tally_of
from turnwright.lab.forest.facts import match_facts
from turnwright.lab.forest.knob import Knob, find_knob
from turnwright.lab.forest.survey import CHUNK
from turnwright.lab.paths import dotted
from turnwright.lab.report.charts import line_with_band
from turnwright.lab.report.parts import (
    NOT_MEASURED,
    Cell,
    Finding,
    MatchRef,
    Report,
    Section,
    Table,
)
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.shifts import Subject, Tally
from turnwright.lab.stats import Interval, paired_test, wilson
from turnwright.lab.verdicts import VERDICTS
from turnwright.packs.content import Content, rebuild
from turnwright.packs.faults import shorten

_BUDGET = 3000  # matches, shared among the values
_ALWAYS_CHARTED = ("rounds", "lethal", "story")

_TITLE = Text("Sweep of {path}", "扫描 {path}")
_NOTE = Text(
    "The same {games} {seed|seeds} at each value of {path}. The band is the 95% interval.",
    "{path} 的每个取值都用同样的 {games} 个种子。色带为 95% 区间。",
)
_AT = Text("At {value}: {rate} ({low} to {high}).", "取 {value} 时：{rate}（{low} 至 {high}）。")
_UNMEASURED_AT = Text("At {value}: not measured.", "取 {value} 时：未测得。")
_NO_EFFECT = Text(
    "Every value gave the same figures: the number made no difference to these matches.",
    "各个取值的结果完全相同：这个数值对这些对局没有影响。",
)


class BadFigure(TurnwrightError):
    template = Text(
        "These matches measured no rate `{name}`. Choose from: {known}.",
        "这些对局没有测得名为 `{name}` 的比率。可选：{known}。",
    )


@dataclass(frozen=True)
class _Bench:
    content: Content
    knob: Knob
    effort: Effort
    games: int
    subjects: dict[str, Subject] = field(default_factory=lambda: dict(SUBJECTS))

    def play(self, values: Sequence[float], seed: int) -> dict[float, list[Tally]]:
        chunks = [(self.knob, v, seed, span) for v in values for span in spans(self.games, CHUNK)]
        played: dict[float, list[Tally]] = {value: [] for value in values}
        results = self.effort.map(_play, self.content, chunks)
        for chunk, (tallies, subjects) in zip(chunks, results, strict=True):
            played[chunk[1]] += tallies
            self.subjects.update(subjects)
        return played

    def estimate(self, key: str, tallies: list[Tally]) -> Interval | None:
        parts, wholes = zip(*(tally.get(key, (0, 0)) for tally in tallies), strict=True)
        if not self.subjects[key].percent:
            return Interval(*paired_test(parts)[:3])
        return wilson(sum(parts), sum(wholes)) if any(wholes) else None

    def said(self, key: str, value: float, found: Interval | None) -> Text:
        if found is None:
            return _UNMEASURED_AT.fill(value=value)
        rate, low, high = map(self.subjects[key].show, found)
        return _AT.fill(value=value, rate=rate, low=low, high=high)

    def replay(self, value: float, seed: int) -> MatchRef:
        data = self.knob.turned(self.content.data["forest"], value)
        return MatchRef(self.knob.ruleset, derive_seed(seed, 0), data=data)


Curve = dict[float, Interval | None]


def number_report(
    content: Content,
    path: str,
    values: Sequence[float],
    effort: Effort,
    ruleset: str | None = None,
    figure: str | None = None,
    target: float | None = None,
) -> Report:
    """`figure` is the rate that comes first, and that `target` is for."""
    values = sorted({int(value) if value == int(value) else value for value in values})
    knob = find_knob(content.data["forest"], path, values, ruleset)
    games = effort.games or min(DEFAULT_GAMES, _BUDGET // len(values))
    bench = _Bench(content, knob, effort, games)
    played = bench.play(values, effort.seed)
    curves = {key: {v: bench.estimate(key, played[v]) for v in values} for key in bench.subjects}
    curves = {key: curve for key, curve in curves.items() if any(curve.values())}
    figure = _lead_figure(bench, curves, figure)
    findings = [
        Finding(bench.said(figure, value, found), bench.replay(value, effort.seed))
        for value, found in curves[figure].items()
    ]
    if all(tallies == played[values[0]] for tallies in played.values()):
        findings.insert(0, Finding(_NO_EFFECT))
    others = [key for key in _ALWAYS_CHARTED if key != figure and key in curves]
    sections = [
        _chart(bench, figure, curves[figure], findings, target),
        *(_chart(bench, key, curves[key]) for key in others),
        _every_figure(bench, curves, values),
    ]
    proposal = None
    if target is not None:
        section, proposal = _propose(bench, figure, curves[figure], target)
        sections.insert(0, section)
    points = {
        key: [{"value": value, **found._asdict()} for value, found in curve.items() if found]
        for key, curve in curves.items()
    }
    data = {"game": "forest", "ruleset": knob.ruleset, "games": games, "seed": effort.seed}
    data |= {"path": dotted(knob.path), "figure": figure, "points": points[figure]}
    title = _TITLE.fill(path=dotted(knob.path))
    return Report(title, sections, data | {"figures": points, "proposal": proposal})


def _play(
    content: Content, chunk: tuple[Knob, float, int, range]
) -> tuple[list[Tally], dict[str, Subject]]:
    knob, value, seed, span = chunk
    rules = rebuild("forest", knob.turned(content.data["forest"], value)).rulesets[knob.ruleset]
    subjects: dict[str, Subject] = {}
    matches = (match_facts(rules, derive_seed(seed, index)) for index in span)
    return [tally_of(rules, match, subjects) for match in matches], subjects


def _lead_figure(bench: _Bench, curves: dict[str, Curve], asked: str | None) -> str:
    rates = [key for key in curves if bench.subjects[key].percent]
    if asked is None:
        path = bench.knob.path[2:] if bench.knob.path[0] == "rulesets" else bench.knob.path
        own = [f"item:{path[1]}"] if path[0] == "items" else []
        fights = ["lethal"] if path[0] in ("items", "combat") else []
        return next(key for key in (*own, *fights, "story", "lethal", "drawn") if key in rates)
    if asked not in rates:
        raise BadFigure(name=shorten(asked), known=", ".join(rates))
    return asked


def _chart(
    bench: _Bench,
    key: str,
    curve: Curve,
    findings: Sequence[Finding] = (),
    target: float | None = None,
) -> Section:
    (name, percent), path = bench.subjects[key], dotted(bench.knob.path)
    known = {value: found for value, found in curve.items() if found}
    axis = str(bench.knob.path[-1])
    chart = line_with_band(list(known), list(known.values()), axis, name, target, percent)
    return Section(key, name, _NOTE.fill(games=bench.games, path=path), chart, findings=findings)


def _every_figure(bench: _Bench, curves: dict[str, Curve], values: Sequence[float]) -> Section:
    rows: list[list[Cell]] = []
    for key, curve in curves.items():
        subject = bench.subjects[key]
        cells = [subject.show(found.rate) if found else NOT_MEASURED for found in curve.values()]
        rows.append([subject.name, *cells])
    columns = [Text("Figure", "项目"), *(Text(str(value), str(value)) for value in values)]
    note = Text("A column for each value.", "每个取值一列。")
    return Section("figures", Text("Every figure", "全部数字"), note, table=Table(columns, rows))


def _propose(
    bench: _Bench, key: str, curve: Curve, target: float
) -> tuple[Section, dict[str, Any]]:
    rates = {value: found for value, found in curve.items() if found}
    value = min(rates, key=lambda v: abs(rates[v].rate - target))
    found, verdict, seed = rates[value], "out_of_range", bench.effort.seed
    if min(r.low for r in rates.values()) <= target <= max(r.high for r in rates.values()):
        seed = fresh_seed(seed)
        again = bench.estimate(key, bench.play([value], seed)[value])
        verdict = "confirmed" if again and again.low <= target <= again.high else "nearest"
        found = again or found
    text = VERDICTS[verdict].fill(target=target, value=value, at=bench.said(key, value, found))
    findings = [Finding(text, bench.replay(value, seed))]
    proposed = None if verdict == "out_of_range" else value
    data = {"target": target, "verdict": verdict, "value": proposed, **found._asdict()}
    title = Text("Proposal", "建议")
    return Section("proposal", title, bench.subjects[key].name, findings=findings), data

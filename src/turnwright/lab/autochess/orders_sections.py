"""The section on each piece's order, and its plain data."""

from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.text import Text
from turnwright.lab.autochess.examples import battle_data
from turnwright.lab.autochess.orders import FEWEST_OPPONENTS, SECOND_LOOK, study_orders
from turnwright.lab.autochess.orders_study import Shown, Study
from turnwright.lab.autochess.orders_trials import SEEDS, TEAM_SIZE, Order
from turnwright.lab.autochess.rate_sections import TIER
from turnwright.lab.autochess.runs.part import Part, bars, points_cell
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import NOT_MEASURED, BattleRef, Cell, Finding, Section, Table
from turnwright.lab.stats import Difference
from turnwright.packs.content import Content

_TITLE = Text("Does the best order depend on the opponent?", "最佳顺序是否因对手而异？")
_TOO_SMALL = Text(
    "Not measured: it takes a tier with two pieces, and enough runs for {fewest} opponents.",
    "未测得：需要某一阶至少有两枚棋子，且局数足以安排 {fewest} 个对手。",
).fill(fewest=FEWEST_OPPONENTS)
_NOTE = Text(
    "Each piece's own actives, in the orders that play differently, met {opponents:,} random "
    "{team|teams} of its tier, {size} against {size}. For each opponent, {seeds} {seed|seeds} "
    "chose an order and {seeds} {other|others} judged it against the best fixed order. A piece "
    "that seemed to gain was judged afresh on {again:,} new {opponent|opponents}, and is in the "
    "chart. The verdicts allow for the number of pieces, and the intervals do not. More runs show "
    "smaller gains.",
    "把每枚棋子自带的主动行为排成打法不同的几种顺序，与 {opponents:,} 支同阶随机队伍"
    "进行 {size} 对 {size} 的战斗。对每个对手，用 {seeds} 个种子选出顺序，"
    "再用另外 {seeds} 个种子与最佳固定顺序比较。"
    "看似有收益的棋子，再用 {again:,} 个新对手重新检验，结果见图。"
    "结论已校正多重比较，图中区间则未校正。征程局数越多，越能发现较小的收益。",
)
_SUMMARY = Text(
    "The best order depends on the opponent for {depends} of {pieces} {piece|pieces}. "
    "Another fixed order beats the shipped one for {beaten}.",
    "{pieces} 枚棋子中，有 {depends} 枚的最佳顺序因对手而异；{beaten} 枚有胜过自带顺序的固定顺序。",
)
_VERDICTS = {
    "depends": Text("depends", "因对手而异"),
    "fixed": Text("not shown to depend", "未见差异"),
    "one_order": Text("all orders play alike", "各种顺序打法相同"),
    "not_measured": NOT_MEASURED,
}
_REVERSAL = (
    Text(
        "{name}: choosing by opponent gains {gain} points. This opponent calls for {order}.",
        "{name}：按对手选顺序，胜率提高 {gain} 个百分点。对这个对手，应排成{order}。",
    ),
    Text("{name}: this other one calls for {order}.", "{name}：对另一个对手，则应排成{order}。"),
)
_CONTRAST = (
    Text(
        "{name}: {order} beats the shipped order by {gain} points.",
        "{name}：排成{order}，胜率比自带顺序高 {gain} 个百分点。",
    ),
    Text("{name}: the same battle, as shipped.", "{name}：同一场战斗，使用自带顺序。"),
)
_GAIN = Text("Gain from choosing", "按对手选择的收益")
_COLUMNS = [
    Text("Piece", "棋子"),
    TIER,
    Text("Verdict", "结论"),
    Text("Gain from choosing, in points", "按对手选择的收益（百分点）"),
    Text("Orders tried", "尝试的顺序数"),
    Text("Best fixed order", "最佳固定顺序"),
]
_SHIPPED = Text("as shipped", "自带顺序")


def orders_part(content: Content, effort: Effort, opponents: int) -> Part:
    catalog, studies = content.autochess, study_orders(content, effort, opponents)
    pieces = sorted(catalog.recruits(), key=lambda piece: piece.tier)
    data = {"orders": [_plain(catalog, piece.id, studies.get(piece.id)) for piece in pieces]}
    if not studies:
        return Part([Section("orders", _TITLE, _TOO_SMALL)], data)
    tried = [study for study in studies.values() if study.outcomes]
    gains = {study.bench.piece: study.choosing_gain() for study in tried}
    tried.sort(key=lambda study: -gains[study.bench.piece].change)
    depends, beaten = [s for s in tried if s.depends], [s for s in tried if s.shipped_is_beaten]
    findings = [
        Finding(_SUMMARY.fill(depends=len(depends), pieces=len(studies), beaten=len(beaten)))
    ]
    for study in depends:
        findings += _pair(catalog, study, _REVERSAL, study.reversal(), study.choosing_gain())
    for study in beaten:
        shown = study.contrast(study.best_fixed(), 0)
        findings += _pair(catalog, study, _CONTRAST, shown, study.fixed_gain())
    rows: list[list[Cell]] = []
    for piece in pieces:
        rows.append([piece.look.name, piece.tier, *_cells(catalog, studies.get(piece.id))])
    # The others would only crowd round 0.
    again = [study.bench.piece for study in tried if study.bench.skipped]
    chart = bars([(catalog.pieces[piece].look.name, gains[piece]) for piece in again], _GAIN, 0)
    note = _NOTE.fill(
        opponents=opponents, again=SECOND_LOOK * opponents, size=TEAM_SIZE, seeds=SEEDS
    )
    return Part([Section("orders", _TITLE, note, chart, Table(_COLUMNS, rows), findings)], data)


def _verdict(study: Study | None) -> str:
    if study is None:
        return "not_measured"
    return "depends" if study.depends else "fixed" if study.outcomes else "one_order"


def _cells(catalog: Catalog, study: Study | None) -> list[Cell]:
    verdict = _VERDICTS[_verdict(study)]
    if study is None or not study.outcomes:
        return [verdict, "", "", _SHIPPED if study else ""]
    best = _named(catalog, _best(study)) if study.shipped_is_beaten else _SHIPPED
    return [verdict, points_cell(study.choosing_gain()), len(study.orders), best]


def _plain(catalog: Catalog, piece: str, study: Study | None) -> dict[str, Any]:
    tried = study if study and study.outcomes else None
    shown = []
    if tried:
        reversal = tried.reversal() if tried.depends else []
        shown = reversal or tried.contrast(tried.best_fixed(), 0 if tried.best_fixed() else 1)
    return {
        "id": piece,
        "measured": study is not None,
        "verdict": _verdict(study),
        "orders": [list(order) for order in study.orders] if study else [],
        "opponents": len(tried.outcomes) if tried else 0,
        "gain": tried and tried.choosing_gain()._asdict(),
        "best_fixed": study and list(_best(study)),
        "shipped_is_best": study and not study.shipped_is_beaten,
        "fixed_gain": tried and tried.fixed_gain()._asdict(),
        "examples": [battle_data(catalog, _battle(catalog, tried, one)) for one in shown if tried],
    }


def _pair(
    catalog: Catalog, study: Study, words: tuple[Text, Text], shown: list[Shown], gain: Difference
) -> list[Finding]:
    name, findings = catalog.pieces[study.bench.piece].look.name, []
    for said, one in zip(words, shown, strict=False):
        text = said.fill(
            name=name, gain=points_cell(gain), order=_named(catalog, study.orders[one[0]])
        )
        findings.append(Finding(text, _battle(catalog, study, one)))
    return findings


def _battle(catalog: Catalog, study: Study, shown: Shown) -> BattleRef:
    order, opponent, seed = shown
    return study.bench.battle(catalog, study.orders[order], opponent, seed)


def _best(study: Study) -> Order:
    return study.orders[study.best_fixed() if study.shipped_is_beaten else 0]


def _named(catalog: Catalog, order: Order) -> Text:
    names = [catalog.recipes[recipe].look.name for recipe in order]
    return Text(" → ".join(n.en for n in names), f"“{' → '.join(n.zh for n in names)}”")

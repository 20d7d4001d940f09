"""The auto chess balance report."""

from collections.abc import Sequence
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.autochess import battle_sections, rate_sections
from turnwright.lab.autochess.evidence import gather
from turnwright.lab.autochess.rates import Rate, piece_rates, recipe_rates, relic_rates
from turnwright.lab.build import core_in_use
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import Report, Section
from turnwright.packs.content import Content

_SUMMARY = Text("Summary", "概要")
_ALONE = Text(
    "{battles:,} {battle|battles} from seed {seed}. No tier has two pieces to compare, so each "
    "piece fought itself.",
    "种子 {seed}，共 {battles:,} 场战斗。没有哪一阶有两枚可供比较的棋子，因此每种棋子与自己对战。",
)


def autochess_report(content: Content, effort: Effort) -> Report:
    evidence = gather(content, effort)
    battles = sum(map(len, [*evidence.plain.values(), *evidence.with_relics.values()]))
    pieces, recipes, relics = piece_rates(evidence), recipe_rates(evidence), relic_rates(evidence)
    sections = [
        _summary(battles, effort, pieces),
        *rate_sections.piece_sections(evidence, pieces),
        rate_sections.recipe_section(evidence, recipes),
        rate_sections.relic_section(evidence, relics),
    ]
    data = {
        "battles": battles,
        "seed": effort.seed,
        "pieces": _plain(pieces),
        "recipes": _plain(recipes),
        "relics": _plain(relics),
    }
    for key, make in (
        ("pairs", battle_sections.pair_section),
        ("never_fired", battle_sections.silent_section),
        ("left_side", battle_sections.side_section),
        ("rounds", battle_sections.length_section),
    ):
        section, data[key] = make(evidence)
        sections.append(section)
    return Report(Text("Auto chess balance", "自走棋平衡报告"), sections, data)


def _summary(battles: int, effort: Effort, pieces: Sequence[Rate]) -> Section:
    note = Text(
        "{battles:,} {battle|battles} from seed {seed}. The pieces win {low:.1%} to {high:.1%} "
        "within their tiers, each known to ±{reach:.1f} points or better. Flagged as outside 42 "
        "to 58%: {flagged}.{core}",
        "种子 {seed}，共 {battles:,} 场战斗。棋子的同阶胜率在 {low:.1%} 至 {high:.1%} 之间，"
        "误差不超过 ±{reach:.1f} 个百分点。判定为超出 42% 至 58% 的棋子有 {flagged} 枚。{core}",
    )
    fewer = Text(
        " The pure Python core plays fewer battles by default than the compiled one.",
        "纯 Python 内核默认的场数少于编译内核。",
    )
    rates = [piece for piece in pieces if piece.measured]
    if not rates:
        return Section("summary", _SUMMARY, _ALONE.fill(battles=battles, seed=effort.seed))
    filled = note.fill(
        battles=battles,
        seed=effort.seed,
        low=min(rate.win_rate for rate in rates),
        high=max(rate.win_rate for rate in rates),
        reach=max(50 * (rate.high - rate.low) for rate in rates),
        flagged=len(rate_sections.outliers(pieces)),
        core=fewer if effort.games is None and core_in_use() == "python" else "",
    )
    return Section("summary", _SUMMARY, filled)


def _plain(rates: Sequence[Rate]) -> list[dict[str, Any]]:
    keys = ("id", "tier", "battles", "measured", "win_rate", "low", "high")
    flagged = {(rate.id, rate.tier) for rate in rate_sections.outliers(rates)}
    return [
        {key: getattr(rate, key) for key in keys} | {"flagged": (rate.id, rate.tier) in flagged}
        for rate in rates
    ]

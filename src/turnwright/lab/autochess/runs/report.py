"""Puts the groups of measures together, each at a size that follows from the number of runs."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.autochess.builds_sections import builds_part
from turnwright.lab.autochess.orders_sections import orders_part
from turnwright.lab.autochess.runs import forced, numbers, wins
from turnwright.lab.autochess.runs.arms import CARDS, RELICS, Playbook
from turnwright.lab.autochess.runs.fights import blind_fights
from turnwright.lab.autochess.runs.part import Part
from turnwright.lab.autochess.runs.picks import pick_arm, picks
from turnwright.lab.build import core_in_use
from turnwright.lab.effort import Effort
from turnwright.lab.measures import TARGETS_TITLE, measure_table, missed
from turnwright.lab.report.parts import Finding, Report, Section
from turnwright.packs.content import Content

_DEFAULT_RUNS = {"compiled": 20, "python": 1}
# For each run asked for. The best bot's runs are dear, and cards are many.
_SHARES = {
    "hard": 0.5,
    "relics": 1,
    "cards": 0.125,
    "reordered": 0.5,
    "battles": 40,
    "builds": 4,
    "orders": 1.5,
}

_NOTE = Text(
    "Bots play {runs:,} {run|runs} on easy and normal, and {hard:,} in each way on hard. Each "
    "relic is forced on {relics:,} {seed|seeds} and each card on {cards:,}. Reordering is tried "
    "in {reordered:,} {run|runs}, and each row of tiers, stars and pieces has {battles:,} "
    "{battle|battles}. A figure can miss its target by chance: see its 95% interval, in brackets. "
    "The furthest of many relics or pieces looks further than it is, until the intervals are "
    "narrow.",
    "机器人在简单和普通难度各打 {runs:,} 局，在困难难度每种打法各打 {hard:,} 局。"
    "每件遗物强制测 {relics:,} 个种子，每张卡牌 {cards:,} 个。在 {reordered:,} 局中尝试调整顺序；"
    "阶、星级和棋子的每一行各有 {battles:,} 场战斗。"
    "数字可能因随机误差而不达标，请看括号里的 95% 区间。"
    "区间较宽时，众多遗物或棋子中最极端的一个会显得比实际更极端。",
)
_UNMEASURED = Text(
    "{name}: not measured, as this pack or these runs had nothing to count.",
    "{name}：未测得，这个内容包或这些对局中没有可统计的情况。",
)
_ALL_MET = Text("Every target is met.", "所有目标均已达成。")


def runs_report(content: Content, effort: Effort, runs: int | None = None) -> Report:
    """`effort.games` is the number of battles for each row of tiers, stars and pieces."""
    runs = runs or _DEFAULT_RUNS[core_in_use()]
    sizes = {key: ceil(runs * share) for key, share in _SHARES.items()}
    sizes["battles"] = effort.games or sizes["battles"]
    book = Playbook(content, effort)
    bots = dict.fromkeys((*wins.BLIND_ARMS, wins.BEST_ON_NORMAL), runs)
    bots[wins.BEST_ON_HARD] = sizes["hard"]
    # All at once, so that each seed's opponents are built once.
    book.play(
        bots,
        {pick_arm(book.catalog): runs},
        wins.decision_plan(sizes["hard"]),
        *(forced.forced_plan(book.catalog, kind, sizes[kind]) for kind in (RELICS, CARDS)),
    )
    parts = [
        wins.bot_wins(book, bots),
        wins.decisions(book, sizes["hard"]),
        blind_fights(book, runs, sizes["reordered"]),
        numbers.steps_up(book, sizes["battles"]),
        picks(book, runs),
        forced.forced_relics(book, sizes["relics"]),
        forced.forced_cards(book, sizes["cards"]),
        numbers.pieces_in_tiers(book, sizes["battles"]),
        builds_part(content, effort, sizes["builds"]),
        orders_part(content, effort, sizes["orders"]),
    ]
    measures = [m.plain() | {"interval": m.interval} for part in parts for m in part.measures]
    data: dict[str, Any] = {
        "games": runs,
        "seed": effort.seed,
        "sizes": sizes,
        "measures": measures,
    }
    sections = [_targets(parts, _NOTE.fill(runs=runs, **sizes))]
    for part in parts:
        data |= part.data
        sections += part.sections
    return Report(Text("Auto chess runs", "自走棋整局报告"), sections, data)


def _targets(parts: Sequence[Part], note: Text) -> Section:
    findings = [
        missed(measure, part.examples.get(measure.id))
        if measure.measured
        else Finding(_UNMEASURED.fill(name=measure.name))
        for part in parts
        for measure in part.measures
        if not measure.met
    ]
    table = measure_table([measure for part in parts for measure in part.measures])
    return Section("targets", TARGETS_TITLE, note, None, table, findings or [Finding(_ALL_MET)])

"""How many of the blind bot's fights are close, and how many another order would turn."""

from dataclasses import replace
from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.lineup import battle_between
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.autochess.runs import targets
from turnwright.lab.autochess.runs.arms import BLIND, Arm, Playbook
from turnwright.lab.autochess.runs.climbing import (
    CONFIRMING,
    CONFIRMING_BATTLES,
    ODDS,
    Climb,
    climb,
    odds_of,
)
from turnwright.lab.autochess.runs.part import Part, plain_rate, rate_cell, share
from turnwright.lab.report.charts import histogram
from turnwright.lab.report.parts import BattleRef, Finding, Section, Table
from turnwright.lab.seeds import fresh_seed
from turnwright.packs.content import Content

_ODDS_BATTLES: Final = 50

_NOTE = Text(
    "The fights of blind on normal, each fought {odds} more times for its odds. A fight is open "
    "from day {day} on, with odds under {under:.0%}. A hill climb then tries {tries} moves of one "
    "active entry, and the fight is turned if that gains {gain:.0f} points in {fresh} battles on "
    "fresh seeds. The intervals count a run's fights as independent, so they are a little narrow.",
    "blind 在普通难度的战斗，每场再打 {odds} 次来估计胜算。"
    "对第 {day} 天起、胜算低于 {under:.0%} 的战斗，"
    "用爬山法尝试 {tries} 次移动一个主动条目；"
    "若在 {fresh} 场新种子的战斗中提高 {gain:.0f} 个百分点，"
    "就算扭转。区间把同一局的各场战斗视为独立，因此略偏窄。",
)
_AS_IT_STANDS = Text(
    "The fight that order turns most has odds of {odds:.0%} as it stands.",
    "受顺序影响最大的一场战斗，原样的胜算是 {odds:.0%}。",
)
_REORDERED = Text("Reordered, it has odds of {odds:.0%}.", "调整顺序后，胜算是 {odds:.0%}。")


def blind_fights(book: Playbook, runs: int, climbed_runs: int | None = None) -> Part:
    """Reordering costs far more than odds, so it may be tried in only the first runs."""
    arm = Arm(BLIND, "normal")
    chunks = [
        (run.battles, climbed_runs is None or index < climbed_runs)
        for index, run in enumerate(book.play({arm: runs})[arm])
    ]
    studied = book.effort.map(_study, book.content, chunks)
    fights = [each for own, _ in chunks for each in own]
    odds = [each for own, _ in studied for each in own]
    climbs = [each for _, own in studied for each in own]
    low, high = targets.CLOSE_ODDS
    scores = {
        "close_fights": [low <= each <= high for each in odds],
        "reordered_fights": [round(c.after - c.before, 9) >= targets.REORDER_GAIN for c in climbs],
    }
    measures = [targets.against_target(key, share(found)) for key, found in scores.items()]
    note = _NOTE.fill(
        odds=_ODDS_BATTLES,
        day=targets.REORDER_DAY,
        under=targets.REORDER_ODDS,
        tries=targets.REORDER_TRIES,
        gain=100 * targets.REORDER_GAIN,
        fresh=CONFIRMING_BATTLES,
    )
    tens = [10 * int(10 * each + 0.5) for each in odds]
    count = Text("Fights", "场数")
    section = Section(
        "fights",
        Text("Close fights, and order", "胶着的战斗与顺序"),
        note,
        histogram(tens, Text("Odds, %", "胜算（%）"), count) if odds else None,
        Table(
            [Text("Measure", "指标"), count, Text("Share", "比例")],
            [[m.name, len(scores[m.id]), rate_cell(share(scores[m.id]))] for m in measures],
        ),
        _most_turned(book.catalog, climbs),
    )
    data = {key: {"fights": len(found)} | plain_rate(share(found)) for key, found in scores.items()}
    surest = max(zip(odds, fights, strict=True), key=lambda each: abs(each[0] - 0.5), default=None)
    stuck = min(climbs, key=lambda each: each.after - each.before, default=None)
    examples = {
        "close_fights": surest[1] if surest else None,
        "reordered_fights": stuck.fight if stuck else None,
    }
    return Part([section], data, measures, examples)


def _study(
    content: Content, chunk: tuple[tuple[BattleRef, ...], bool]
) -> tuple[list[float], list[Climb]]:
    catalog, (fights, climbing) = content.autochess, chunk
    odds = [odds_of(catalog, fight, _ODDS_BATTLES, ODDS) for fight in fights]
    late = list(zip(fights, odds, strict=True))[targets.REORDER_DAY - 1 :] if climbing else []
    return odds, [climb(catalog, fight) for fight, own in late if own < targets.REORDER_ODDS]


def _most_turned(catalog: Catalog, climbs: list[Climb]) -> list[Finding]:
    """Both replays are of one seed, on which the order decides the winner."""
    best = max(climbs, key=lambda each: each.after - each.before, default=None)
    if best is None or best.after <= best.before:
        return []
    fight = best.fight
    for index in range(CONFIRMING_BATTLES):
        seed = derive_seed(fresh_seed(fight.seed, CONFIRMING), index)
        before, after = (
            battle_between(catalog, left, fight.right, seed, False).run()
            for left in (fight.left, best.team)
        )
        if before != "left" and after == "left":
            break
    return [
        Finding(_AS_IT_STANDS.fill(odds=best.before), replace(fight, seed=seed)),
        Finding(_REORDERED.fill(odds=best.after), BattleRef(best.team, fight.right, seed)),
    ]

"""The report's sections on pairs, silent recipes, sides and length, each with its plain data."""

from statistics import fmean, median
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.autochess.evidence import Evidence
from turnwright.lab.autochess.holdings import battle_recipes
from turnwright.lab.autochess.pairs import strong_pairs
from turnwright.lab.autochess.rate_sections import BATTLES, TIER, WIN_RATE
from turnwright.lab.report.charts import histogram, interval_bars
from turnwright.lab.report.parts import Cell, Finding, Section, Table
from turnwright.lab.stats import proportion_test, wilson

_MOST_PAIR_FINDINGS = 12


def pair_section(evidence: Evidence) -> tuple[Section, Any]:
    pairs, tested = strong_pairs(evidence)
    note = Text(
        "Of {tested:,} {pair|pairs}, {found} {wins|win} more together than {its|their} separate "
        "strengths predict, allowing for the number of pairs. Each replay is the pair's least "
        "expected win.",
        "已校正多重比较：{tested:,} 对组合中，有 {found} 对的胜率高于按各自强度推算的值。"
        "回放是该组合最出人意料的一场胜利。",
    )
    said = Text(
        "{names} win {rate:.1%} together, where {expected:.1%} was expected.",
        "{names}同队时胜率为 {rate:.1%}，预期只有 {expected:.1%}。",
    )
    rows: list[list[Cell]] = []
    findings: list[Finding] = []
    for pair in pairs:
        first, second = (evidence.catalog.pieces[piece].look.name for piece in pair.pieces)
        names = Text("{a} and {b}", "{a}与{b}").fill(a=first, b=second)
        rows.append(
            [names, pair.tier, pair.battles, f"{pair.win_rate:.1%}", f"{pair.expected:.1%}"]
        )
        if pair.example and len(findings) < _MOST_PAIR_FINDINGS:
            text = said.fill(names=names, rate=pair.win_rate, expected=pair.expected)
            findings.append(Finding(text, evidence.replay(pair.example)))
    columns = [Text("Pair", "组合"), TIER, BATTLES, WIN_RATE, Text("Expected", "预期")]
    title = Text("Stronger together", "组合效应")
    table = Table(columns, rows) if rows else None
    note = note.fill(tested=tested, found=len(pairs))
    data = [
        {
            "pieces": list(pair.pieces),
            "tier": pair.tier,
            "battles": pair.battles,
            "win_rate": pair.win_rate,
            "expected": pair.expected,
        }
        for pair in pairs
    ]
    return Section("pairs", title, note, None, table, findings), data


def silent_section(evidence: Evidence) -> tuple[Section, Any]:
    firing, recipes = evidence.firing, battle_recipes(evidence.catalog)
    silent = [recipe for recipe in recipes if recipe.id not in firing.fired]
    note = Text(
        "{silent} of {recipes} {recipe|recipes} did not fire in the {battles:,} {battle|battles} "
        "that {was|were} read event by event. One that was held in few of them may only be rare. "
        "Those that act only between battles are left out.",
        "逐事件检查了 {battles:,} 场战斗，{recipes} 个配方中有 {silent} 个从未触发。"
        "出场很少的配方也可能只是罕见。只在战斗之间生效的配方不计在内。",
    ).fill(silent=len(silent), recipes=len(recipes), battles=len(firing.battles))
    said = Text(
        "{name} was held in {held:,} {battle|battles} and never fired.",
        "{name}在 {held:,} 场战斗中出场，却从未触发。",
    )
    findings = [
        Finding(
            said.fill(name=recipe.look.name, held=firing.held[recipe.id]),
            evidence.replay(firing.example[recipe.id]),
        )
        for recipe in silent
        if recipe.id in firing.example
    ]
    columns = [Text("Recipe", "配方"), Text("Id", "id"), Text("Battles held in", "出场场数")]
    rows: list[list[Cell]] = [[r.look.name, r.id, firing.held[r.id]] for r in silent]
    title = Text("Recipes that never fire", "从未触发的配方")
    table = Table(columns, rows) if rows else None
    data = [{"id": recipe.id, "battles": firing.held[recipe.id]} for recipe in silent]
    return Section("never-fired", title, note, None, table, findings), data


def side_section(evidence: Evidence) -> tuple[Section, Any]:
    battles = evidence.all_plain()
    wins = sum(fought.row.score for fought in battles)
    left = wilson(wins, len(battles))
    note = Text(
        "The left side wins {rate:.1%} ({low:.1%} to {high:.1%}). Both sides are drawn alike.",
        "左方胜率为 {rate:.1%}（{low:.1%} 至 {high:.1%}）。双方队伍的抽取方式相同。",
    ).fill(**left._asdict())
    findings = []
    if proportion_test(wins, len(battles)) < 0.01:
        score, side = (1, Text("left", "左")) if left.rate > 0.5 else (0, Text("right", "右"))
        said = Text("The {side} side has an edge.", "{side}方占优。").fill(side=side)
        won = next(fought for fought in battles if fought.row.score == score)
        findings.append(Finding(said, evidence.replay(won)))
    chart = interval_bars(
        [Text("Tier {tier}", "{tier} 阶").fill(tier=tier) for tier in evidence.plain],
        [wilson(sum(f.row.score for f in tier), len(tier)) for tier in evidence.plain.values()],
        Text("The left side's win rate", "左方胜率"),
    )
    data = {"win_rate": left.rate, "low": left.low, "high": left.high}
    return Section("sides", Text("Side bias", "左右偏差"), note, chart, None, findings), data


def length_section(evidence: Evidence) -> tuple[Section, Any]:
    battles = sorted(evidence.all_plain(), key=lambda fought: fought.row.rounds)
    rounds = [fought.row.rounds for fought in battles]
    data = {
        "mean": fmean(rounds),
        "median": median(rounds),
        "longest": rounds[-1],
        "draw_rate": fmean(fought.row.score == 0.5 for fought in battles),
    }
    note = Text(
        "A battle lasts {mean:.1f} rounds on average, and {draw_rate:.1%} are drawn.",
        "战斗平均持续 {mean:.1f} 轮，平局占 {draw_rate:.1%}。",
    ).fill(**data)
    shown = [
        (Text("The shortest battle ends in round {n}.", "最短的战斗在第 {n} 轮结束。"), 0),
        (Text("A typical one ends in round {n}.", "典型的战斗在第 {n} 轮结束。"), len(rounds) // 2),
        (Text("The longest ends in round {n}.", "最长的战斗在第 {n} 轮结束。"), -1),
    ]
    findings = [
        Finding(said.fill(n=rounds[at]), evidence.replay(battles[at])) for said, at in shown
    ]
    chart = histogram(rounds, Text("Rounds", "轮数"), BATTLES)
    return Section("length", Text("Battle length", "战斗长度"), note, chart, None, findings), data

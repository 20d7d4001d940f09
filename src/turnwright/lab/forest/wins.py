"""Who wins DarkForest: by bot, by spawn and by item."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.forest.facts import STOCKTAKE_ROUND, MatchFacts
from turnwright.lab.forest.survey import Share, shares
from turnwright.lab.report.charts import interval_bars
from turnwright.lab.report.parts import Finding, MatchRef, Section, Table
from turnwright.lab.stats import Interval, benjamini_hochberg, proportion_test, wilson

_RATE = Text("Wins for each seat", "每个座位的胜率")
_SEATS = Text("Seats", "座位数")
_INTERVAL = Text("95% interval", "95% 区间")
_GROUPS = {
    "bot": (
        Text("Wins by bot", "各机器人的胜率"),
        Text(
            "Each bot keeps the seats that the ruleset gives it, so turn order is in the figure.",
            "每个机器人固定坐在规则集指定的座位上，因此数字里也包含行动顺序的影响。",
        ),
    ),
    "spawn": (
        Text("Wins by spawn", "各出生点的胜率"),
        Text(
            "Spawns are grouped by their distance from the center, walls aside.",
            "出生点按到中心的距离分组，不考虑墙壁。",
        ),
    ),
    "item": (
        Text("Wins by item", "各物品的胜率"),
        Text(
            "Among those alive after round {round}, by what they then held. Good players also "
            "find more, so this is not the item's effect alone: change it and compare.",
            "统计第 {round} 回合结束时仍存活的玩家，按当时持有的物品分组。"
            "强者找到的东西也更多，所以这不全是物品本身的作用；要确认，请修改后再对比。",
        ).fill(round=STOCKTAKE_ROUND),
    ),
}
_APART = Text(
    "{name}: wins {rate:.1%} ({low:.1%} to {high:.1%}), against {usual:.1%} on average.",
    "{name}：胜率 {rate:.1%}（{low:.1%} 至 {high:.1%}），平均为 {usual:.1%}。",
)
_NO_SEATS = Text("Not measured: no seat counts here.", "未测得：没有可统计的座位。")
_ALIKE = Text(
    "None differs from the average beyond chance.", "各项与平均值的差距都在随机误差之内。"
)


@dataclass(frozen=True)
class _Row:
    id: str
    name: Text
    wins: int
    seats: int
    seeds: dict[bool, int]  # of a match that was won, and of one that was lost

    @property
    def interval(self) -> Interval:
        return wilson(self.wins, self.seats)


def win_sections(
    ruleset: Ruleset, facts: Sequence[MatchFacts]
) -> tuple[list[Section], dict[str, Any]]:
    seen: dict[tuple[str, str], list[tuple[int, Share]]] = defaultdict(list)
    for match in facts:
        for share in shares(ruleset, match):
            seen[share.group, share.id].append((match.seed, share))
    sections, data = [], {}
    for group in _GROUPS:
        rows = [_row(found) for key, found in seen.items() if key[0] == group]
        rows.sort(key=lambda row: int(row.id) if group == "spawn" else -row.interval.rate)
        sections.append(_section(ruleset, group, rows, _usual(group, facts), facts[0].seed))
        data[f"{group}s"] = {r.id: {"seats": r.seats, **r.interval._asdict()} for r in rows}
    return sections, data


def _row(found: list[tuple[int, Share]]) -> _Row:
    first = found[0][1]
    wins, seats = sum(s.won for _, s in found), sum(s.seats for _, s in found)
    return _Row(first.id, first.name, wins, seats, {s.won: seed for seed, s in reversed(found)})


def _usual(group: str, facts: Sequence[MatchFacts]) -> float:
    seats = [len(match.bags if group == "item" else match.bots) for match in facts]
    won = sum(m.winner is not None for m, count in zip(facts, seats, strict=True) if count)
    return won / max(1, sum(seats))


def _section(ruleset: Ruleset, group: str, rows: list[_Row], usual: float, seed: int) -> Section:
    title, note = _GROUPS[group]
    if not rows:
        return Section(f"{group}s", title, note, findings=[Finding(_NO_SEATS)])
    flags = benjamini_hochberg([proportion_test(row.wins, row.seats, usual) for row in rows])
    findings = [
        Finding(
            _APART.fill(name=row.name, usual=usual, **row.interval._asdict()),
            MatchRef(ruleset.id, row.seeds.get(row.interval.rate > usual, seed)),
        )
        for row, flagged in zip(rows, flags, strict=True)
        if flagged
    ]
    cells: list[list[Text | str | int]] = [
        [r.name, r.seats, f"{r.interval.rate:.1%}", f"{r.interval.low:.1%} – {r.interval.high:.1%}"]
        for r in rows
    ]
    return Section(
        f"{group}s",
        title,
        note,
        interval_bars([r.name for r in rows], [r.interval for r in rows], _RATE, usual),
        Table([Text("Name", "名称"), _SEATS, _RATE, _INTERVAL], cells),
        findings or [Finding(_ALIKE, MatchRef(ruleset.id, seed))],
    )

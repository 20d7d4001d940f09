"""How and where the humans die."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.forest.facts import MatchFacts
from turnwright.lab.forest.survey import CAUSES, grid_of
from turnwright.lab.report.charts import heat_map, interval_bars
from turnwright.lab.report.parts import Finding, MatchRef, Section
from turnwright.lab.stats import wilson

_CAUSE = Text(
    "{cause}: {share:.1%} of deaths. The replay has one in round {round}.",
    "{cause}：占死亡总数的 {share:.1%}。回放的第 {round} 回合有一例。",
)
_NO_DEATHS = Text("Not measured: no player died.", "未测得：没有玩家角色死亡。")
_DEADLIEST = Text(
    "The most deaths, {share:.1%}, were in room ({x}, {y}). The replay has one in round {round}.",
    "死亡最多的房间是 ({x}, {y})，占 {share:.1%}。回放的第 {round} 回合有一例。",
)


def death_sections(
    ruleset: Ruleset, facts: Sequence[MatchFacts]
) -> tuple[list[Section], dict[str, Any]]:
    deaths = [(match.seed, death) for match in facts for death in match.deaths]
    causes, rooms = Counter(d.cause for _, d in deaths), Counter(d.room for _, d in deaths)
    grid, total = grid_of(ruleset), len(deaths)
    heat = [[rooms[grid.room((x, y))] for x in range(grid.width)] for y in range(grid.height)]
    by_cause, by_room = [], []
    for cause, count in causes.most_common():
        seed, death = next(pair for pair in deaths if pair[1].cause == cause)
        text = _CAUSE.fill(cause=CAUSES[cause], share=count / total, round=death.round)
        by_cause.append(Finding(text, MatchRef(ruleset.id, seed)))
    for room, count in rooms.most_common(1):
        seed, death = next(pair for pair in deaths if pair[1].room == room)
        x, y = grid.position(room)
        text = _DEADLIEST.fill(x=x, y=y, share=count / total, round=death.round)
        by_room.append(Finding(text, MatchRef(ruleset.id, seed)))
    intervals = [wilson(causes[cause], total) for cause in CAUSES]
    chart = interval_bars(list(CAUSES.values()), intervals, Text("Of deaths", "占比"), None)
    sections = [
        Section(
            "deaths",
            Text("Causes of death", "死因"),
            Text("Players' deaths only.", "只统计玩家角色的死亡。"),
            chart if deaths else None,
            findings=by_cause or [Finding(_NO_DEATHS)],
        ),
        Section(
            "heat_map",
            Text("Where they die", "死亡热力图"),
            Text("Deaths in each room, over all the matches.", "所有对局中，各房间的死亡人数。"),
            heat_map(heat, [*map(str, range(grid.width))], [*map(str, range(grid.height))]),
            findings=by_room,
        ),
    ]
    return sections, {"deaths": {cause: causes[cause] for cause in CAUSES}, "heat_map": heat}

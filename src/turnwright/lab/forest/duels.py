"""Each loadout against each other, worked out exactly from the rules' formulas."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.forest.facts import Loadout, MatchFacts
from turnwright.lab.forest.gear import duel_odds, wearing
from turnwright.lab.report.charts import heat_map
from turnwright.lab.report.parts import Finding, MatchRef, Section

_MOST_FINDINGS = 3
_TITLE = Text("Duels", "装备对决")
_NOTE = Text(
    "The chance that the row lands the first hit on the column: in the open, with loaded guns and "
    "no retreat. The findings are the most uneven pairings that ended in a kill in these matches.",
    "正面交锋、枪已上膛且无人回退时，行装备先命中列装备的概率。"
    "下面列出的是这些对局中实际发生过击杀、且最悬殊的对阵。",
)
_UNEVEN = Text("{a} beats {b} in {odds:.0%} of duels.", "{a}对阵{b}，胜率为 {odds:.0%}。")


def duel_section(ruleset: Ruleset, facts: Sequence[MatchFacts]) -> tuple[Section, dict[str, Any]]:
    gear = [item for item in ruleset.items.values() if not item.innate]
    weapons = [item.id for item in gear if item.weapon]
    loadouts = list(product(weapons, ["", *(item.id for item in gear if item.slot == "body")]))
    fighters = [wearing(ruleset, *map(ruleset.items.get, loadout)) for loadout in loadouts]
    grid = [[duel_odds(ruleset, me, foe) for foe in fighters] for me in fighters]
    names = [_name(ruleset, loadout) for loadout in loadouts]
    shown = {kill: match.seed for match in reversed(facts) for kill in match.kills}
    witnessed = [
        (grid[a][b], a, b, shown[loadouts[a], loadouts[b]])
        for a, b in product(range(len(loadouts)), repeat=2)
        if grid[a][b] > grid[b][a] and (loadouts[a], loadouts[b]) in shown
    ]
    findings = [
        Finding(_UNEVEN.fill(a=names[a], b=names[b], odds=odds), MatchRef(ruleset.id, seed))
        for odds, a, b, seed in sorted(witnessed, reverse=True)[:_MOST_FINDINGS]
    ]
    chart = heat_map(grid, names, names, middle=0.5, percent=True) if grid else None
    data = {"loadouts": [list(filter(None, loadout)) for loadout in loadouts], "odds": grid}
    return Section("duels", _TITLE, _NOTE, chart, findings=findings), data


def _name(ruleset: Ruleset, loadout: Loadout) -> Text:
    names = [ruleset.items[item].name for item in loadout if item]
    return Text(" + ".join(name.en for name in names), "＋".join(name.zh for name in names))

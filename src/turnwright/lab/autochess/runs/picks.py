"""What the best bot picks, and how its runs then end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.stock import Stock
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import listed_by
from turnwright.lab.autochess.runs.arms import BEST, Arm, Playbook, Played, usual_difficulty
from turnwright.lab.autochess.runs.effects import last_battle
from turnwright.lab.autochess.runs.part import (
    ID,
    RUN_WINS,
    RUNS,
    Part,
    bars,
    plain_rate,
    rate_cell,
    share,
)
from turnwright.lab.autochess.runs.targets import FAMILY_SHARE, LEADING_FAMILIES, against_target
from turnwright.lab.report.parts import Finding, Section, Table
from turnwright.lab.stats import Interval

_CHARTED = 20
_PICK_RATE = Text("Pick rate", "选用率")
_LEADS = Text("Share of winning teams led", "主导获胜队伍的比例")
_KINDS = {
    "pieces": (
        Text("Pieces picked", "棋子的选用"),
        Text(
            "Of the runs that offered it, those in which it fought.",
            "在出现过它的对局中，它上过场的比例。",
        ),
    ),
    "cards": (
        Text("Cards picked", "卡牌的选用"),
        Text(
            "Of the runs that offered it, those that taught it.",
            "在出现过它的对局中，有棋子学过它的比例。",
        ),
    ),
    "relics": (
        Text("Relics picked", "遗物的选用"),
        Text(
            "Of the runs that offered it, those that took it.", "在出现过它的对局中，选了它的比例。"
        ),
    ),
    "traits": (
        Text("Traits reached", "羁绊的激活"),
        Text("The runs that fought with a level of it.", "曾带着它的某一级效果上场的对局比例。"),
    ),
    "families": (
        Text("Leading families", "主导的系列"),
        Text(
            "The runs whose final team it leads, by having the most entries in the lists. "
            "Families that tie share a winning team.",
            "它主导最终队伍（在各列表中条目最多）的对局比例。并列的系列平分一支获胜队伍。",
        ),
    ),
}
_NOTE = Text(
    "{what} From {runs:,} {run|runs} of {bot} on the difficulty {difficulty}. Late picks look good "
    "because only winners live to see them. The chart has up to {most} of the most picked.",
    "{what}数据来自 {bot} 在{difficulty}难度的 {runs:,} 局。"
    "后期的选择显得更强，是因为只有赢家才活得到那时。图中是选用最多的至多 {most} 项。",
)
_FAVOURITE = Text(
    "{name} is picked most, in {picked:,} of {offered:,} {run|runs}, and wins {wins} of those.",
    "{name}选用最多：{offered:,} 局中有 {picked:,} 局，这些对局的胜率为 {wins}。",
)


class _Pick(NamedTuple):
    id: str
    name: Text
    offered: int
    runs: list[Played]
    pick_rate: Interval | None
    win_rate: Interval | None

    def plain(self) -> dict[str, Any]:
        rates = {"pick_rate": plain_rate(self.pick_rate), "win_rate": plain_rate(self.win_rate)}
        return {"id": self.id, "offered": self.offered, "picked": len(self.runs), **rates}


def pick_arm(catalog: Catalog, bot: str = BEST) -> Arm:
    return Arm(bot, usual_difficulty(catalog))


def leaders(catalog: Catalog, team: Lineup) -> list[str]:
    entries = [entry for member in team.members for entry in member.actives + member.passives]
    counts = Counter(catalog.recipes[entry].family for entry in entries)
    counts = Counter({family: counts[family] for family in catalog.families if counts[family]})
    return [family for family, count in counts.items() if count == max(counts.values())]


def picks(book: Playbook, runs: int, bot: str = BEST) -> Part:
    catalog, arm = book.catalog, pick_arm(book.catalog, bot)
    played = book.play({arm: runs})[arm]
    led = [leaders(catalog, run.battles[-1].left) for run in played]
    played = [
        run._replace(picked=run.picked | {("families", family) for family in families})
        for run, families in zip(played, led, strict=True)
    ]
    winners = [families for run, families in zip(played, led, strict=True) if run.won]
    names = _names(catalog)
    leads = {
        key: share([1 / len(families) if key in families else 0 for families in winners])
        for key in names["families"]
    }
    difficulty = catalog.economy.difficulties[arm.difficulty].name
    sections, data = [], {}
    for kind, (title, what) in _KINDS.items():
        found = [_pick(kind, key, name, played) for key, name in names[kind].items()]
        # By the lower bound, so that one pick in one offer does not come first.
        found.sort(key=lambda pick: -(pick.pick_rate.low if pick.pick_rate else -1))
        note = _NOTE.fill(what=what, runs=runs, bot=bot, difficulty=difficulty, most=_CHARTED)
        sections.append(_section(kind, title, note, found, leads if kind == "families" else {}))
        data[kind] = [pick.plain() for pick in found]
    for family in data["families"]:
        family["leads"] = plain_rate(leads[family["id"]])
    low, high = FAMILY_SHARE
    within = sum(low <= round(lead.rate, 9) <= high for lead in leads.values() if lead)
    measure = against_target("families", within if winners and leads else None)
    if 0 < len(leads) < 10:
        measure = replace(measure, low=ceil(LEADING_FAMILIES * len(leads) / 10))
    return Part(sections, data, [measure], {measure.id: last_battle(played, won=True)})


def _names(catalog: Catalog) -> dict[str, dict[str, Text]]:
    """Of all that a run can pick. A state's family is in no list, and can lead no team."""
    stock = Stock(catalog)
    listed = set(stock.card_tiers).union(*map(listed_by, catalog.recruits()))
    families = {catalog.recipes[recipe].family for recipe in listed}
    return {
        "pieces": {piece.id: piece.look.name for piece in catalog.recruits()},
        "cards": {card: catalog.recipes[card].look.name for card in stock.card_tiers},
        "relics": {relic: catalog.relics[relic].look.name for relic in stock.relics},
        "traits": {key: trait.look.name for key, trait in catalog.traits.items()},
        "families": {key: look.name for key, look in catalog.families.items() if key in families},
    }


def _pick(kind: str, key: str, name: Text, played: Sequence[Played]) -> _Pick:
    ware = (kind, key)
    offered = [run for run in played if kind in ("traits", "families") or ware in run.offered]
    picked = [run for run in offered if ware in run.picked]
    pick_rate = share([ware in run.picked for run in offered])
    return _Pick(key, name, len(offered), picked, pick_rate, share([run.won for run in picked]))


def _section(
    kind: str, title: Text, note: Text, found: list[_Pick], leads: Mapping[str, Interval | None]
) -> Section:
    columns = [Text("Name", "名称"), ID, RUNS, _PICK_RATE, RUN_WINS, *([_LEADS] if leads else [])]
    rows = [
        [pick.name, pick.id, pick.offered, rate_cell(pick.pick_rate), rate_cell(pick.win_rate)]
        for pick in found
    ]
    for row, pick in zip(rows, found if leads else [], strict=False):
        row.append(rate_cell(leads[pick.id]))
    charted = [(pick.name, leads.get(pick.id, pick.pick_rate)) for pick in found[:_CHARTED]]
    findings = [
        Finding(
            _FAVOURITE.fill(
                name=top.name,
                picked=len(top.runs),
                offered=top.offered,
                wins=rate_cell(top.win_rate),
            ),
            last_battle(top.runs, won=True) or last_battle(top.runs, won=False),
        )
        for top in found[:1]
        if top.runs
    ]
    charted.sort(key=lambda row: -(row[1].rate if row[1] else 0))
    chart = bars(charted, _LEADS if leads else _PICK_RATE, None)
    return Section(f"picked-{kind}", title, note, chart, Table(columns, rows), findings)

"""What a relic or a card does for a run, by forcing it on paired seeds."""

from collections.abc import Mapping
from statistics import fmean

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.stock import Stock
from turnwright.core.text import Text
from turnwright.lab.autochess.runs.arms import (
    CARD_DAY,
    CARDS,
    CHEAP,
    RELICS,
    Arm,
    Plan,
    Playbook,
    Played,
    usual_difficulty,
)
from turnwright.lab.autochess.runs.effects import Effect, effect, last_battle, paired, turned
from turnwright.lab.autochess.runs.part import ID, RUNS, Part, bars, points_cell
from turnwright.lab.autochess.runs.targets import against_target
from turnwright.lab.report.parts import Finding, Section, Table
from turnwright.lab.stats import Difference, benjamini_hochberg

_CHARTED = 30
_MOST_FINDINGS = 6
_RUNS_GAINED = Text("Change in runs won", "整局胜率的变化")
_FIGHTS_GAINED = Text("Change in fights won", "单场胜率的变化")
_TITLES = {
    RELICS: Text("Relics, forced", "强制获得遗物"),
    CARDS: Text("Cards, forced", "强制获得卡牌"),
}
_HOW = {
    RELICS: Text(
        "On the first relic day it is given the relic, or else none.",
        "在第一个遗物日，它得到这件遗物，对照组则什么也不拿。",
    ),
    CARDS: Text(
        "From day {day} its strongest fighter holds the card, which is free and takes no slot. "
        "A consumable is given once.",
        "从第 {day} 天起，它最强的上场棋子一直带着这张卡牌，不花钱也不占卡槽。消耗品只给一次。",
    ).fill(day=CARD_DAY),
}
_NOTE = Text(
    "{bot} plays the same {runs:,} {seed|seeds} with and without each, on the difficulty "
    "{difficulty}. {how} Changes are in points, with 95% intervals. The chart has up to {most}, "
    "from both ends. A finding is a change in runs won that chance does not explain.",
    "{bot} 在{difficulty}难度下，用相同的 {runs:,} 个种子分别打有它和没有它的对局。{how}"
    "变化以百分点计，附 95% 区间。图中是两端的至多 {most} 项。"
    "无法用偶然解释的整局胜率变化会单独列出。",
)
_CHANGES = Text(
    "{name} changes runs won by {change} points.", "{name}使整局胜率变化 {change} 个百分点。"
)


def forced_plan(catalog: Catalog, kind: str, runs: int) -> Plan:
    """The control, and an arm for each of `RELICS` or of `CARDS` that a run can be offered."""
    economy = catalog.economy
    on_offer = economy.relic_days and economy.relic_choices if kind == RELICS else True
    wares = list(_names(catalog, kind)) if on_offer else []
    control = Arm(CHEAP, usual_difficulty(catalog), forcing=kind)
    return {control._replace(ware=ware): runs for ware in ("", *wares) if wares}


def forced_cards(book: Playbook, runs: int) -> Part:
    return _part(book.catalog, CARDS, _play(book, CARDS, runs))


def forced_relics(book: Playbook, runs: int) -> Part:
    played = _play(book, RELICS, runs)
    part = _part(book.catalog, RELICS, played)
    held = {relic: ends for relic, ends in played.items() if relic and ends}
    means = [fmean(run.won for run in seed) for seed in zip(*held.values(), strict=True)]
    gaps = {
        relic: gap
        for relic, ends in held.items()
        if (gap := paired([run.won - mean for run, mean in zip(ends, means, strict=True)]))
    }
    for row in part.data["forced_relics"]:
        row["from_mean"] = gaps[row["id"]]._asdict() if row["id"] in gaps else None
    if len(gaps) < 2:
        return Part(part.sections, part.data, [against_target("relics", None)])
    furthest = max(gaps, key=lambda relic: abs(gaps[relic].change))
    change, low, high, p = gaps[furthest]
    gap = gaps[furthest] if change >= 0 else Difference(-change, -high, -low, p)
    measure = against_target("relics", gap, of=_names(book.catalog, RELICS)[furthest])
    example = last_battle(held[furthest], won=change > 0)
    return Part(part.sections, part.data, [measure], {measure.id: example})


def _names(catalog: Catalog, kind: str) -> dict[str, Text]:
    if kind == RELICS:
        return {relic: catalog.relics[relic].look.name for relic in Stock(catalog).relics}
    return {card: catalog.recipes[card].look.name for card in Stock(catalog).card_tiers}


def _play(book: Playbook, kind: str, runs: int) -> dict[str, list[Played]]:
    return {
        arm.ware: ends for arm, ends in book.play(forced_plan(book.catalog, kind, runs)).items()
    }


def _part(catalog: Catalog, kind: str, played: Mapping[str, list[Played]]) -> Part:
    names, control = _names(catalog, kind), played.get("", [])
    effects = {ware: effect(control, played.get(ware, [])) for ware in names}
    ranked = sorted(effects, key=lambda ware: _rank(effects[ware]), reverse=True)
    changes = {ware: change for ware in ranked if (change := effects[ware].runs)}
    stands = benjamini_hochberg([change.p for change in changes.values()])
    real = [ware for ware, is_real in zip(changes, stands, strict=True) if is_real]
    findings = [
        Finding(
            _CHANGES.fill(name=names[ware], change=points_cell(changes[ware])),
            turned(control, played[ware], won=changes[ware].change > 0),
        )
        for ware in _ends(real, _MOST_FINDINGS)
    ]
    note = _NOTE.fill(
        bot=CHEAP,
        runs=len(control),
        difficulty=catalog.economy.difficulties[usual_difficulty(catalog)].name,
        how=_HOW[kind],
        most=_CHARTED,
    )
    table = Table(
        [Text("Name", "名称"), ID, RUNS, _RUNS_GAINED, _FIGHTS_GAINED],
        [[names[w], w, effects[w].pairs, *map(points_cell, effects[w][1:])] for w in ranked],
    )
    chart = bars([(names[w], effects[w].runs) for w in _ends(ranked, _CHARTED)], _RUNS_GAINED, 0)
    section = Section(f"forced-{kind}", _TITLES[kind], note, chart, table, findings)
    return Part([section], {f"forced_{kind}": [{"id": w, **effects[w].plain()} for w in ranked]})


def _rank(found: Effect) -> list[float]:
    return [change.change for change in (found.runs, found.fights) if change]


def _ends(ranked: list[str], most: int) -> list[str]:
    return ranked if len(ranked) <= most else ranked[: most // 2] + ranked[-most // 2 :]

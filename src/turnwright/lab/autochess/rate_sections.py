"""The report's sections on the win rates of pieces, recipes and relics."""

from collections.abc import Mapping, Sequence

from turnwright.autochess.battle.catalog import PieceDef, Relic
from turnwright.autochess.battle.recipe import Recipe
from turnwright.core.text import Text, comma_list
from turnwright.lab.autochess.evidence import Evidence
from turnwright.lab.autochess.rates import Rate
from turnwright.lab.report.charts import interval_bars
from turnwright.lab.report.parts import NOT_MEASURED, Cell, Figure, Finding, Section, Table
from turnwright.lab.stats import Interval, benjamini_hochberg

_Named = Mapping[str, PieceDef | Recipe | Relic]

TIER = Text("Tier", "阶")
BATTLES = Text("Battles", "场数")
WIN_RATE = Text("Win rate", "胜率")
_BOUNDS = Text("95% interval", "95% 区间")
_EVERY_TIER = Text("all", "全部")
_IN_TIER = Text("{name} (tier {tier})", "{name}（{tier} 阶）")
_WINS = Text(
    "{name} wins {rate:.1%} of {battles:,} {battle|battles} ({low:.1%} to {high:.1%}).",
    "{name}在 {battles:,} 场战斗中胜率为 {rate:.1%}（{low:.1%} 至 {high:.1%}）。",
)
_UNMET = Text(
    "Not measured, for lack of a battle: {names}. A piece needs another in its tier, and enough "
    "games.",
    "没有参加任何战斗，因此未测得：{names}。棋子需要有同阶的对手，局数也要足够。",
)
_MOST_FINDINGS = 10
_TARGET_REACH = 0.08


def outliers(rates: Sequence[Rate]) -> list[Rate]:
    """Those outside 42 to 58% that chance does not explain, the furthest first."""
    rates = [rate for rate in rates if rate.measured]
    stands = benjamini_hochberg([rate.p for rate in rates])
    found = [
        rate
        for rate, real in zip(rates, stands, strict=True)
        if real and abs(rate.win_rate - 0.5) > _TARGET_REACH
    ]
    return sorted(found, key=lambda rate: -abs(rate.win_rate - 0.5))


def piece_sections(evidence: Evidence, rates: Sequence[Rate]) -> list[Section]:
    note = Text(
        "{battles:,} {battle|battles} between random teams of this tier. A draw counts half. A "
        "finding is a piece outside 42 to 58% that chance does not explain.",
        "本阶随机队伍之间的 {battles:,} 场战斗，平局算半胜。"
        "胜率超出 42% 至 58% 且无法用偶然解释的棋子会单独列出。",
    )
    pieces, flagged = evidence.catalog.pieces, outliers(rates)
    sections = []
    for tier in sorted({rate.tier or 0 for rate in rates}):
        own = [rate for rate in rates if rate.tier == tier]
        findings = _findings(evidence, pieces, [rate for rate in flagged if rate.tier == tier])
        if unmet := [pieces[rate.id].look.name for rate in own if not rate.measured]:
            findings.append(Finding(_UNMET.fill(names=comma_list(unmet))))
        sections.append(
            Section(
                f"pieces-{tier}",
                Text("Pieces of tier {tier}", "{tier} 阶棋子").fill(tier=tier),
                note.fill(battles=len(evidence.plain.get(tier, []))),
                _chart(pieces, [rate for rate in own if rate.measured]),
                _table(Text("Piece", "棋子"), pieces, own),
                findings,
            )
        )
    return sections


def recipe_section(evidence: Evidence, rates: Sequence[Rate]) -> Section:
    note = Text(
        "From the battles in which only one side came with the recipe. A recipe shares the credit "
        "with the rest of its piece. The chart has the 20 that are furthest from even.",
        "只统计仅有一方自带该配方的战斗。配方的胜率也包含所属棋子其余部分的作用。"
        "图中是偏离五成最多的 20 项。",
    )
    recipes = evidence.catalog.recipes
    furthest = sorted(rates, key=lambda rate: min(rate.high - 0.5, 0.5 - rate.low))[:20]
    return Section(
        "recipes",
        Text("Recipes", "配方"),
        note,
        _chart(recipes, sorted(furthest, key=lambda rate: -rate.win_rate), with_tier=True),
        _table(Text("Recipe", "配方"), recipes, rates),
        _findings(evidence, recipes, outliers(rates)[:_MOST_FINDINGS]),
    )


def relic_section(evidence: Evidence, rates: Sequence[Rate]) -> Section:
    note = Text(
        "From {battles:,} further {battle|battles} in which each side held a different relic. The "
        "teams are random, so a relic that needs the right team looks weak. The chart covers all "
        "tiers.",
        "另打了 {battles:,} 场战斗，双方各持一件不同的遗物。队伍是随机的，"
        "因此依赖特定阵容的遗物会显得偏弱。图中是各阶合计。",
    )
    relics = evidence.catalog.relics
    return Section(
        "relics",
        Text("Relics", "遗物"),
        note.fill(battles=sum(map(len, evidence.with_relics.values()))),
        _chart(relics, [rate for rate in rates if rate.tier is None]),
        _table(Text("Relic", "遗物"), relics, rates),
        _findings(evidence, relics, outliers(rates)[:_MOST_FINDINGS]),
    )


def _label(named: _Named, rate: Rate, with_tier: bool) -> Text:
    name = named[rate.id].look.name
    return _IN_TIER.fill(name=name, tier=rate.tier) if with_tier and rate.tier else name


def _chart(named: _Named, rates: Sequence[Rate], with_tier: bool = False) -> Figure | None:
    labels = [_label(named, rate, with_tier) for rate in rates]
    intervals = [Interval(rate.win_rate, rate.low, rate.high) for rate in rates]
    return interval_bars(labels, intervals, WIN_RATE) if rates else None


def _table(kind: Text, named: _Named, rates: Sequence[Rate]) -> Table:
    rows: list[list[Cell]] = [
        [
            named[rate.id].look.name,
            rate.id,
            rate.tier or _EVERY_TIER,
            rate.battles,
            f"{rate.win_rate:.1%}" if rate.measured else NOT_MEASURED,
            f"{rate.low:.1%} ~ {rate.high:.1%}" if rate.measured else "-",
        ]
        for rate in rates
    ]
    return Table([kind, Text("Id", "id"), TIER, BATTLES, WIN_RATE, _BOUNDS], rows)


def _findings(evidence: Evidence, named: _Named, rates: Sequence[Rate]) -> list[Finding]:
    return [
        Finding(
            _WINS.fill(
                name=_label(named, rate, True),
                rate=rate.win_rate,
                battles=rate.battles,
                low=rate.low,
                high=rate.high,
            ),
            evidence.replay(rate.example),
        )
        for rate in rates
        if rate.example
    ]

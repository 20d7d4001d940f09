"""The sections on winning builds, and their plain data."""

from itertools import combinations
from typing import Any

from turnwright.autochess.lineup import Member
from turnwright.core.text import Text, comma_list
from turnwright.lab.autochess.builds import League, find_builds
from turnwright.lab.autochess.builds_leads import build_name
from turnwright.lab.autochess.builds_market import Market
from turnwright.lab.autochess.examples import battle_data
from turnwright.lab.autochess.rate_sections import WIN_RATE
from turnwright.lab.autochess.runs.part import Part, rate_cell
from turnwright.lab.effort import Effort
from turnwright.lab.report.charts import heat_map, interval_bars
from turnwright.lab.report.parts import BattleRef, Cell, Finding, Section, Table
from turnwright.packs.content import Content

_TITLE = Text("The builds that win", "能赢的流派")
_TOO_SMALL = Text(
    "Not measured: the shop cannot make two teams that different families, traits or pieces lead.",
    "未测得：商店凑不出两支由不同系列、羁绊或棋子主导的队伍。",
)
_NOTE = Text(
    "Each team has what a run can have by day {day}: {gold} gold, up to {size} {piece|pieces} and "
    "{relics} {relic|relics}, with any luck in the shop and no growth. Each changed its pieces, "
    "stars, cards, relics, cells and order to beat the others, and kept its lead. A name gives "
    "the family with most entries, the widest trait and the dearest piece. Win rates are against "
    "the other builds.",
    "每支队伍只用征程第 {day} 天能有的东西：{gold} 金币、至多 {size} 枚棋子和 {relics} 件遗物；"
    "不考虑商店运气，也不计成长。各队在主导不变的前提下，反复调整棋子、星级、卡牌、遗物、站位和顺序，"
    "以战胜其他队伍。名称依次是条目最多的系列、人数最多的羁绊和最贵的棋子。胜率是对其他流派的胜率。",
)
_BUILD = Text(
    "{name} costs {cost} gold and wins {rate:.0%}. Its code: {code}",
    "{name}花费 {cost} 金币，胜率 {rate:.0%}。队伍码：{code}",
)
_MATCHUPS = Text("Which build beats which", "流派之间的克制")
_MATCHUPS_NOTE = Text(
    "The row's win rate against the column, in {battles:,} {battle|battles} on seeds that the "
    "search never saw, half on each side. “Beats” allows for the number of pairs. A longer search "
    "may find a counter that this one missed.",
    "图中是该行对该列的胜率。每对各打 {battles:,} 场，左右各半，所用种子均未参与搜索。"
    "判定“克制”时已校正多重比较。搜索更久，可能找到这次漏掉的克制方法。",
)
_CHAMPION = Text("{name} beats every other build.", "{name}克制其他所有流派。")
_NO_CHAMPION = Text(
    "No build is shown to beat all the others.", "没有证据表明哪个流派能克制其他所有流派。"
)
_CIRCLE = Text("There is a circle of {count} builds:", "有 {count} 个流派循环克制：")
_NO_CIRCLE = Text("No circle is shown.", "没有发现循环克制。")
_BEATS = Text("{one} beats {other}: {rate}.", "{one}克制{other}：{rate}。")
_BUILD_COLUMN, _NONE = Text("Build", "流派"), Text("none", "无")


def builds_part(content: Content, effort: Effort, size: int) -> Part:
    market, league = Market(content.autochess), find_builds(content, effort, size)
    data = {"measured": bool(league), "day": market.day, "gold": market.gold}
    if league is None:
        empty = {"battles": 0, "teams": [], "matchups": [], "champion": None, "circle": []}
        return Part([Section("builds", _TITLE, _TOO_SMALL)], {"builds": data | empty})
    names = [
        Text("#{n} {name}", "“#{n} {name}”").fill(n=number, name=build_name(market, build.team))
        for number, build in enumerate(league.builds, start=1)
    ]
    sections = [_teams_section(market, league, names), _matchups_section(league, names)]
    return Part(sections, {"builds": data | _plain(market, league)})


def _teams_section(market: Market, league: League, names: list[Text]) -> Section:
    rates = [league.overall(place) for place in range(len(names))]
    rows: list[list[Cell]] = []
    findings = []
    for place, (name, build, rate) in enumerate(zip(names, league.builds, rates, strict=True)):
        cost = market.cost(build.team)
        pieces = comma_list(_member(market, member) for member in build.team.members)
        relics = comma_list(market.catalog.relics[relic].look.name for relic in build.team.relics)
        rows.append([name, rate_cell(rate), cost, pieces, relics if build.team.relics else _NONE])
        said = _BUILD.fill(name=name, cost=cost, rate=rate.rate, code=build.code)
        findings.append(Finding(said, _showing(league, place)))
    columns = [_BUILD_COLUMN, WIN_RATE, Text("Gold", "金币")]
    columns += [Text("Pieces and their cards", "棋子及其卡牌"), Text("Relics", "遗物")]
    note = _NOTE.fill(
        day=market.day, gold=market.gold, size=market.team_size, relics=market.relic_count
    )
    chart = interval_bars(_numbers(league), rates, WIN_RATE)
    return Section("builds", _TITLE, note, chart, Table(columns, rows), findings)


def _matchups_section(league: League, names: list[Text]) -> Section:
    champion, circle, places = league.champion(), league.circle(), range(len(names))
    findings = [Finding(_NO_CHAMPION)]
    if champion is not None:
        findings = [Finding(_CHAMPION.fill(name=names[champion]), _showing(league, champion))]
    findings.append(Finding(_CIRCLE.fill(count=len(circle)) if circle else _NO_CIRCLE))
    for one, other in zip(circle, circle[1:] + circle[:1], strict=True):
        said = _BEATS.fill(
            one=names[one], other=names[other], rate=rate_cell(league.rate(one, other))
        )
        findings.append(Finding(said, league.examples[one, other]))
    numbers = _numbers(league)
    grid = [[None if a == b else league.rate(a, b).rate for b in places] for a in places]
    rows: list[list[Cell]] = []
    for pair in combinations(places, 2):
        a, b = pair if league.rate(*pair).rate >= 0.5 else pair[::-1]
        verdict = Text("beats", "克制") if (a, b) in league.beats else Text("unclear", "难分高下")
        rows.append([names[a], verdict, names[b], rate_cell(league.rate(a, b))])
    columns = [_BUILD_COLUMN, Text("Verdict", "结论"), Text("Opponent", "对手"), WIN_RATE]
    chart = heat_map(grid, numbers, numbers, middle=0.5, percent=True)
    note = _MATCHUPS_NOTE.fill(battles=league.battles)
    return Section("matchups", _MATCHUPS, note, chart, Table(columns, rows), findings)


def _plain(market: Market, league: League) -> dict[str, Any]:
    teams = [
        {
            "name": build_name(market, build.team).en,
            "lead": build.lead._asdict(),
            "cost": market.cost(build.team),
            "code": build.code,
            **league.overall(place)._asdict(),
            "beats": league.victims(place),
            "example": battle_data(market.catalog, _showing(league, place)),
        }
        for place, build in enumerate(league.builds)
    ]
    places = range(len(teams))
    grid = [[None if a == b else league.rate(a, b)._asdict() for b in places] for a in places]
    verdicts = {"champion": league.champion(), "circle": league.circle()}
    return {"battles": league.battles, "teams": teams, "matchups": grid} | verdicts


def _showing(league: League, one: int) -> BattleRef:
    """A win over the strongest build that it beats, or else over the one that suits it best."""
    easiest = max(league.others(one), key=lambda other: league.rate(one, other).rate)
    return league.examples[one, next(iter(league.victims(one)), easiest)]


def _member(market: Market, member: Member) -> Text:
    catalog = market.catalog
    cards = [catalog.recipes[card].look.name for card in market.cards_of(member)]
    said = Text("{name}{stars} ({cards})", "{name}{stars}（{cards}）")
    return (said if cards else Text("{name}{stars}", "{name}{stars}")).fill(
        name=catalog.pieces[member.piece].look.name,
        stars="★" * member.stars if member.stars > 1 else "",
        cards=comma_list(cards),
    )


def _numbers(league: League) -> list[str]:
    return [f"#{place + 1}" for place in range(len(league.builds))]

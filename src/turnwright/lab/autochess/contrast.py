"""What is compared between two packs in the auto chess."""

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import levels_reached
from turnwright.lab.autochess.sampling import Pool, Row, lineup, matchup, sample, tier_pools
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import BattleRef, Finding, PackSide
from turnwright.lab.seeds import spans
from turnwright.lab.shifts import Subject, Tally, Trial
from turnwright.lab.stats import wilson
from turnwright.packs.content import Content

DEFAULT_GAMES = 4000
_CHUNK = 100
# Battles for what only one pack has are this many times fewer.
_NOVELTY_DIVISOR = 4

_SUBJECTS = {
    "rounds": Subject(Text("Mean rounds", "平均回合数"), percent=False),
    "drawn": Subject(Text("Drawn", "平局")),
    "left": Subject(Text("The left side's win rate", "左方胜率")),
}
_WINS = Text("{name}, win rate", "{name}的胜率")
_NOVEL = Text(
    "{how}: {name}. It wins {rate:.1%} ({low:.1%} to {high:.1%}).",
    "{how}：{name}。胜率 {rate:.1%}（{low:.1%} 至 {high:.1%}）。",
)
_UNMEASURED = Text("{how}: {name}. It fought no battle.", "{how}：{name}。它没有参加任何战斗。")
_NOTHING_SHARED = Text(
    "No tier has two pieces that are in both packs. Run a balance report on each pack instead.",
    "没有任何一阶含有两个内容包共有的两枚棋子。请改为分别生成平衡报告。",
)

Played = list[tuple[Pool, Row]]


def autochess_trial(before: Content, after: Content, effort: Effort, later: Effort) -> Trial:
    """The packs fight with what they share, so that both field the very same teams."""
    games, pools = effort.games or DEFAULT_GAMES, _shared_pools(before.autochess, after.autochess)
    if not pools:
        raise InvalidSetup(reason=_NOTHING_SHARED)
    packs = {"before": (before, effort), "after": (after, later)}
    played = {pack: _play(*packs[pack], pools, games) for pack in packs}

    def replay(place: int, pack: PackSide) -> BattleRef:
        return _replay(*packs[pack], *played[pack][place], pack)

    names = {key: name for key, (name, _) in _roster(after.autochess).items()}
    names |= {f"trait:{t.id}": t.look.name for t in after.autochess.traits.values()}
    subjects = _SUBJECTS | {key: Subject(_WINS.fill(name=name)) for key, name in names.items()}
    added = _only_in(after, before, later, games, "after")
    removed = _only_in(before, after, effort, games, "before")
    # One pack says who has a trait, so that both count the very same teams for it.
    old, new = ([_tally(after.autochess, row) for _, row in played[pack]] for pack in packs)
    data = {"added": list(added), "removed": list(removed)}
    return Trial(subjects, old, new, replay, [*added.values(), *removed.values()], data)


def _shared_pools(before: Catalog, after: Catalog) -> list[Pool]:
    relics, later = tuple(sorted(before.relics.keys() & after.relics.keys())), tier_pools(after)
    pools = [
        Pool(tier, tuple(p for p in pool.pieces if p in later[tier].pieces), relics)
        for tier, pool in tier_pools(before).items()
        if tier in later
    ]
    return [pool for pool in pools if len(pool.pieces) > 1]


def _roster(catalog: Catalog) -> dict[str, tuple[Text, int | None]]:
    """Each piece's and relic's name, and a piece's tier."""
    tiered = Text("{name} (tier {tier})", "{name}（{tier} 阶）")
    return {
        **{
            f"piece:{p.id}": (tiered.fill(name=p.look.name, tier=p.tier), p.tier)
            for p in catalog.recruits()
        },
        **{f"relic:{relic.id}": (relic.look.name, None) for relic in catalog.relics.values()},
    }


def _only_in(
    content: Content, other: Content, effort: Effort, games: int, pack: PackSide
) -> dict[str, Finding]:
    """A piece that changed its tier has left one and joined another."""
    how = Text("Added", "新增") if pack == "after" else Text("Removed", "移除")
    catalog, known = content.autochess, _roster(other.autochess)
    novel = {k: v for k, v in _roster(catalog).items() if k not in known or known[k][1] != v[1]}
    tiers = {tier for _, tier in novel.values()}
    pools = [
        pool._replace(relics=tuple(sorted(catalog.relics)))
        for pool in tier_pools(catalog).values()
        if pool.tier in tiers or None in tiers
    ]
    played = _play(content, effort, pools, max(1, games // _NOVELTY_DIVISOR)) if pools else []
    tallies, found = [_tally(catalog, row) for _, row in played], {}
    for key, (name, _) in novel.items():
        scores = {place: tally[key][0] for place, tally in enumerate(tallies) if key in tally}
        if not scores:
            found[key] = Finding(_UNMEASURED.fill(how=how, name=name))
            continue
        wins = wilson(sum(scores.values()), len(scores))
        typical = (max if wins.rate >= 0.5 else min)(scores, key=scores.__getitem__)
        text = _NOVEL.fill(how=how, name=name, **wins._asdict())
        found[key] = Finding(text, _replay(content, effort, *played[typical], pack))
    return found


def _play(content: Content, effort: Effort, pools: list[Pool], games: int) -> Played:
    each = -(-games // len(pools))
    chunks = [(pool, effort.seed, span) for pool in pools for span in spans(each, _CHUNK)]
    results = zip(chunks, effort.map(_fight, content, chunks), strict=True)
    return [(pool, row) for (pool, _, _), rows in results for row in rows]


def _fight(content: Content, chunk: tuple[Pool, int, range]) -> list[Row]:
    return sample(content.autochess, *chunk)


def _tally(catalog: Catalog, row: Row) -> Tally:
    tally: Tally = {
        "rounds": (row.rounds, 1),
        "drawn": (row.score == 0.5, 1),
        "left": (row.score, 1),
    }
    for pieces, relics, score in (
        (row.left, row.left_relics, row.score),
        (row.right, row.right_relics, 1 - row.score),
    ):
        tally |= {f"piece:{piece}": (score, 1) for piece in pieces}
        tally |= {f"relic:{relic}": (score, 1) for relic in relics}
    left, right = (levels_reached(catalog, side).keys() for side in (row.left, row.right))
    tally |= {f"trait:{trait}": (row.score, 1) for trait in left - right}
    tally |= {f"trait:{trait}": (1 - row.score, 1) for trait in right - left}
    return tally


def _replay(content: Content, effort: Effort, pool: Pool, row: Row, pack: PackSide) -> BattleRef:
    left, right, seed = matchup(pool, effort.seed, row.number)
    return BattleRef(lineup(content.autochess, left), lineup(content.autochess, right), seed, pack)

"""Searches for a better placement and list order, and confirms the gain on fresh seeds."""

from collections.abc import Iterator

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.sparring import improve
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.autochess.run.team_code import decode_team, encode_team
from turnwright.core.grid import Position
from turnwright.core.rng import Rng, derive_seed
from turnwright.core.text import Text, comma_list
from turnwright.lab.autochess.sampling import LEFT_SCORES
from turnwright.lab.effort import Effort
from turnwright.lab.report.charts import interval_bars
from turnwright.lab.report.parts import BattleRef, Finding, Report, Section
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.stats import paired_test, wilson
from turnwright.packs.content import Content

DEFAULT_GAMES = 600
_CLIMBS = 5
_BATTLES_FOR_A_TRY = 10
_FEWEST_TRIES, _MOST_TRIES = 20, 400
_CHUNK = 100
_CLIMBING, _CHOOSING, _CONFIRMING = range(3)

_NOTE = Text(
    "Both arrangements fought the same {games} {battle|battles}, on seeds that the search never "
    "saw. A draw counts as half a win.",
    "两种布阵各打了同样的 {games} 场，所用种子均未参与搜索。平局算半场胜利。",
)
_GAIN = Text(
    "The win rate rises from {old:.1%} to {new:.1%}: a gain of {low:.1f} to {high:.1f} points.",
    "胜率从 {old:.1%} 升至 {new:.1%}，提高 {low:.1f} 至 {high:.1f} 个百分点。",
)
_NO_GAIN = Text(
    "The search found no real gain. Keep the team as it is: it wins {old:.1%}.",
    "搜索没有找到真正的提升，保持原阵容即可：胜率为 {old:.1%}。",
)
_AS_IT_WAS = Text("The same battle, with the team as it was.", "同一场战斗，使用原来的布阵。")
_CODE = Text("The new team code: {code}", "新的队伍码：{code}")
_MOVE = Text("Move {piece} from {old} to {new}.", "把{piece}从{old}移到{new}。")
_ORDER = Text(
    "Order the list of {piece} ({at}): {order}.", "把{piece}（{at}）的列表排成：{order}。"
)
_DEPTHS = (Text("back", "后排"), Text("middle", "中排"), Text("front", "前排"))
_LANES = (Text("top", "上路"), Text("center", "中路"), Text("bottom", "下路"))


def search_report(content: Content, team: Lineup, opponent: Lineup, effort: Effort) -> Report:
    catalog, games = content.autochess, effort.games or DEFAULT_GAMES
    # Teams cross between processes as their codes.
    own, rival = encode_team(catalog, team), encode_team(catalog, opponent)
    best = _best_found(content, own, rival, effort, games)
    seed = fresh_seed(effort.seed, _CONFIRMING)
    scores = _scores(content, [own, best], rival, effort, seed, games)
    gains = [new - old for old, new in zip(scores[own], scores[best], strict=True)]
    gain = paired_test(gains)
    old, new = (wilson(sum(scores[code]), games) for code in (own, best))
    improved = gain.change > 0 and gain.p < 0.05

    better = decode_team(catalog, best) if improved else team
    battle = derive_seed(seed, gains.index(max(gains)) if improved else 0)
    shown = BattleRef(better, opponent, battle)
    changes = list(_changes(catalog, team, better))
    findings = [Finding(_NO_GAIN.fill(old=old.rate), shown)]
    if improved:
        text = _GAIN.fill(old=old.rate, new=new.rate, low=100 * gain.low, high=100 * gain.high)
        findings = [Finding(words, shown) for words in (text, *changes, _CODE.fill(code=best))]
        findings.append(Finding(_AS_IT_WAS, BattleRef(team, opponent, battle)))
    labels = [Text("As it was", "原布阵"), Text("Best found", "搜索结果")]
    chart = interval_bars(labels, [old, new], Text("Win rate", "胜率"), None)
    title = Text("Placement and list order", "站位与列表顺序")
    section = Section("search", title, _NOTE.fill(games=games), chart, findings=findings)
    data = {
        "games": games,
        "seed": effort.seed,
        "improved": improved,
        "team": best if improved else own,
        "before": old._asdict(),
        "after": new._asdict(),
        "gain": gain._asdict(),
        "changes": [change.en for change in changes],
    }
    return Report(Text("A better arrangement", "寻找更好的布阵"), [section], data)


def _best_found(content: Content, own: str, rival: str, effort: Effort, games: int) -> str:
    """Each climb flatters its own result, so they are ranked on other seeds."""
    tries = min(_MOST_TRIES, max(_FEWEST_TRIES, games // 6))
    seed = fresh_seed(effort.seed, _CLIMBING)
    climbs = [(own, rival, tries, derive_seed(seed, climb)) for climb in range(_CLIMBS)]
    codes = [own, *effort.map(_climb, content, climbs)]
    seed = fresh_seed(effort.seed, _CHOOSING)
    scores = _scores(content, codes, rival, effort, seed, max(1, games // 3))
    return max(codes, key=lambda code: sum(scores[code]))


def _climb(content: Content, chunk: tuple[str, str, int, int]) -> str:
    (own, rival, tries, seed), catalog = chunk, content.autochess
    team, opponent = decode_team(catalog, own), decode_team(catalog, rival)
    found = improve(catalog, team, opponent, tries, _BATTLES_FOR_A_TRY, Rng(seed))
    return encode_team(catalog, found)


def _scores(
    content: Content, codes: list[str], rival: str, effort: Effort, seed: int, games: int
) -> dict[str, list[float]]:
    scores: dict[str, list[float]] = {code: [] for code in codes}
    chunks = [(code, rival, seed, span) for code in scores for span in spans(games, _CHUNK)]
    for chunk, found in zip(chunks, effort.map(_fight, content, chunks), strict=True):
        scores[chunk[0]] += found
    return scores


def _fight(content: Content, chunk: tuple[str, str, int, range]) -> list[float]:
    (own, rival, seed, span), catalog = chunk, content.autochess
    left = build_team(catalog, decode_team(catalog, own), LEFT)
    right = build_team(catalog, decode_team(catalog, rival), RIGHT)
    battles = (Battle.between(catalog, left, right, derive_seed(seed, i), False) for i in span)
    return [LEFT_SCORES[battle.run() or "draw"] for battle in battles]


def _changes(catalog: Catalog, team: Lineup, better: Lineup) -> Iterator[Text]:
    for old, new in zip(team.members, better.members, strict=True):
        piece = catalog.pieces[old.piece].look.name
        if old.at != new.at:
            yield _MOVE.fill(piece=piece, old=_cell(old.at), new=_cell(new.at))
        if old.actives != new.actives:
            order = comma_list(catalog.recipes[recipe].look.name for recipe in new.actives)
            yield _ORDER.fill(piece=piece, at=_cell(new.at), order=order)


def _cell(at: Position) -> Text:
    return Text("{depth} {lane}", "{depth}{lane}").fill(depth=_DEPTHS[at[0]], lane=_LANES[at[1]])

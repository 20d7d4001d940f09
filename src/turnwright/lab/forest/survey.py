"""Plays the matches from which DarkForest's findings are drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.effort import Effort
from turnwright.lab.forest.facts import MatchFacts, match_facts
from turnwright.lab.forest.measures import TRIALS, wins_trial
from turnwright.lab.seeds import spans
from turnwright.packs.content import Content

CHUNK = 20

CAUSES = {
    "strike": Text("A strike", "遭到击杀"),
    "wounds": Text("Wounds", "伤重不治"),
    "trap": Text("A trap", "触发陷阱"),
    "closing": Text("The closing map", "地图收缩"),
    "effect": Text("An effect", "死于效果"),
}


class Share(NamedTuple):
    """The seats of one match that have something in common, and whether one of them won."""

    group: str  # bot, spawn or item
    id: str
    name: Text
    seats: int
    won: bool


def survey(content: Content, effort: Effort, games: int, ruleset: str) -> list[MatchFacts]:
    chunks = [(ruleset, effort.seed, span) for span in spans(games, CHUNK)]
    return [facts for chunk in effort.map(_play, content, chunks) for facts in chunk]


def trials(content: Content, effort: Effort, games: int, ruleset: str) -> list[list[bool]]:
    """For each of `TRIALS`, whether the bot won each match."""
    chunks = [(ruleset, effort.seed, span) for span in spans(games, CHUNK // len(TRIALS))]
    rows = [row for chunk in effort.map(_try_bots, content, chunks) for row in chunk]
    return [list(column) for column in zip(*rows, strict=True)]


def grid_of(ruleset: Ruleset) -> Grid:
    return Grid(ruleset.match.width, ruleset.match.height)


def shares(ruleset: Ruleset, match: MatchFacts) -> Iterator[Share]:
    def share(group: str, key: str, name: Text, seats: list[int]) -> Share:
        return Share(group, key, name, len(seats), match.winner in seats)

    for bot in dict.fromkeys(match.bots):
        yield share("bot", bot, Text(bot, bot), [s for s, b in enumerate(match.bots) if b == bot])
    grid = grid_of(ruleset)
    steps = [grid.distance(spawn, grid.center) for spawn in match.spawns]
    for far in sorted(set(steps)):
        name = Text(f"Spawn {far} from the center", f"距中心 {far} 格出生")
        yield share("spawn", str(far), name, [s for s, step in enumerate(steps) if step == far])
    for item in dict.fromkeys(item for _, bag in match.bags for item in bag):
        holders = [seat for seat, bag in match.bags if item in bag]
        yield share("item", item, ruleset.items[item].name, holders)


def _play(content: Content, chunk: tuple[str, int, range]) -> list[MatchFacts]:
    key, seed, span = chunk
    return [match_facts(content.forest.rulesets[key], derive_seed(seed, index)) for index in span]


def _try_bots(content: Content, chunk: tuple[str, int, range]) -> list[list[bool]]:
    key, seed, span = chunk
    ruleset = content.forest.rulesets[key]
    return [[wins_trial(ruleset, bot, rival, seed, i) for bot, rival, *_ in TRIALS] for i in span]

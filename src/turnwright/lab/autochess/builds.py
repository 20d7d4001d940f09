"""The builds that the search found, played against one another on fresh seeds."""

from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.team_code import decode_team
from turnwright.core.rng import derive_seed
from turnwright.lab.autochess.builds_leads import Lead
from turnwright.lab.autochess.builds_search import search
from turnwright.lab.autochess.sampling import LEFT_SCORES
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import BattleRef
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.stats import Interval, benjamini_hochberg, proportion_test, wilson
from turnwright.packs.content import Content

_SEARCHING, _CONFIRMING = 200, 201
_CHUNK = 100


class Build(NamedTuple):
    lead: Lead
    code: str
    team: Lineup


@dataclass(frozen=True)
class League:
    """A build is known by its place in `builds`, the strongest first."""

    builds: list[Build]
    battles: int  # of each pair
    scores: dict[tuple[int, int], list[float]]  # the first's, in each battle against the second
    examples: dict[tuple[int, int], BattleRef]  # a battle with the first's best result
    beats: set[tuple[int, int]]

    def rate(self, one: int, other: int) -> Interval:
        return wilson(sum(self.scores[one, other]), self.battles)

    def others(self, one: int) -> list[int]:
        return [other for other in range(len(self.builds)) if other != one]

    def overall(self, one: int) -> Interval:
        scores = [score for other in self.others(one) for score in self.scores[one, other]]
        return wilson(sum(scores), len(scores))

    def victims(self, one: int) -> list[int]:
        return [other for other in self.others(one) if (one, other) in self.beats]

    def champion(self) -> int | None:
        places = range(len(self.builds))
        return next((one for one in places if self.victims(one) == self.others(one)), None)

    def circle(self) -> list[int]:
        """The shortest in which each beats the next, and the last the first. It may be empty."""
        paths = {(one, one): [one] for one in range(len(self.builds))}
        for _ in self.builds:
            for (first, last), path in list(paths.items()):
                if (last, first) in self.beats:
                    return path
                for victim in self.victims(last):
                    paths.setdefault((first, victim), [*path, victim])
        return []


class _Meeting(NamedTuple):
    one: str
    other: str
    seed: int
    battles: range


def find_builds(content: Content, effort: Effort, size: int) -> League | None:
    """Each pair fights `size` battles, and the search grows with it."""
    found = search(content, effort, size, fresh_seed(effort.seed, _SEARCHING))
    if not found:
        return None
    builds = [
        Build(lead, code, decode_team(content.autochess, code)) for lead, code in found.items()
    ]
    battles, seed = 2 * -(-size // 2), fresh_seed(effort.seed, _CONFIRMING)
    seeds = {pair: derive_seed(seed, n) for n, pair in enumerate(combinations(builds, 2))}
    parts = [(pair, span) for pair in seeds for span in spans(battles, _CHUNK)]
    meetings = [_Meeting(one.code, other.code, seeds[one, other], n) for (one, other), n in parts]
    scores: dict[tuple[Build, Build], list[float]] = {}
    for ((one, other), _), part in zip(parts, effort.map(_meet, content, meetings), strict=True):
        scores.setdefault((one, other), []).extend(part)
        scores.setdefault((other, one), []).extend(1 - score for score in part)
    builds.sort(key=lambda one: -sum(sum(part) for pair, part in scores.items() if pair[0] == one))

    league = League(builds, battles, {}, {}, set())
    for (one, other), part in scores.items():
        places = builds.index(one), builds.index(other)
        pair = (one, other) if (one, other) in seeds else (other, one)
        best = part.index(max(part))
        league.scores[places] = part
        league.examples[places] = _battle(pair[0].team, pair[1].team, seeds[pair], best)
    pairs = list(combinations(range(len(builds)), 2))
    tests = [proportion_test(sum(league.scores[pair]), battles) for pair in pairs]
    for (first, second), is_clear in zip(pairs, benjamini_hochberg(tests), strict=True):
        if is_clear:
            wins = fmean(league.scores[first, second]) > 0.5
            league.beats.add((first, second) if wins else (second, first))
    return league


def _battle(one: Lineup, other: Lineup, seed: int, number: int) -> BattleRef:
    """They take the left side in turn."""
    left, right = (other, one) if number % 2 else (one, other)
    return BattleRef(left, right, derive_seed(seed, number))


def _meet(content: Content, meeting: _Meeting) -> list[float]:
    catalog = content.autochess
    one, other = decode_team(catalog, meeting.one), decode_team(catalog, meeting.other)
    scores = []
    for number in meeting.battles:
        ref = _battle(one, other, meeting.seed, number)
        battle = battle_between(catalog, ref.left, ref.right, ref.seed, events=False)
        score = LEFT_SCORES[battle.run() or "draw"]
        scores.append(1 - score if number % 2 else score)
    return scores

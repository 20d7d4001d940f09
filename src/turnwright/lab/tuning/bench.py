"""Judges targets under edits. It doubles the games until each is clear, and plays none twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnwright.lab.effort import Crew
from turnwright.lab.tuning.dials import Data, Edits, edited
from turnwright.lab.tuning.problem import Counts, Play, Problem, Target, Trial
from turnwright.lab.tuning.readings import Reading, read
from turnwright.packs.content import Content, rebuild
from turnwright.packs.faults import ContentError

Readings = dict[str, Reading]


class Seeds(NamedTuple):
    seed: int
    most_games: int


class _Chunk(NamedTuple):
    play: Play
    game: str
    data: Data | None  # if it is not the pack's
    edits: Edits
    trial: Trial
    seed: int
    indices: range


@dataclass
class _Played:
    games: int = 0
    counts: defaultdict[str, Counts] = field(default_factory=lambda: defaultdict(Counter))


class Bench:
    def __init__(self, problem: Problem, crew: Crew) -> None:
        self.problem = problem
        self.targets = {target.id: target for target in problem.targets}
        self.games = 0
        self._crew = crew
        self._played: defaultdict[object, _Played] = defaultdict(_Played)

    def judge(self, edits: Edits, ids: Iterable[str], seeds: Seeds) -> Readings:
        readings = self._sample(edits, [self.targets[key] for key in ids], seeds)
        data = edited(self.problem.data, edits)
        for key, reading in readings.items():
            doubted = reading.standing in ("near", "outside")
            if doubted and self.problem.is_shipped(data, self.targets[key]):
                readings[key] = reading._replace(standing="shipped")
        return readings

    def allow_for_shipped(self, ids: Iterable[str], seeds: Seeds) -> None:
        """Widens each lenient target to take in the shipped content's own interval."""
        lenient = [self.targets[key] for key in ids if self.targets[key].lenient]
        for key, (found, *_) in self._sample(None, lenient, seeds, to_the_end=True).items():
            if found:
                target = self.targets[key]
                low = None if target.low is None else min(target.low, found.low)
                high = None if target.high is None else max(target.high, found.high)
                self.targets[key] = target._replace(low=low, high=high, lenient=False)

    def is_sound(self, edits: Edits) -> bool:
        try:
            rebuild(self.problem.game, edited(self.problem.data, edits))
        except ContentError:
            return False
        return True

    def _sample(
        self, edits: Edits | None, targets: list[Target], seeds: Seeds, to_the_end: bool = False
    ) -> Readings:
        """No `edits` stands for the shipped content. `to_the_end` stops early only if inside."""
        variant = None if edits is None else frozenset(edits.items())
        played = {t.trial: self._played[variant, t.trial, seeds.seed] for t in targets}
        clear = ("inside",) if to_the_end else ("inside", "outside")
        while True:
            readings, wanted = {}, {}
            for target in targets:
                so_far = played[target.trial]
                is_last = so_far.games >= seeds.most_games
                readings[target.id] = read(target, so_far.counts[target.id], is_last)
                if not is_last and readings[target.id].standing not in clear:
                    more = max(self.problem.fewest_games, 2 * so_far.games)
                    wanted[target.trial] = range(so_far.games, min(more, seeds.most_games))
            if not wanted:
                return readings
            self._play(edits, wanted, seeds.seed, played)

    def _play(
        self,
        edits: Edits | None,
        wanted: dict[Trial, range],
        seed: int,
        played: dict[Trial, _Played],
    ) -> None:
        problem = self.problem
        data = problem.shipped if edits is None else None
        size = min(problem.chunk, -(-sum(map(len, wanted.values())) // self._crew.size))
        chunks = [
            _Chunk(problem.play, problem.game, data, edits or {}, trial, seed, span[at:][:size])
            for trial, span in wanted.items()
            for at in range(0, len(span), size)
        ]
        for chunk, found in zip(chunks, self._crew.map(_play, chunks), strict=True):
            self.games += len(chunk.indices)
            played[chunk.trial].games += len(chunk.indices)
            for key, counts in found.items():
                played[chunk.trial].counts[key] += counts


def _play(content: Content, chunk: _Chunk) -> dict[str, Counts]:
    data = edited(chunk.data or content.data[chunk.game], chunk.edits)
    return chunk.play(rebuild(chunk.game, data), chunk.trial, chunk.seed, chunk.indices)

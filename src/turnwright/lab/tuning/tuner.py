"""Judges a pack, mends what it misses, and keeps only what fresh seeds confirm."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from turnwright.lab.effort import Effort
from turnwright.lab.seeds import fresh_seed
from turnwright.lab.tuning.bench import Bench, Readings, Seeds
from turnwright.lab.tuning.dials import Dial, Edits
from turnwright.lab.tuning.problem import Problem, Target
from turnwright.lab.tuning.search import Search, missed
from turnwright.packs.content import Content

_MOST_ROUNDS = 3
# The progress bar's steps, and those at which the search begins and ends.
_STEPS, _SEARCH_FROM, _SEARCH_TO = 1000, 150, 850


class Change(NamedTuple):
    dial: Dial
    new: float
    mends: list[str]  # the targets that it was needed for


@dataclass(frozen=True)
class Tuning:
    """With no change, `after` is the same as `before`."""

    problem: Problem
    targets: dict[str, Target]
    before: Readings
    after: Readings
    changes: list[Change]
    missed: list[str]
    games: int

    @property
    def verdict(self) -> Literal["inside", "tuned", "partly_tuned", "out_of_reach"]:
        if self.missed:
            return "partly_tuned" if self.changes else "out_of_reach"
        return "tuned" if self.changes else "inside"


def tune(problem: Problem, content: Content, effort: Effort) -> Tuning:
    """`effort.games` is the most that is played for one figure."""
    with replace(effort, on_progress=lambda done, total: None).crew(content) as crew:
        return _Tuner(Bench(problem, crew), effort).run()


class _Tuner:
    def __init__(self, bench: Bench, effort: Effort) -> None:
        self._bench, self._effort = bench, effort
        self._seeds = Seeds(effort.seed, effort.games or bench.problem.most_games)
        self._streams = self._shown = 0
        self._once_missed: set[str] = set()

    def run(self) -> Tuning:
        bench = self._bench
        self._effort.on_progress(0, 0)
        before = after = self._judge({})
        changes: list[Change] = []
        if self._once_missed and (dials := bench.problem.dials()):
            changes, confirmed = self._confirm(dials, *self._search(dials, before))
            after = confirmed if changes else before
        still = list(missed(after, self._once_missed if changes else set()))
        return Tuning(bench.problem, bench.targets, before, after, changes, still, bench.games)

    def _judge(self, edits: Edits) -> Readings:
        bench = self._bench
        readings = bench.judge(edits, bench.targets, self._seeds)
        bench.allow_for_shipped(missed(readings, set()), self._seeds)
        readings = bench.judge(edits, bench.targets, self._seeds)
        self._once_missed.update(missed(readings, set()))
        return readings

    def _judge_afresh(self, edits: Edits) -> Readings:
        self._seeds = self._seeds._replace(seed=fresh_seed(self._effort.seed, self._streams))
        self._streams += 1
        return self._judge(edits)

    def _search(self, dials: list[Dial], readings: Readings) -> tuple[Edits, Readings]:
        """Seeds that refute a change serve to choose the next, and new ones then judge that."""
        edits: Edits = {}
        hopeless: set[str] = set()
        for _ in range(_MOST_ROUNDS):
            faults = [key for key in missed(readings, self._once_missed) if key not in hopeless]
            # Half the games: what is surely inside on those leaves room for the fresh seeds' luck.
            seeds, earlier = self._seeds._replace(most_games=-(-self._seeds.most_games // 2)), edits
            for place, key in enumerate(faults):

                def show(share: float, place: int = place, count: int = len(faults)) -> None:
                    self._show(_SEARCH_FROM + (_SEARCH_TO - _SEARCH_FROM) * (place + share) / count)

                search = Search(self._bench, seeds, dials, self._once_missed, show)
                if search.faults(edits, [key]):
                    mended = search.mend(edits, key)
                    if mended is None:
                        hopeless.add(key)
                    else:
                        edits = mended
            if edits == earlier:
                break
            self._show(_SEARCH_TO)
            readings = self._judge_afresh(edits)
        return edits, readings

    def _confirm(
        self, dials: list[Dial], edits: Edits, readings: Readings
    ) -> tuple[list[Change], Readings]:
        """Drops each change that mends nothing, or that spoils what held without any."""
        first = Seeds(self._effort.seed, self._seeds.most_games)
        at_first = missed(self._bench.judge({}, self._bench.targets, first), set()).keys()
        while True:
            left = missed(readings, self._once_missed).keys()
            changes = [
                Change(dial, edits[dial.path], mends)
                for dial in dials
                if dial.path in edits and not dial.reach & (left - at_first)
                if (mends := sorted(dial.reach & (self._once_missed - left)))
            ]
            if len(changes) == len(edits):
                return changes, readings
            edits = {change.dial.path: change.new for change in changes}
            if not edits or not self._bench.is_sound(edits):
                return [], readings
            readings = self._judge_afresh(edits)

    def _show(self, step: float) -> None:
        self._shown = max(self._shown, int(step))
        self._effort.on_progress(self._shown, _STEPS)

"""Turns one dial, one way, to the nearest value that mends a fault."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from turnwright.lab.tuning.bench import Bench, Readings, Seeds
from turnwright.lab.tuning.dials import Dial, Edits
from turnwright.lab.tuning.readings import Reading

_MOST_STEPS = 1_000_000


def with_value(edits: Edits, dial: Dial, value: float) -> Edits:
    others = {path: held for path, held in edits.items() if path != dial.path}
    return others if value == dial.value else others | {dial.path: value}


@dataclass
class Line:
    """`faults` are the missed targets that the dial reaches, as they stand. `lead` must mend."""

    bench: Bench
    seeds: Seeds
    edits: Edits
    dial: Dial
    way: int  # 1 or -1
    lead: str
    faults: Readings

    def value_at(self, steps: int) -> float:
        return self.dial.moved(self.edits.get(self.dial.path, self.dial.value), self.way * steps)

    def edits_at(self, steps: int) -> Edits:
        return with_value(self.edits, self.dial, self.value_at(steps))

    def stops(self, is_affordable: Callable[[float], bool]) -> list[int]:
        """The usual value if it lies this way, then the farthest that is affordable and sound."""

        def is_too_far(steps: int) -> bool:
            value = self.value_at(steps)
            return value < self.dial.least or not is_affordable(value)

        def is_unsound(steps: int) -> bool:
            return not self.bench.is_sound(self.edits_at(steps))

        farthest = bisect_left(range(1, _MOST_STEPS), True, key=is_too_far)
        if farthest and is_unsound(farthest):
            farthest = bisect_left(range(1, farthest), True, key=is_unsound)
        usual = self.way * self.dial.steps_between(self.value_at(0), self.dial.usual)
        return sorted({steps for steps in (usual, farthest) if 0 < steps <= farthest})

    def judge(self, steps: int, ids: Iterable[str]) -> Readings:
        """Empty where the content would be unsound."""
        edits = self.edits_at(steps)
        return self.bench.judge(edits, ids, self.seeds) if self.bench.is_sound(edits) else {}

    def nearest(self, stops: list[int]) -> int | None:
        """The steps to it. Where it can, it goes on until the other faults are mended too."""
        start = 0
        for stop in stops:
            if not self._falls_short(stop, [self.lead]):
                others = [key for key in self.faults if key != self.lead]
                group = [self.lead, *(key for key in others if not self._falls_short(stop, [key]))]
                return self._bisect(start, stop, group) or self._bisect(start, stop, [self.lead])
            start = stop
        return None

    def _bisect(self, short: int, enough: int, group: list[str]) -> int | None:
        between = range(short + 1, enough)
        first = (
            short + 1 + bisect_left(between, True, key=lambda s: not self._falls_short(s, group))
        )
        # Whole numbers may step over the middle of a target, and one step less be just within it.
        for steps in filter(None, (first, first - 1)):
            reading = self.judge(steps, [self.lead]).get(self.lead)
            if reading and reading.holds:
                return steps
        return None

    def _falls_short(self, steps: int, ids: list[str]) -> bool:
        # One by one, as the first that falls short spares the others' games.
        found = (pair for key in ids for pair in self.judge(steps, [key]).items())
        return any(self._is_short(steps, key, reading) for key, reading in found)

    def _is_short(self, steps: int, key: str, reading: Reading) -> bool:
        if reading.standing in ("inside", "shipped"):
            return False
        if reading.found is None:
            return True
        if reading.holds and self.value_at(steps) == self.dial.usual:
            return False
        target, must_rise = self.bench.targets[key], self.faults[key].miss > 0
        if target.low is None or target.high is None:
            return True
        return (reading.found.rate < (target.low + target.high) / 2) == must_rise

"""Chooses the changes that mend one fault, and with it as many others as they can."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf, log
from typing import NamedTuple

from turnwright.lab.tuning.bench import Bench, Readings, Seeds
from turnwright.lab.tuning.dials import PRICE_OF_A_CHANGE, Dial, Edits
from turnwright.lab.tuning.line import Line, with_value

_MOST_DIALS = 12
_MOST_CHANGES = 4  # for one fault
# How far a number may go beyond its own and its usual value: at first, and as a last resort.
_MODEST, _DRASTIC = log(2), log(10)


class _Move(NamedTuple):
    cost: float  # for each fault that it mends
    edits: Edits


@dataclass
class Search:
    """`once_missed` has the targets that were outside at some time: those must come to hold."""

    bench: Bench
    seeds: Seeds
    dials: list[Dial]
    once_missed: set[str]
    on_progress: Callable[[float], None]

    def faults(self, edits: Edits, ids: list[str]) -> Readings:
        return missed(self.bench.judge(edits, ids, self.seeds), self.once_missed)

    def mend(self, edits: Edits, lead: str) -> Edits | None:
        """One change if one will do. Otherwise it takes what helps most, and looks again."""
        reaching = (dial for dial in self.dials if lead in dial.reach)
        dials = sorted(reaching, key=_promise)[:_MOST_DIALS]
        trying: Edits | None = edits
        for _ in range(_MOST_CHANGES):
            if trying is None:
                break
            if mended := self._best_move(trying, lead, dials, _MODEST):
                return self._pruned(mended.edits, edits, dials)
            trying = self._partial_move(trying, lead, dials)
            if trying is not None and not self.faults(trying, [lead]):
                return self._pruned(trying, edits, dials)
        drastic = self._best_move(edits, lead, dials, _DRASTIC)
        return drastic.edits if drastic else None

    def _lines(self, edits: Edits, lead: str, dials: list[Dial]) -> Iterator[Line]:
        for place, dial in enumerate(dials):
            self.on_progress(place / len(dials))
            faults = self.faults(edits, sorted(dial.reach & self.once_missed))
            first = 1 if dial.usual > edits.get(dial.path, dial.value) else -1
            for way in (first, -first):
                yield Line(self.bench, self.seeds, edits, dial, way, lead, faults)

    def _best_move(self, edits: Edits, lead: str, dials: list[Dial], limit: float) -> _Move | None:
        best = None
        for line in self._lines(edits, lead, dials):
            # No value that could not beat the best so far is ever played.
            most = (best.cost if best else inf) * len(line.faults)
            steps = line.nearest(_stops(line, limit, most)) if lead in line.faults else None
            if steps is None:
                continue
            moved = line.edits_at(steps)
            left = self.faults(moved, sorted(line.dial.reach)).keys()
            if left <= line.faults.keys() - {lead}:
                cost = _price(line, line.value_at(steps)) / (len(line.faults) - len(left))
                if best is None or cost < best.cost:
                    best = _Move(cost, moved)
        return best

    def _partial_move(self, edits: Edits, lead: str, dials: list[Dial]) -> Edits | None:
        """An odd number put right comes first, even where a lopsided figure hides its help."""
        now = abs(self.bench.judge(edits, [lead], self.seeds)[lead].miss)
        options = []
        for line in self._lines(edits, lead, [dial for dial in dials if dial.path not in edits]):
            stops = _stops(line, _MODEST, inf)
            for steps in sorted({1, *stops}) if stops else []:
                reading = line.judge(steps, [lead]).get(lead)
                if reading is None or reading.found is None:
                    continue
                is_usual, miss = line.value_at(steps) == line.dial.usual, abs(reading.miss)
                if miss < now or (is_usual and miss == now):
                    options.append(((not is_usual, miss), line.edits_at(steps)))
        return min(options, key=lambda option: option[0])[1] if options else None

    def _pruned(self, edits: Edits, earlier: Edits, dials: list[Dial]) -> Edits:
        """Without each new change that the others have made needless."""
        new = [dial for dial in dials if dial.path in edits and dial.path not in earlier]
        for dial in new if new[1:] else []:
            ids, without = sorted(dial.reach), with_value(edits, dial, dial.value)
            if self.bench.is_sound(without) and (
                self.faults(without, ids).keys() <= self.faults(edits, ids).keys()
            ):
                edits = without
        return edits


def missed(readings: Readings, once_missed: set[str]) -> Readings:
    """The worst comes first."""
    found = [
        (key, reading)
        for key, reading in readings.items()
        if reading.standing == "outside" or (key in once_missed and not reading.holds)
    ]
    return dict(sorted(found, key=lambda pair: -abs(pair[1].miss)))


def _promise(dial: Dial) -> tuple[float, float]:
    """The oddest comes first, and of those alike the one with the finest steps."""
    return -dial.oddness() / dial.discount, dial.size(dial.value, dial.value + dial.step)


def _price(line: Line, value: float) -> float:
    return line.dial.price(value) + PRICE_OF_A_CHANGE * (line.dial.path not in line.edits)


def _stops(line: Line, limit: float, most: float) -> list[int]:
    return line.stops(lambda value: line.dial.excess(value) <= limit and _price(line, value) < most)

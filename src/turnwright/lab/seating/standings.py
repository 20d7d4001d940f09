"""Counts each bot's wins over a batch, and ranks the bots."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from turnwright.lab.seating.ends import BotFault, End
from turnwright.lab.stats import wilson

_EXAMPLES: Final = 3


@dataclass(frozen=True)
class Example:
    seed: int
    fault: BotFault


@dataclass(frozen=True)
class Standing:
    """`played` counts seats, so a bot that has two in a match has played twice."""

    name: str
    played: int
    wins: int
    win_rate: float
    low: float
    high: float
    faults: int
    examples: tuple[Example, ...]


class Standings:
    """Its size does not grow with the batch."""

    def __init__(self) -> None:
        self._played: Counter[str] = Counter()
        self._wins: Counter[str] = Counter()
        self._faults: Counter[str] = Counter()
        self._examples: dict[str, list[Example]] = {}

    def count(self, seed: int, end: End) -> None:
        """A bot that faulted gets no credit for what its stand-in wins."""
        self._played.update(end.bots)
        if end.winner is not None and end.winner not in [fault.seat for fault in end.faults]:
            self._wins[end.bots[end.winner]] += 1
        for fault in end.faults:
            self._faults[end.bots[fault.seat]] += 1
            self._keep(end.bots[fault.seat], Example(seed, fault))

    def add(self, later: "Standings") -> None:
        self._played += later._played
        self._wins += later._wins
        self._faults += later._faults
        for name, examples in later._examples.items():
            for example in examples:
                self._keep(name, example)

    def ranked(self) -> list[Standing]:
        standings = [
            Standing(
                name,
                played,
                self._wins[name],
                *wilson(self._wins[name], played),
                self._faults[name],
                tuple(self._examples.get(name, ())),
            )
            for name, played in self._played.items()
        ]
        return sorted(standings, key=lambda each: (-each.win_rate, each.faults, each.name))

    def _keep(self, name: str, example: Example) -> None:
        """The first few that differ."""
        kept = self._examples.setdefault(name, [])
        if len(kept) < _EXAMPLES and all(k.fault.message != example.fault.message for k in kept):
            kept.append(example)

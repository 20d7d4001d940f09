"""Plays a scenario on many seeds, and judges what should happen only in a share of them."""

from collections import Counter
from collections.abc import Callable
from math import sqrt

from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import KeyPath
from turnwright.scenarios.autochess.models import AutochessScenario

STANDARD_ERRORS = 3  # A true share is outside them about 3 times in 1,000.

# Plays one seed and gives its failures. It counts each share that held, under its path.
Trial = Callable[[int, Counter[KeyPath]], list[Text]]

_ON_SEED = Text("with seed {seed}: {failure}", "种子为 {seed} 时：{failure}")
_OFF = Text(
    "sometimes (line {line}): expected {percent}%, but it held for {held} of {seeds} {seed|seeds}",
    "sometimes（第 {line} 行）：预期 {percent}%，实际 {seeds} 个种子中有 {held} 个成立",
)
_TOO_FEW = Text(
    "{seeds} {seed|seeds} cannot tell {percent}% from never or always",
    "{seeds} 个种子分不清 {percent}% 与从不发生或总是发生",
)


def check_shares(checker: Checker, scenario: AutochessScenario) -> None:
    seeds = scenario.count_seeds()
    for path, percent in _shares(scenario):
        if _fits(0, seeds, percent) or _fits(seeds, seeds, percent):
            fix = Text("Raise `seeds`", "请增大 `seeds`")
            checker.fault((*path, "percent"), _TOO_FEW.fill(seeds=seeds, percent=percent), fix)


def play_seeds(document: Document, scenario: AutochessScenario, trial: Trial) -> list[Text]:
    seeds = scenario.count_seeds()
    held: Counter[KeyPath] = Counter()
    for index in range(seeds):
        seed = derive_seed(scenario.seed, index) if index else scenario.seed
        if failures := trial(seed, held):
            return [_ON_SEED.fill(seed=seed, failure=f) if index else f for f in failures]
    return [
        _OFF.fill(line=document.place(path).line, percent=percent, held=held[path], seeds=seeds)
        for path, percent in _shares(scenario)
        if not _fits(held[path], seeds, percent)
    ]


def _shares(scenario: AutochessScenario) -> list[tuple[KeyPath, int]]:
    return [
        ((*path, "sometimes", index), share.percent)
        for path, expect in scenario.expectations()
        for index, share in enumerate(expect.sometimes)
    ]


def _fits(held: int, seeds: int, percent: int) -> bool:
    chance = percent / 100
    return abs(held - seeds * chance) <= STANDARD_ERRORS * sqrt(seeds * chance * (1 - chance))

"""Plays a batch of bot games and sums it up."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from turnwright.lab.build import core_in_use
from turnwright.lab.games import load_game
from turnwright.lab.workers import Batch, start_workers


@dataclass(frozen=True)
class Summary:
    games: int
    actions: int
    seconds: float
    core: str
    outcomes: dict[str, int]
    digest: str


def simulate(
    game: str,
    games: int,
    seed: int,
    *,
    pack: Path | None = None,
    workers: int = 1,
    on_game: Callable[[], None] = lambda: None,
) -> Summary:
    """A game depends only on `seed` and its index, so `workers` changes nothing but the time."""
    loaded = load_game(game, pack)
    outcomes = dict.fromkeys(loaded.outcomes, 0)
    digest = hashlib.sha256()
    actions = 0
    with start_workers(Batch(game, pack, games, seed), loaded, workers) as rows:
        started = time.perf_counter()
        for row in rows:
            outcomes[row.outcome] += 1
            actions += row.actions
            digest.update(f"{row.outcome} {row.actions} {row.fingerprint}\n".encode())
            on_game()
        seconds = time.perf_counter() - started
    return Summary(games, actions, seconds, core_in_use(), outcomes, digest.hexdigest())

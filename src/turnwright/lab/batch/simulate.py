"""Plays a batch of bot games and sums it up."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path

from turnwright.lab.batch.crew import Crew, start_workers
from turnwright.lab.batch.job import Chunk, Job, make_job
from turnwright.lab.batch.row_errors import NothingToResume
from turnwright.lab.batch.rows import open_rows
from turnwright.lab.seating.standings import Standing, Standings
from turnwright.packs.pack_paths import Packs


@dataclass(frozen=True)
class Summary:
    games: int
    actions: int
    seconds: float
    core: str
    outcomes: dict[str, int]
    digest: str
    bots: list[Standing]
    stopped: dict[str, int]
    game: str
    ruleset: str | None
    seed: int


class _Tally:
    def __init__(self, job: Job, on_progress: Callable[[int], None]) -> None:
        self.games = self.actions = 0
        self.outcomes = dict.fromkeys(job.bot_game().outcomes, 0)
        self.digest = hashlib.sha256()
        self.standings = Standings()
        self.stopped: Counter[str] = Counter()
        self._on_progress = on_progress

    def add(self, chunk: Chunk) -> None:
        self.games += chunk.games
        self.actions += chunk.actions
        for outcome, count in chunk.outcomes.items():
            self.outcomes[outcome] += count
        self.digest.update(chunk.to_digest)
        self.standings.add(chunk.standings)
        self.stopped += chunk.stopped
        self._on_progress(self.games)


def simulate(
    game: str,
    games: int,
    seed: int,
    *,
    pack: Packs = None,
    ruleset: str | None = None,
    bots: Sequence[str] = (),
    bot_timeout: float | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    out: Path | None = None,
    resume: bool = False,
    on_progress: Callable[[int], None] = lambda done: None,
) -> Summary:
    """A game depends only on `seed` and its index, so who plays it changes nothing but the time."""
    if resume and out is None:
        raise NothingToResume
    job = make_job(game, seed, pack, bots, out is not None, bot_timeout, ruleset)
    tally = _Tally(job, on_progress)
    with ExitStack() as stack:
        keep = stack.enter_context(open_rows(out, job, games, resume, tally.add)) if out else None
        left = range(tally.games, games)
        crew = stack.enter_context(_hire(job, min(workers, len(left)), scheduler if left else None))
        started = time.perf_counter()
        for chunk in crew.play(left):
            if keep:
                keep(chunk)
            tally.add(chunk)
        seconds = time.perf_counter() - started
    stopped = dict(tally.stopped.most_common())
    digest, ranked = tally.digest.hexdigest(), tally.standings.ranked()
    totals = games, tally.actions, seconds, crew.core, tally.outcomes
    return Summary(*totals, digest, ranked, stopped, game, job.ruleset, seed)


def _hire(job: Job, workers: int, scheduler: str | None) -> AbstractContextManager[Crew]:
    if scheduler is None:
        return start_workers(job, workers)
    from turnwright.lab.batch.cluster import join_cluster

    return join_cluster(job, scheduler)

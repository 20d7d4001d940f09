"""What a batch is to play, in a form that any process or machine can be sent."""

import csv
import hashlib
import io
import json
import pickle
import time
import zlib
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.batch.games import BotGame, bind_game
from turnwright.lab.build import core_in_use
from turnwright.packs.content import load_content, rebuild

COLUMNS = ("index", "seed", "outcome", "actions", "rounds", "winner", "job", "fingerprint")
_ROW_FORMAT = "v1"


class OtherVersion(TurnwrightError):
    template = Text(
        "A worker has Turnwright {theirs}, and this machine has {ours}. "
        "Install the same version on every worker.",
        "有工作节点装的是 Turnwright {theirs}，而本机是 {ours}。请在所有节点上安装同一版本。",
    )


@dataclass(frozen=True)
class Job:
    """`id` leaves out the number of games, since a longer batch begins with the shorter one."""

    id: str
    game: str
    seed: int
    version: str
    content: bytes = field(repr=False)
    with_rows: bool

    def bot_game(self) -> BotGame:
        if self.version != _own_version():
            raise OtherVersion(theirs=_own_version(), ours=self.version)
        return _unpack(self.game, self.content)


@dataclass(frozen=True)
class Chunk:
    """Consecutive games, summed up and written out by the worker so that the parent need not."""

    games: int
    actions: int
    outcomes: Counter[str]
    to_digest: bytes
    rows: bytes = b""
    seconds: float = 0.0


def make_job(game: str, seed: int, pack: Path | None = None, with_rows: bool = False) -> Job:
    data = load_content(pack).data[game]
    identity = hashlib.sha256(json.dumps([game, seed, _own_version(), data]).encode())
    name = f"{_ROW_FORMAT}-{identity.hexdigest()[:12]}"
    return Job(name, game, seed, _own_version(), zlib.compress(pickle.dumps(data)), with_rows)


def get_ready(job: Job) -> str:
    """Builds the content in this process, and gives its core."""
    job.bot_game()
    return core_in_use()


def play_chunk(job: Job, indices: range) -> Chunk:
    game = job.bot_game()
    started = time.perf_counter()
    seeds = [derive_seed(job.seed, index) for index in indices]
    results = [game.play(seed) for seed in seeds]
    rows = io.StringIO()
    if job.with_rows:
        # A pack's names occur only inside the fingerprint, so no cell can start a formula.
        csv.writer(rows, lineterminator="\n").writerows(
            (index, seed, end.outcome, end.actions, *game.details(end), job.id, end.fingerprint)
            for index, seed, end in zip(indices, seeds, results, strict=True)
        )
    ends = [(end.outcome, end.actions, end.fingerprint) for end in results]
    return sum_up(ends, rows.getvalue().encode(), time.perf_counter() - started)


def sum_up(ends: list[tuple[str, int, str]], rows: bytes = b"", seconds: float = 0.0) -> Chunk:
    """`ends` has each game's outcome, actions and fingerprint."""
    lines = "".join([f"{outcome} {actions} {state}\n" for outcome, actions, state in ends])
    outcomes = Counter([end[0] for end in ends])
    return Chunk(len(ends), sum([end[1] for end in ends]), outcomes, lines.encode(), rows, seconds)


@cache
def _own_version() -> str:
    return version("turnwright")


@lru_cache(maxsize=4)
def _unpack(game: str, content: bytes) -> BotGame:
    return bind_game(game, rebuild(game, pickle.loads(zlib.decompress(content))))

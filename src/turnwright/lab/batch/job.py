"""What a batch is to play, in a form that any process or machine can be sent."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial

from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.batch.games import BotGame
from turnwright.lab.batch.row_format import COLUMNS, ROW_FORMAT, RUN_COLUMNS, as_csv, to_row
from turnwright.lab.batch.timed_games import TimedGame, load_timed
from turnwright.lab.build import core_in_use
from turnwright.lab.games import lab_game
from turnwright.lab.parcels import Parcel
from turnwright.lab.rulesets import STANDARD, check_ruleset
from turnwright.lab.seating.ends import End
from turnwright.lab.seating.entrants import Entrant, read_entrants
from turnwright.lab.seating.standings import Standings
from turnwright.packs.pack_paths import Packs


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
    content: Parcel
    with_rows: bool
    entrants: tuple[Entrant, ...]
    bot_timeout: float | None = None
    ruleset: str | None = None

    @property
    def users_bots(self) -> str:
        return ", ".join(sorted({each.label for each in self.entrants if each.source is not None}))

    @property
    def columns(self) -> tuple[str, ...]:
        return RUN_COLUMNS if self.game == "autochess" and self.entrants else COLUMNS

    def bot_game(self) -> BotGame:
        bind = partial(_unpack, self.content, self.entrants, self.ruleset)
        if self.bot_timeout is None:
            return bind()
        return TimedGame(bind, self.bot_timeout, self.users_bots)


@dataclass(frozen=True)
class Chunk:
    """Consecutive games, summed up and written out by the worker so that the parent need not."""

    games: int
    actions: int
    outcomes: Counter[str]
    to_digest: bytes
    rows: bytes = b""
    seconds: float = 0.0
    standings: Standings = field(default_factory=Standings)
    stopped: Counter[str] = field(default_factory=Counter)


def make_job(
    game: str,
    seed: int,
    pack: Packs = None,
    bots: Sequence[str] = (),
    rows: bool = False,
    bot_timeout: float | None = None,
    ruleset: str | None = None,
) -> Job:
    from turnwright.packs.content import load_data  # Workers start sooner without it.

    shipped, data = lab_game(game).shipped_bots(), load_data(game, pack)
    check_ruleset(data, ruleset)
    ruleset = ruleset or (STANDARD if game == "forest" else None)
    files = ", ".join(bot for bot in bots if bot.strip() not in shipped)
    limit, read = bot_timeout if files else None, partial(read_entrants, bots, shipped)
    entrants = read() if limit is None else load_timed(read, limit, files)
    facts = [game, seed, _own_version(), data, [[each.name, each.source] for each in entrants]]
    if ruleset not in (None, STANDARD):  # Rows that name no ruleset are Standard's.
        facts.append(ruleset)
    identity = hashlib.sha256(json.dumps(facts if limit is None else [*facts, limit]).encode())
    name, content = f"{ROW_FORMAT}-{identity.hexdigest()[:12]}", Parcel.of(game, data)
    return Job(name, game, seed, _own_version(), content, rows, entrants, limit, ruleset)


def get_ready(job: Job) -> str:
    """Opens the content in this process, and gives its core."""
    _ = job.bot_game().outcomes  # A timed game is built only when it is asked something.
    return core_in_use()


def play_chunk(job: Job, indices: range) -> Chunk:
    game = job.bot_game()
    started = time.perf_counter()
    seeds = [derive_seed(job.seed, index) for index in indices]
    ends = [(seed, game.play(seed, index)) for index, seed in zip(indices, seeds, strict=True)]
    numbered = enumerate(ends if job.with_rows else [], indices[0])
    rows = as_csv(to_row(index, seed, job.id, end) for index, (seed, end) in numbered)
    return sum_up(ends, rows, time.perf_counter() - started)


def play_afar(job: Job, indices: range) -> Chunk:
    """For another machine, which may have joined since the versions were compared."""
    if job.version != _own_version():
        raise OtherVersion(theirs=_own_version(), ours=job.version)
    return play_chunk(job, indices)


def sum_up(ends: list[tuple[int, End]], rows: bytes = b"", seconds: float = 0.0) -> Chunk:
    """`ends` has each game's seed and end."""
    lines = "".join([f"{end.outcome} {end.actions} {end.fingerprint}\n" for _, end in ends])
    outcomes, actions = Counter([end.outcome for _, end in ends]), sum([e.actions for _, e in ends])
    standings = Standings()
    for seed, end in ends:
        if end.bots:
            standings.count(seed, end)
    stopped = Counter([recipe for _, end in ends for recipe in end.stopped])
    return Chunk(len(ends), actions, outcomes, lines.encode(), rows, seconds, standings, stopped)


@cache
def _own_version() -> str:
    from importlib.metadata import version

    return version("turnwright")


@lru_cache(maxsize=4)
def _unpack(content: Parcel, entrants: tuple[Entrant, ...], ruleset: str | None) -> BotGame:
    for entrant in entrants:
        if entrant.source is not None:
            entrant.user_class()  # A worker that lacks a library must say so, not count faults.
    return lab_game(content.game).bind(content, entrants, ruleset)

"""A day's opponent owes nothing to how the run has gone, so it can be built ahead, and anywhere."""

from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import build_opponent
from turnwright.autochess.economy import Difficulty
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import Stock
from turnwright.packs.remembering import Memory

# A kept catalog keeps the id in its key unique.
_ready: Final[Memory[tuple[Catalog, Lineup]]] = Memory(size=64)


def ready_or_built(stock: Stock, difficulty: Difficulty, day: int, seed: int) -> Lineup:
    ready = _ready.get((id(stock.catalog), difficulty.id, day, seed))
    return ready[1] if ready else build_opponent(stock, difficulty, day, seed)


def is_ready(run: Run, day: int) -> bool:
    return run.challengers_team(day) is not None or _ready.get(_key(run, day)) is not None


def keep_ready(run: Run, day: int, opponent: Lineup) -> None:
    """`opponent` must be what `build_opponent` gives."""
    _ready.keep(_key(run, day), (run.catalog, opponent))


def _key(run: Run, day: int) -> tuple[int, str, int, int]:
    return id(run.catalog), run.difficulty.id, day, run.opponent_seed(day)

"""Games in which a user's bot has a time limit for each command."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.batch.games import BotGame
from turnwright.lab.batch.timed_process import Overran, run_timed
from turnwright.lab.batch.workers import WorkerLost
from turnwright.lab.seating.clock import Move, clock, too_slow
from turnwright.lab.seating.ends import FORFEIT, End

Result = TypeVar("Result")

# A file may import a large library, which no limit meant for one command would allow.
LOADING_SECONDS = 30.0


class BotEndedWorker(TurnwrightError):
    template = Text(
        "A worker process ended while it played {bots}. A crash in a library, `os._exit` or a lack "
        "of memory does that. To see a crash's line, set PYTHONFAULTHANDLER=1 and run it again.",
        "有工作进程在运行 {bots} 时意外退出，可能是某个库崩溃、调用了 `os._exit` 或内存不足。"
        "要查看崩溃的位置，请设置 PYTHONFAULTHANDLER=1 后再运行一次。",
    )


class SlowToLoad(TurnwrightError):
    template = Text(
        "Loading {bots} took over {seconds:g} s. Look for a loop or a wait outside the bot's "
        "class, or raise --bot-timeout above that.",
        "载入 {bots} 的时间超过了 {seconds:g} 秒。请检查机器人的类之外有没有循环或等待，"
        "或把 --bot-timeout 调到比这更大。",
    )


class TimedGame:
    """The game that `bind` makes, played in the timed process.

    When a bot overruns, its game begins again, and the bot forfeits at that command unasked.
    """

    def __init__(self, bind: Callable[[], BotGame], seconds: float, bots: str) -> None:
        self._bind, self._seconds, self._bots = bind, seconds, bots

    @property
    def outcomes(self) -> Sequence[str]:
        return load_timed(partial(_outcomes, self._bind), self._seconds, self._bots)

    def play(self, seed: int, index: int) -> End:
        return self._finish(partial(_play, seed, index))[1]

    def log(self, seed: int) -> tuple[list[Text], End]:
        return self._finish(partial(_log, seed))

    def _finish(self, play: "_Playing") -> tuple[list[Text], End]:
        overran: dict[int, Move] = {}
        while True:
            task = partial(_against_the_clock, self._bind, play, self._seconds, overran)
            try:
                outcomes = self.outcomes  # Loads the bots, if the process is new.
                lines, end = run_timed(task)
            except WorkerLost:
                raise BotEndedWorker(bots=self._bots) from None
            except Overran as late:
                if late.move is None:  # Only loading is timed without one.
                    raise
                overran[late.move.seat] = late.move
                continue
            # A bot that goes by the time may play otherwise now, and never come to that command.
            for seat in sorted(overran.keys() - {fault.seat for fault in end.faults}):
                end = end._replace(faults=(*end.faults, too_slow(overran[seat], self._seconds)))
                if FORFEIT in outcomes:
                    end = end._replace(outcome=FORFEIT, winner=None)
            return lines, end


_Playing = Callable[[BotGame], tuple[list[Text], End]]


def load_timed(load: Callable[[], Result], seconds: float, bots: str) -> Result:
    """`load` runs users' files, which may never end either."""
    allowed = max(seconds, LOADING_SECONDS)
    try:
        return run_timed(partial(_loading, load, allowed))
    except Overran:
        raise SlowToLoad(bots=bots, seconds=allowed) from None
    except WorkerLost:
        raise BotEndedWorker(bots=bots) from None


def _loading(load: Callable[[], Result], seconds: float) -> Result:
    with clock.timing(seconds):
        return load()


def _against_the_clock(
    bind: Callable[[], BotGame], play: _Playing, seconds: float, overran: dict[int, Move]
) -> tuple[list[Text], End]:
    clock.seconds, clock.overran = seconds, overran
    return play(bind())


def _outcomes(bind: Callable[[], BotGame]) -> Sequence[str]:
    return bind().outcomes


def _play(seed: int, index: int, game: BotGame) -> tuple[list[Text], End]:
    return [], game.play(seed, index)


def _log(seed: int, game: BotGame) -> tuple[list[Text], End]:
    return game.log(seed)

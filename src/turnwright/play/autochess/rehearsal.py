"""Fights a day on a copy of the run, a little at a time, while the player has yet to ask for it."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from pydantic import BaseModel
from pydantic_core import to_json

from turnwright.autochess.run.run import Bout
from turnwright.core.errors import TurnwrightError
from turnwright.play.autochess.shown_cards import readying
from turnwright.records.battle_recorder import recording
from turnwright.store.autochess import RunSitting

_BATCH = 16


class Rehearsal:
    """Whoever has time takes its `steps`. Asking for a result takes those that it still needs."""

    def __init__(self, sitting: RunSitting) -> None:
        self.version = len(sitting.commands)
        self.bout: Bout | None = None
        self._twin = sitting.understudy()
        self._record: bytes | None = None
        self.steps = self._steps()

    def fought(self) -> RunSitting | None:
        """The sitting as `Fight` leaves it. None if that is refused."""
        while self.bout is None and next(self.steps, False) is None:
            pass
        return None if self.bout is None else self._twin

    def record(self) -> bytes | None:
        for _ in self.steps:
            pass
        return self._record

    def _steps(self) -> Iterator[None]:
        run = self._twin.run
        with suppress(TurnwrightError):  # The command itself will tell of it.
            battle = yield from self._twin.fighting()
            bout = self.bout = run.bouts[-1]
            team = run.camp.lineup()
            yield
            yield from readying(run.catalog, team)
            if battle.stopped is None:  # Or else a single beat may take seconds.
                record = yield from recording(run.catalog, bout.team, bout.opponent, bout.seed)
                self._record = yield from _encoding(record)


def _encoding(model: BaseModel) -> Generator[None, None, bytes]:
    """As `to_json`, with pauses in its lists."""
    fields = []
    for name, value in model:
        yield
        if isinstance(value, list):
            batches = []
            for start in range(0, len(value), _BATCH):
                batches.append(to_json(value[start : start + _BATCH])[1:-1])
                yield
            fields.append(b'"%b":[%b]' % (name.encode(), b",".join(batches)))
        else:
            fields.append(b'"%b":%b' % (name.encode(), to_json(value)))
    return b"{%b}" % b",".join(fields)

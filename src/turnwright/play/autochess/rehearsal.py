"""Fights a day on a copy of the run, a little at a time, while the player has yet to ask for it."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from pydantic import BaseModel
from pydantic_core import to_json

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.run import Bout
from turnwright.autochess.run.stock import PIECE
from turnwright.core.errors import TurnwrightError
from turnwright.play.autochess.shown_cards import readying, shown_offer
from turnwright.play.parts import json_list
from turnwright.records.battle_recorder import recording
from turnwright.store.autochess import RunSitting

_BATCH = 16


class Rehearsal:
    """Whoever has time takes its `steps`. Asking for a result takes those that it still needs.

    An `earlier` one's record, or as much as there is of it, serves if the battle is the same.
    """

    def __init__(self, sitting: RunSitting, earlier: "Rehearsal | None") -> None:
        self.version = len(sitting.commands)
        self.bout: Bout | None = None
        self._twin = sitting.understudy()
        self._recording: _Recording | None = earlier._recording if earlier else None
        self.steps = self._steps()

    def fought(self) -> RunSitting | None:
        """The sitting as `Fight` leaves it. None if that is refused."""
        while self.bout is None and next(self.steps, False) is None:
            pass
        return None if self.bout is None else self._twin

    def record(self) -> bytes | None:
        if self._recording is None:
            return None
        for _ in self._recording.steps:
            pass
        return self._recording.record

    def _steps(self) -> Iterator[None]:
        run = self._twin.run
        with suppress(TurnwrightError):  # The command itself will tell of it.
            battle = yield from self._twin.fighting()
            bout = self.bout = run.bouts[-1]
            if battle.stopped is not None:  # A single beat may take seconds.
                self._recording = None
            elif self._recording is None or self._recording.bout != bout:
                self._recording = _Recording(run.catalog, bout)
            yield
            yield from readying(run.catalog, run.camp.lineup())
            for offer in run.camp.offers:
                if offer and offer.kind == PIECE:
                    shown_offer(run.camp, offer)
                    yield
            # Not `yield from`, which would close it along with this rehearsal.
            while self._recording and next(self._recording.steps, False) is None:
                yield


class _Recording:
    def __init__(self, catalog: Catalog, bout: Bout) -> None:
        self.bout = bout
        self.record: bytes | None = None
        self.steps = self._steps(catalog, bout)

    def _steps(self, catalog: Catalog, bout: Bout) -> Iterator[None]:
        record = yield from recording(catalog, bout.team, bout.opponent, bout.seed)
        self.record = yield from _encoding(record)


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
            fields.append(b'"%b":%b' % (name.encode(), json_list(batches)))
        else:
            fields.append(b'"%b":%b' % (name.encode(), to_json(value)))
    return b"{%b}" % b",".join(fields)

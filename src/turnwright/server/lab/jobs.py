"""Runs one lab job at a time, in a process of its own, so that players' turns stay quick."""

import atexit
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Lock, Thread, Timer
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from turnwright.core.collector import collect_seldom
from turnwright.core.errors import Refused, TurnwrightError
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.lab.batch.workers import every_core, follow_parent
from turnwright.lab.effort import SOLO_SECONDS, Effort, content_in, shipment_of
from turnwright.lab.interrupts import deaf_to_ctrl_c
from turnwright.lab.studies import Study, carry_out, game_of
from turnwright.packs.content import Content
from turnwright.packs.games import Game
from turnwright.play.inputs import WRITABLE, Strict

# How long a cancelled job has to close its workers before it is ended.
_GRACE_SECONDS = 3
_LOST = Text(
    "The job ended unexpectedly. The server's terminal may have the details.",
    "任务意外中止，详情可查看运行服务器的终端。",
)


class LabBusy(Refused):
    template = Text(
        "The lab is busy with another job. Wait for it, or cancel it.",
        "实验室正在运行另一个任务，请等它结束，或先取消它。",
    )


class LabOrder(Strict):
    study: Annotated[Study, WRITABLE]
    games: int | None = Field(default=None, ge=1, le=10_000_000)
    seed: int = Field(default=0, ge=0, le=MAX_SEED)


class LabStatus(BaseModel):
    state: Literal["idle", "running", "done", "failed", "cancelled"] = "idle"
    kind: str | None = Field(default=None, description="That of the latest job's study.")
    done: int = 0
    total: int = Field(default=0, description="Of the present stage; a job may have several.")
    error: Text | None = None
    reports: int = Field(default=0, description="How many are finished. The last one is kept.")
    outdated: bool = Field(default=False, description="Whether its game has been changed since.")


class Finished(NamedTuple):
    report: dict[str, Any]
    game: Game
    content: Content


class LabJobs:
    def __init__(self) -> None:
        self.status = LabStatus()
        self.last: Finished | None = None
        self._changing = Lock()
        self._stop: Callable[[], None] = lambda: None

    def start(self, order: LabOrder, content: Content) -> None:
        content.data_of(game_of(order.study))
        with self._changing:
            if self.status.state == "running":
                raise LabBusy
            context = multiprocessing.get_context("spawn")
            (ours, theirs), (hearing, stopping) = context.Pipe(), context.Pipe(duplex=False)
            # Not a daemon, as those may not start workers; so it is ended by hand at exit.
            process = context.Process(target=_work, args=(theirs, hearing))
            with deaf_to_ctrl_c():
                process.start()
            theirs.close()
            hearing.close()
            atexit.register(process.terminate)
            status = LabStatus(state="running", kind=order.study.kind, reports=self.status.reports)
            self.status = status

            def stop() -> None:
                with suppress(OSError):
                    stopping.send("stop")
                deadline = Timer(_GRACE_SECONDS, process.terminate)
                deadline.daemon = True
                deadline.start()

            def follow() -> None:
                with ours, stopping, suppress(EOFError, OSError):
                    # The content overfills a pipe. As an argument, it would hold up `start`
                    # until the process had done all its imports.
                    ours.send((order, shipment_of(content)))
                    while True:
                        kind, news = ours.recv()
                        if kind == "report":
                            news = Finished(news, game_of(order.study), content)
                        self._note(status, kind, news)
                self._note(status, "failed", _LOST)
                process.join()
                atexit.unregister(process.terminate)

            self._stop = stop
            Thread(target=follow, daemon=True).start()

    def status_given(self, content: Content) -> LabStatus:
        """`content` is the server's now."""
        with self._changing:
            status, last = self.status.model_copy(), self.last
        if last is not None:
            status.outdated = last.content.data[last.game] != content.data[last.game]
        return status

    def cancel(self) -> None:
        with self._changing:
            if self.status.state == "running":
                self.status.state = "cancelled"
                self._stop()

    def _note(self, status: LabStatus, kind: str, news: Any) -> None:
        with self._changing:
            if status.state != "running":
                return
            if kind == "progress":
                status.done, status.total = news
            elif kind == "report":
                self.last = news
                status.reports += 1
                status.state = "done"
            else:
                status.error, status.state = news, "failed"


def _work(line: Connection, stop: Connection) -> None:
    follow_parent()
    collect_seldom()
    signal.signal(signal.SIGTERM, _leave)
    if hasattr(os, "nice"):
        os.nice(10)
    order, shipment = line.recv()
    effort = Effort(
        order.games,
        order.seed,
        every_core(),
        on_progress=lambda done, total: line.send(("progress", (done, total))),
        cancelled=stop.poll,
        solo_seconds=SOLO_SECONDS,
    )
    try:
        line.send(("report", carry_out(order.study, content_in(shipment), effort).view))
    except TurnwrightError as error:
        line.send(("failed", error.text))


def _leave(*_: object) -> None:
    """Unwinds, so that the pool ends its workers."""
    sys.exit()

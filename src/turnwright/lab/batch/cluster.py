"""Plays a job's games on a Dask cluster. Each task carries the content, so any worker will do."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.batch.crew import Crew
from turnwright.lab.batch.job import Chunk, Job, OtherVersion, get_ready, play_afar

CONNECT_SECONDS = 10.0
WORKERLESS_SECONDS = 60.0
_CHUNK_SECONDS = 0.3  # A task costs more on a cluster than in a pool.

# Asked through the standard library, which a process has whatever else it lacks.
_ITS_VERSION = partial(version, "turnwright")
_IMPORT_IT = partial(resolve_name, "turnwright.lab.batch.job:__name__")
_LACKS_IT = Text("cannot import Turnwright ({reason})", "无法导入 Turnwright（{reason}）")
_HAS_ANOTHER = Text("has Turnwright {theirs}", "装的是 Turnwright {theirs}")


class ClusterExtraMissing(TurnwrightError):
    template = Text(
        '--scheduler needs Dask. Install Turnwright with its extra: pip install ".[cluster]"',
        '--scheduler 需要 Dask。请连同附加组件一起安装 Turnwright：pip install ".[cluster]"',
    )


class SchedulerUnreachable(TurnwrightError):
    template = Text(
        "No Dask scheduler answers at '{address}'. Check that it is running, and that the address "
        "has the form tcp://HOST:PORT.",
        "“{address}”上没有 Dask 调度器应答。请确认它已启动，且地址形如 tcp://主机:端口。",
    )


class NoWorkers(TurnwrightError):
    template = Text(
        "The cluster has had no worker for {seconds:.0f} seconds. Start one with `dask worker`.",
        "集群已有 {seconds:.0f} 秒没有工作节点。请用 `dask worker` 启动一个。",
    )


class WorkerUnfit(TurnwrightError):
    template = Text(
        "A worker cannot play: {reason}. Each needs Turnwright {ours} and enough memory.",
        "有工作节点无法对局：{reason}。每个节点都需要 Turnwright {ours} 和足够的内存。",
    )


class SchedulerUnfit(TurnwrightError):
    template = Text(
        "The Dask scheduler at '{address}' {problem}. It needs Turnwright {ours}, as its workers "
        "do: install that with the cluster extra, and start it again.",
        "“{address}”上的 Dask 调度器{problem}。它和工作节点一样需要 Turnwright {ours}："
        "请连同 cluster 附加组件一起安装，然后重新启动它。",
    )


@contextmanager
def join_cluster(job: Job, address: str) -> Iterator[Crew]:
    client = _connect(address)
    from distributed import KilledWorker

    def order(indices: range) -> Callable[[], Chunk]:
        task = client.submit(partial(play_afar, job, indices), pure=False)
        return partial(_wait_for, client, task)

    def asking(call: Callable[..., Any], *arguments: Any) -> Any:
        # Narrower than the `with` block, whose own OSErrors are not the scheduler's.
        try:
            return call(*arguments)
        except (ImportError, KilledWorker) as error:
            raise WorkerUnfit(reason=str(error), ours=job.version) from None
        except (OSError, CancelledError, asyncio.CancelledError):
            raise SchedulerUnreachable(address=address) from None
        except Exception:
            if client.status != "running":
                raise SchedulerUnreachable(address=address) from None
            raise

    try:
        asking(_check_scheduler, client, job, address)
        cores = asking(_get_workers_ready, client, job)
        core = "python" if "python" in cores else "compiled"
        yield Crew(
            len(cores), core, lambda games: partial(asking, asking(order, games)), _CHUNK_SECONDS
        )
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise ClusterExtraMissing from None
    # Dask would take a missing host for this machine's public one.
    if not address.rpartition("://")[2].rpartition(":")[0].strip():
        raise SchedulerUnreachable(address=address)
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, OverflowError, TypeError, RuntimeError):
        raise SchedulerUnreachable(address=address) from None


def _check_scheduler(client: Any, job: Job, address: str) -> None:
    """It plays no game, but it unpickles each task."""
    try:
        theirs = client.run_on_scheduler(_ITS_VERSION)
        if theirs == job.version:
            client.run_on_scheduler(_IMPORT_IT)
            return
        problem = _HAS_ANOTHER.fill(theirs=theirs)
    except OSError:
        raise
    except Exception as error:
        problem = _LACKS_IT.fill(reason=str(error))
    raise SchedulerUnfit(address=address, problem=problem, ours=job.version)


def _get_workers_ready(client: Any, job: Job) -> list[str]:
    """Gives each worker's core."""
    while True:
        _await_a_worker(client)
        for theirs in _on_each_worker(client, _ITS_VERSION):
            if theirs != job.version:
                raise OtherVersion(theirs=theirs, ours=job.version)
        _on_each_worker(client, _IMPORT_IT)
        if cores := _on_each_worker(client, partial(get_ready, job)):
            return cores


def _on_each_worker(client: Any, question: Callable[[], str]) -> list[str]:
    answers = list(client.run(question, on_error="return").values())
    for answer in answers:
        # An OSError is a worker lost just now, which the others make up for.
        if isinstance(answer, Exception) and not isinstance(answer, OSError):
            raise ImportError(str(answer))
    return [answer for answer in answers if isinstance(answer, str)]


def _wait_for(client: Any, task: Any) -> Chunk:
    """Dask gives a lost worker's tasks to the others, but with none left it would wait for ever."""
    while True:
        try:
            chunk: Chunk = task.result(timeout=5)
        except TimeoutError:
            _await_a_worker(client)
        else:
            return chunk


def _await_a_worker(client: Any) -> None:
    deadline = time.monotonic() + WORKERLESS_SECONDS
    while not client.nthreads():
        if time.monotonic() > deadline:
            raise NoWorkers(seconds=WORKERLESS_SECONDS)
        time.sleep(0.2)

"""Plays many DarkForest matches at once against a server of its own, and times each command.

Every seat behaves as the page does: it waits for its view to change, and sends a command a second
when it may. A match that ends is replaced. Memory is read from /proc, so this needs Linux.
With --heavy, others ask for long work all the while, and one plays auto chess runs.
"""

import argparse
import asyncio
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.bare_http import Connection
from benchmarks.long_work import LongWork

MATCHES = "/api/v1/forest/matches"
TARGET_MS = 100
WARM_UP_SECONDS = 5


class Load:
    def __init__(self, port: int, players: int) -> None:
        self._port, self._players = port, players
        self._rng = random.Random(0)
        self.latencies: list[float] = []
        self.finished = 0

    async def keep_a_match_going(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            creator = Connection(self._port)
            ticket = await creator.ask(MATCHES, {"players": [""] * self._players})
            creator.close()
            seats = [ticket, *ticket.get("invitations", [])]
            await asyncio.gather(*(self._play(ticket["id"], seat["token"]) for seat in seats))
            self.finished += 1

    async def _play(self, match_id: str, token: str) -> None:
        line, path = Connection(self._port, token), f"{MATCHES}/{match_id}"
        view, since, sent = await line.ask(path), 0, 0.0
        try:
            while not view["over"]:
                since += len(view["events"])
                if not view["legal"]:
                    view = await line.ask(f"{path}?since={since}&seen={view['tag']}")
                    continue
                await asyncio.sleep(sent + 1 - time.monotonic())
                weights = [1 if "item" in command else 8 for command in view["legal"]]
                [command] = self._rng.choices(view["legal"], weights)
                body, sent = {"version": view["version"], "command": command}, time.monotonic()
                view = await line.ask(f"{path}/commands?since={since}", body)
                self.latencies.append(1000 * (time.monotonic() - sent))
        finally:
            line.close()


def megabytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) // 1024


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(
    port: int, pid: int, matches: int, players: int, seconds: int, heavy: int, piece: str | None
) -> bool:
    load, long_work, memory = Load(port, players), LongWork(port, piece), []
    async with asyncio.TaskGroup() as group:
        delays = [(WARM_UP_SECONDS - 1) * number / matches for number in range(matches)]
        tasks = [group.create_task(load.keep_a_match_going(delay)) for delay in delays]
        tasks += [group.create_task(long_work.keep_asking(player)) for player in range(heavy)]
        if heavy:
            tasks.append(group.create_task(long_work.keep_fighting()))
        await asyncio.sleep(WARM_UP_SECONDS)
        load.latencies.clear()
        long_work.fights.clear()
        spent = cpu_seconds(pid)
        for _ in range(6):
            await asyncio.sleep(seconds / 6)
            memory.append(megabytes(pid))
        spent = cpu_seconds(pid) - spent
        for task in tasks:
            task.cancel()
    marks = statistics.quantiles(load.latencies, n=100)
    print(f"{matches} matches of {players} people, {seconds} s; {load.finished} matches ended")
    print(f"{len(load.latencies)} commands: median {marks[49]:.0f} ms, 99th {marks[98]:.0f} ms")
    if heavy:
        print(long_work.summary())
    print(f"server memory in MB, each sixth of the run: {memory}")
    print(f"server CPU {spent / seconds:.0%} of a core; load average {os.getloadavg()[0]:.1f}")
    return marks[98] < TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--players", type=int, default=2, help="people in each; bots fill it up")
    parser.add_argument("--seconds", type=int, default=36)
    parser.add_argument("--heavy", type=int, default=0, help="clients that ask for long work")
    parser.add_argument("--piece", help="their teams are nine of this piece, and not random")
    parser.add_argument("--pack", help="for the server")
    options = vars(parser.parse_args())
    pack = options.pop("pack")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "turnwright", "serve", "--port", str(port), "--data", data]
        command += ["--no-browser", *(["--pack", pack] if pack else [])]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                assert server.stderr is not None
                print(server.stderr.readline(), end="")
                met = asyncio.run(measure(port, server.pid, **options))
            finally:
                server.terminate()
                print(server.communicate()[1], end="", file=sys.stderr)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()

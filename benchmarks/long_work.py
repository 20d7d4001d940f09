"""The load benchmark's auto chess players."""

import asyncio
import statistics
import time
from contextlib import closing
from itertools import count, cycle

from benchmarks.bare_http import Connection, Refusal

CHESS = "/api/v1/autochess"
FIGHT = {"do": "fight"}


class LongWork:
    def __init__(self, port: int, piece: str | None) -> None:
        self._port, self._piece = port, piece
        self.answered = self.refused = 0
        self.fights: list[float] = []

    async def keep_asking(self, player: int) -> None:
        """Each has a token of its own, and so gets a player's full share."""
        with closing(Connection(self._port, f"heavy-{player}")) as line:
            teams = await line.ask(f"{CHESS}/random-teams", {"seed": player})
            if self._piece:
                homes = (await line.ask(f"{CHESS}/catalog"))["board"]["homes"]
                for side, cells in homes.items():
                    teams[side] = {"units": [{"piece": self._piece, "at": at} for at in cells[:9]]}
            for route, body in cycle([("odds", teams), ("battles", {**teams, "seed": player})]):
                try:
                    await line.fetch(f"{CHESS}/{route}", body)
                    self.answered += 1
                except Refusal as refusal:
                    if "battle_too_long" not in str(refusal):
                        raise
                    self.refused += 1

    async def keep_fighting(self) -> None:
        for seed in count():
            with closing(Connection(self._port)) as creator:
                ticket = await creator.ask(f"{CHESS}/runs", {"seed": seed})
            with closing(Connection(self._port, ticket["token"])) as line:
                view = await line.ask(path := f"{CHESS}/runs/{ticket['id']}")
                while not view["over"]:
                    await asyncio.sleep(0.5)
                    command = FIGHT if FIGHT in view["legal"] else view["legal"][0]
                    body, sent = {"version": view["version"], "command": command}, time.monotonic()
                    view = await line.ask(f"{path}/commands", body)
                    if command == FIGHT:
                        self.fights.append(1000 * (time.monotonic() - sent))

    def summary(self) -> str:
        fights = self.fights or [float("nan")]
        return (
            f"{self.answered} odds and battles, and {self.refused} refused as too long; "
            f"{len(self.fights)} fights: median {statistics.median(fights):.0f} ms, "
            f"slowest {max(fights):.0f} ms"
        )

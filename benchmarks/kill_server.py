"""Kills a server at random moments under play, and checks that no answered command is lost.

python benchmarks/kill_server.py [KILLS] [SEED]

Each server is a fork of this process, so that a restart skips the imports. It needs POSIX.
"""

import multiprocessing
import random
import socket
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import httpx
import uvicorn
from fastapi.testclient import TestClient

from turnwright.packs.content import load_content
from turnwright.server import create_app
from turnwright.store import Saves

ROUTES = ["/forest/matches", "/autochess/runs"] * 2
LONGEST_LIFE = 0.2  # seconds, from the moment at which every player has been answered


class Player:
    """Plays one game after another, and remembers the last answer that it got."""

    def __init__(self, route, seed):
        self.route, self.rng = route, random.Random(seed)
        self.ticket = self.view = self.unanswered = None
        self.counts = Counter()
        self.ready = Event()

    def ask(self, client, path="", body=None):
        response = client.request(
            "GET" if body is None else "POST",
            f"{self.route}/{self.ticket['id']}{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.ticket['token']}"},
        )
        return response.raise_for_status().json()

    def check(self, client):
        """The game is as last answered, or has taken just the command that was in flight."""
        if self.ticket is None:
            return
        found = self.ask(client)
        if self.unanswered and found["version"] == self.view["version"] + 1:
            self.counts["saved, but killed before the answer"] += 1
        elif self.view is not None:
            self.counts["lost"] += found != self.view
        self.view, self.unanswered = found, None

    def step(self, client):
        if self.view is None or not self.view["legal"]:
            started = client.post(self.route, json={"seed": self.rng.randrange(2**32)})
            self.ticket, self.view = started.raise_for_status().json(), None
            self.view = self.ask(client)
            return
        command = self.rng.choice(self.view["legal"])
        self.unanswered = {"version": self.view["version"], "command": command}
        self.view, self.unanswered = self.ask(client, "/commands", self.unanswered), None
        self.counts[f"answered under {self.route}"] += 1

    def play_until_killed(self, client):
        try:
            self.check(client)
            self.step(client)
        finally:
            self.ready.set()
        try:
            while True:
                self.step(client)
        except httpx.TransportError:
            return


def warm_up(app):
    """Does a first request's one-time work ahead of the forks. It leaves no game in memory."""
    for route in ROUTES:
        TestClient(app, base_url="http://127.0.0.1").get(f"/api/v1{route}/none")


def serve(app, listener):
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


def one_life(app, client, players, seconds):
    """Starts a server, lets everyone check and play, and kills it after `seconds`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/v1"
        server = multiprocessing.get_context("fork").Process(target=serve, args=(app, listener))
        server.start()
    with ThreadPoolExecutor(len(players)) as pool:
        try:
            for player in players:
                player.ready.clear()
            plays = [pool.submit(player.play_until_killed, client) for player in players]
            for player in players:
                player.ready.wait()
            time.sleep(seconds)
        finally:
            server.kill()
            server.join()
        for play in plays:
            play.result()


def main(kills=200, seed=0):
    rng = random.Random(seed)
    players = [Player(route, rng.random()) for route in ROUTES]
    counts = Counter(kills=kills)
    with tempfile.TemporaryDirectory() as name, httpx.Client(timeout=60, trust_env=False) as client:
        folder = Path(name)
        app = create_app(load_content(), folder)
        warm_up(app)
        for done in range(kills):
            print(f"{done} of {kills}", end="\r", file=sys.stderr)
            one_life(app, client, players, rng.uniform(0, LONGEST_LIFE))
            counts["kills inside a commit"] += any(folder.glob("*-journal"))
        one_life(app, client, players, 0)  # checks the last kill
        saves = Saves(folder).listing()
    counts.update(saves=len(saves), damaged=sum(save.problem is not None for save in saves))
    for player in players:
        counts.update(player.counts)
    for label, count in counts.items():
        print(f"{label}: {count}")
    return 1 if counts["lost"] or counts["damaged"] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

"""A client that plays either game over HTTP, and a server on a folder."""

from dataclasses import dataclass

from fastapi.testclient import TestClient

from turnwright.core.rng import Rng
from turnwright.server import create_app

FIGHT = {"do": "fight"}
ROUTES = {"forest": "/api/v1/forest/matches", "run": "/api/v1/autochess/runs"}


def server_on(content, folder):
    return TestClient(create_app(content, folder), base_url="http://127.0.0.1:8000")


@dataclass
class Player:
    server: TestClient
    kind: str
    id: str
    token: str

    @classmethod
    def start(cls, server, kind, **options):
        ticket = server.post(ROUTES[kind], json={"seed": 5, **options}).json()
        return cls(server, kind, ticket["id"], ticket["token"])

    def at(self, server):
        return Player(server, self.kind, self.id, self.token)

    def file_in(self, folder):
        return folder / f"{self.kind}-{self.id}.sqlite"

    def ask(self, path="", body=None):
        return self.server.request(
            "GET" if body is None else "POST",
            f"{ROUTES[self.kind]}/{self.id}{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
        )

    def view(self):
        return self.ask().raise_for_status().json()

    def send(self, view, command, query=""):
        return self.ask(f"/commands{query}", {"version": view["version"], "command": command})

    def play(self, commands, hurry=False):
        """Plays that many random commands, or to the end.

        In a hurry, a run fights often, and a match tells each event only once.
        """
        view, told = self.view(), 0
        for _ in range(commands):
            if not view["legal"]:
                break
            command = Rng(view["version"]).choice(view["legal"])
            if hurry and view["version"] % 4 == 0 and FIGHT in view["legal"]:
                command = FIGHT
            query = ""
            if hurry and self.kind == "forest":
                told += len(view["events"])
                query = f"?since={told}"
            view = self.send(view, command, query).raise_for_status().json()
        return view

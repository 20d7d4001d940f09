"""A run with its token and its version."""

import secrets

from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.run import Bout, Run
from turnwright.core.events import Event
from turnwright.server.autochess.run_views import RunView, run_view
from turnwright.server.errors import NotFound
from turnwright.server.forest.table import BadToken, StaleVersion


class RunTable:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.token = secrets.token_urlsafe(24)
        self._version = 0
        self._latest: list[Event] = run.events

    def admit(self, token: str) -> None:
        if not secrets.compare_digest(self.token.encode(), token.encode()):
            raise BadToken

    def play(self, version: int, command: Command) -> None:
        if version != self._version:
            raise StaleVersion
        self._latest = self.run.apply(command)
        self._version += 1

    def view(self) -> RunView:
        return run_view(self.run, self._version, self._latest)

    def bout(self, day: int) -> Bout:
        if not 1 <= day <= len(self.run.bouts):
            raise NotFound
        return self.run.bouts[day - 1]

"""A run with its token and its version, and where runs are kept."""

import secrets
from typing import Any

from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.run import Bout
from turnwright.server.autochess.run_views import RunView, run_view
from turnwright.server.errors import BadToken, NotFound, StaleVersion
from turnwright.server.games import SavedGames
from turnwright.store import Checkpoint, Journal, Saves, State
from turnwright.store.autochess import RunSitting
from turnwright.store.layout import new_token, resume_run, run_checkpoint


class RunTable:
    """`content_data` is what the run's catalog was built from."""

    def __init__(self, sitting: RunSitting, content_data: dict[str, Any]) -> None:
        self.run = sitting.run
        self.commands = sitting.commands
        self.content_data = content_data
        self.token = new_token()
        self._sitting = sitting
        self._saved_version: int | None = None

    @classmethod
    def restore(cls, content_data: dict[str, Any], state: State, journal: Journal) -> "RunTable":
        table = cls(resume_run(content_data, state, journal), content_data)
        table.token, table._saved_version = state["token"], table.version
        return table

    @property
    def version(self) -> int:
        return len(self.commands)

    def admit(self, token: str) -> None:
        if not secrets.compare_digest(self.token.encode(), token.encode()):
            raise BadToken

    def play(self, version: int, command: Command) -> None:
        """The last command may come again, if its answer was lost. It applies once."""
        if version == self.version:
            self._sitting.play(command)
        elif version != self.version - 1 or self.commands[-1:] != [command_to_data(command)]:
            raise StaleVersion

    def view(self) -> RunView:
        return run_view(self.run, self.version, self._sitting.latest)

    def bout(self, day: int) -> Bout:
        if not 1 <= day <= len(self.run.bouts):
            raise NotFound
        return self.run.bouts[day - 1]

    def checkpoint(self) -> Checkpoint | None:
        if self._saved_version == self.version:
            return None
        self._saved_version = self.version
        return run_checkpoint(self._sitting, self.token)


def saved_runs(saves: Saves) -> SavedGames[RunTable]:
    return SavedGames(saves, "run", lambda table: table.content_data, RunTable.restore)

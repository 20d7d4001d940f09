"""A run with its token and its version."""

import secrets
from copy import copy
from dataclasses import replace
from typing import Any

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.challenge import Challenge
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Command, Fight
from turnwright.autochess.run.run import Run
from turnwright.packs.content import Content
from turnwright.play.autochess import jobs
from turnwright.play.autochess.rehearsal import Rehearsal
from turnwright.play.autochess.run_shapes import RunView
from turnwright.play.autochess.run_views import run_view
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.errors import BadToken, NotFound, StaleVersion
from turnwright.play.messages import Answer
from turnwright.play.parts import Held
from turnwright.store import Checkpoint, Journal, State
from turnwright.store.autochess import RunSitting
from turnwright.store.layout import joined, new_token
from turnwright.store.run_layout import resume_run, run_checkpoint


class RunTable:
    """`content_data` is what the run's catalog was built from."""

    def __init__(self, sitting: RunSitting, content_data: dict[str, Any]) -> None:
        self.content_data = content_data
        self.token = new_token()
        self._sitting = sitting
        self._saved_version: int | None = None
        self._rehearsal: Rehearsal | None = None
        self._staged: Rehearsal | None = None  # the last that came true
        self._from_jobs: list[Journal] = []  # unsaved, though the resumed sitting counts it saved

    @classmethod
    def start(
        cls, content: Content, seed: int, difficulty: str, elsewhere: Elsewhere
    ) -> "RunTable":
        data = content.data["autochess"]
        sitting = RunSitting.resume(
            content.autochess, *elsewhere(jobs.first_day, data, seed, difficulty)
        )
        sitting.mark_as_unsaved()
        return cls(sitting, data)

    @classmethod
    def against(cls, content: Content, challenge: Challenge) -> "RunTable":
        """The first opponent comes with the challenge, so this needs no job."""
        seed, level = challenge.seed, challenge.difficulty
        run = start_run(content.autochess, seed, level, challenger=challenge.challenger)
        return cls(RunSitting(run), content.data["autochess"])

    @classmethod
    def restore(cls, content_data: dict[str, Any], state: State, journal: Journal) -> "RunTable":
        table = cls(resume_run(content_data, state, journal), content_data)
        table.token, table._saved_version = state["token"], table.version
        return table

    @property
    def run(self) -> Run:
        return self._sitting.run

    @property
    def commands(self) -> list[dict[str, Any]]:
        return self._sitting.commands

    @property
    def version(self) -> int:
        return len(self.commands)

    def admit(self, token: str) -> None:
        if not secrets.compare_digest(self.token.encode(), token.encode()):
            raise BadToken

    def play(self, version: int, command: Command, elsewhere: Elsewhere) -> None:
        """The last command may come again, if its answer was lost. It applies once."""
        if version != self.version:
            if version != self.version - 1 or self.commands[-1:] != [command_to_data(command)]:
                raise StaleVersion
        elif isinstance(command, Fight):
            self._fight(elsewhere)
        else:
            self._sitting.play(command)

    def rehearsal(self) -> Rehearsal:
        """Of the `Fight` that may come next, which then costs little. The run must not be over."""
        if self._rehearsal is None or self._rehearsal.version != self.version:
            self._rehearsal = Rehearsal(self._sitting, self._rehearsal)
        return self._rehearsal

    def rehearsed_record(self, day: int) -> bytes | None:
        staged = self._staged
        return staged.record() if staged and staged.bout and staged.bout.day == day else None

    def view(self, held: Held = None) -> Answer[RunView]:
        return run_view(self.run, self.version, self._sitting.latest, held)

    def battle(self, day: int) -> tuple[jobs.Pairing, int]:
        """A fought day's teams and seed."""
        if not 1 <= day <= len(self.run.bouts):
            raise NotFound
        bout = self.run.bouts[day - 1]
        return jobs.Pairing(self.content_data, bout.team, bout.opponent), bout.seed

    def whole(self) -> tuple[State, Journal]:
        """The run as a job takes it. What is yet to be saved stays so."""
        twin = copy(self._sitting)
        twin.mark_as_unsaved()
        return twin.checkpoint()

    def checkpoint(self) -> Checkpoint | None:
        if self._saved_version == self.version:
            return None
        self._saved_version = self.version
        checkpoint = run_checkpoint(self._sitting, self.token)
        earlier, self._from_jobs = self._from_jobs, []
        return replace(checkpoint, appended=joined(*earlier, checkpoint.appended))

    def _fight(self, elsewhere: Elsewhere) -> None:
        rehearsal = self._rehearsal
        if rehearsal and rehearsal.version == self.version and (fought := rehearsal.fought()):
            self._sitting, self._staged = fought, rehearsal
        elif elsewhere is right_here:  # A job would take the run apart and put it together, twice.
            self._sitting.play(Fight())
        else:
            self._fight_as_a_job(elsewhere)

    def _fight_as_a_job(self, elsewhere: Elsewhere) -> None:
        before, journal = self.whole()
        state, news = elsewhere(jobs.fight, self.content_data, before, journal)
        self._from_jobs += [self._sitting.checkpoint()[1], news]
        self._sitting = RunSitting.resume(self.run.catalog, state, joined(journal, news))

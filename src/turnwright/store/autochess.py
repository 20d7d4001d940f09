"""An auto chess run as plain data, and back."""

from collections.abc import Generator
from copy import copy
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.challenge import PlayedRun
from turnwright.autochess.run import events
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Command, Fight
from turnwright.autochess.run.refusals import check
from turnwright.autochess.run.run import Bout, Run
from turnwright.autochess.run.stock import Stock
from turnwright.core.events import Event
from turnwright.store.camp import camp_to_data, lineup_from_data, lineup_to_data, restore_camp
from turnwright.store.events import event_from_data
from turnwright.store.opponents import ready_or_built
from turnwright.store.shapes import Journal, State


class RunSitting:
    """A run with the commands that it accepted, which can be put down and taken up."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.commands: list[dict[str, Any]] = []
        self.latest: list[Event] = run.events  # what the last command caused
        self.mark_as_unsaved()

    @classmethod
    def resume(cls, catalog: Catalog, state: State, journal: Journal) -> "RunSitting":
        """Takes over `state` and `journal`, which is every checkpoint's `appended`, joined."""
        difficulty = catalog.economy.difficulties[state["difficulty"]]
        run = Run(Stock(catalog), int(state["seed"]), difficulty, ready_or_built, True)
        told = run.camp.events = [event_from_data(events, data) for data in journal["events"]]
        run.opponent = lineup_from_data(state["opponent"])
        if "challenger" in state:
            run.challenger = _played_runs().validate_python(state["challenger"])
        run.bouts = [_bout(bout) for bout in journal["bouts"]]
        restore_camp(run.camp, state["camp"], [bout.result for bout in run.bouts])
        sitting = cls(run)
        sitting.commands = journal["commands"]
        sitting.latest = told[len(told) - state["latest"] :]
        sitting._saved = {name: len(journal[name]) for name in sitting._saved}
        return sitting

    def fork(self) -> "RunSitting":
        twin = RunSitting(self.run.fork())
        twin.commands, twin.latest = self.commands.copy(), self.latest
        return twin

    def understudy(self) -> "RunSitting":
        """A fork that can take this one's place, since it counts the same as saved."""
        twin = copy(self)
        twin.run, twin.commands = self.run.fork(), self.commands.copy()
        return twin

    def mark_as_unsaved(self) -> None:
        """The next checkpoint has the whole journal."""
        self._saved = {"commands": 0, "events": 0, "bouts": 0}

    def play(self, command: Command) -> None:
        self.latest = self.run.apply(command)
        self.commands.append(command_to_data(command))

    def fighting(self) -> Generator[None, None, Battle]:
        """Plays `Fight` in a run that is not over, with a pause after each beat."""
        run, told = self.run, len(self.run.events)
        check(run.camp, Fight())
        fight = run.line_up()
        while fight.battle.skip(1):
            yield
        run.settle(fight)
        self.latest = run.events[told:]
        self.commands.append(command_to_data(Fight()))
        return fight.battle

    def checkpoint(self) -> tuple[State, Journal]:
        """The whole state, and what the journal has gained since the last call."""
        run, saved = self.run, self._saved
        state = {
            "seed": str(run.seed),
            "difficulty": run.difficulty.id,
            "camp": camp_to_data(run.camp),
            "opponent": lineup_to_data(run.opponent),
            "latest": len(self.latest),
        }
        if run.challenger is not None:
            state["challenger"] = _played_runs().dump_python(
                run.challenger, mode="json", exclude_defaults=True
            )
        appended = {
            "commands": self.commands[saved["commands"] :],
            "events": [event.as_data() for event in run.events[saved["events"] :]],
            "bouts": [_bout_to_data(bout) for bout in run.bouts[saved["bouts"] :]],
        }
        self._saved = {name: saved[name] + len(news) for name, news in appended.items()}
        return state, appended


@cache
def _played_runs() -> TypeAdapter[PlayedRun]:
    return TypeAdapter(PlayedRun)


def _bout_to_data(bout: Bout) -> dict[str, Any]:
    teams = {"team": lineup_to_data(bout.team), "opponent": lineup_to_data(bout.opponent)}
    return {"day": bout.day, **teams, "seed": str(bout.seed), "result": bout.result}


def _bout(saved: dict[str, Any]) -> Bout:
    team, opponent = lineup_from_data(saved["team"]), lineup_from_data(saved["opponent"])
    return Bout(saved["day"], team, opponent, int(saved["seed"]), saved["result"])

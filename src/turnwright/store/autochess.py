"""An auto chess run as plain data, and back."""

from dataclasses import asdict
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import build_opponent
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run import events
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.run import Bout, Run
from turnwright.autochess.run.stock import Offer, Stock
from turnwright.core.events import Event
from turnwright.store.events import event_from_data
from turnwright.store.save_file import Journal, State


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
        run = Run(Stock(catalog), int(state["seed"]), difficulty, build_opponent, True)
        _restore_camp(run.camp, state["camp"])
        told = run.camp.events = [event_from_data(events, data) for data in journal["events"]]
        run.opponent = _lineup(state["opponent"])
        run.bouts = [_bout(bout) for bout in journal["bouts"]]
        run.camp.lives -= len([bout for bout in run.bouts if bout.result == "lost"])
        sitting = cls(run)
        sitting.commands = journal["commands"]
        sitting.latest = told[len(told) - state["latest"] :]
        sitting._saved = {name: len(journal[name]) for name in sitting._saved}
        return sitting

    def fork(self) -> "RunSitting":
        twin = RunSitting(self.run.fork())
        twin.commands, twin.latest = self.commands.copy(), self.latest
        return twin

    def mark_as_unsaved(self) -> None:
        """The next checkpoint has the whole journal."""
        self._saved = {"commands": 0, "events": 0, "bouts": 0}

    def play(self, command: Command) -> None:
        self.latest = self.run.apply(command)
        self.commands.append(command_to_data(command))

    def checkpoint(self) -> tuple[State, Journal]:
        """The whole state, and what the journal has gained since the last call."""
        run, saved = self.run, self._saved
        state = {
            "seed": str(run.seed),
            "difficulty": run.difficulty.id,
            "camp": _camp_to_data(run.camp),
            "opponent": asdict(run.opponent),
            "latest": len(self.latest),
        }
        appended = {
            "commands": self.commands[saved["commands"] :],
            "events": [event.as_data() for event in run.events[saved["events"] :]],
            "bouts": [{**asdict(b), "seed": str(b.seed)} for b in run.bouts[saved["bouts"] :]],
        }
        self._saved = {name: saved[name] + len(news) for name, news in appended.items()}
        return state, appended


def _camp_to_data(camp: Camp) -> dict[str, Any]:
    return {
        "rng": camp.rng.state(),
        "roster": list(camp.roster.items()),
        "day": camp.day,
        "gold": camp.gold,
        "offers": [None if offer is None else asdict(offer) for offer in camp.offers],
        "recruits": [asdict(recruit) for recruit in camp.recruits.values()],
        "last_uid": camp.last_uid,
        "hand": camp.hand.copy(),
        "relics": camp.relics.copy(),
        "relic_choices": camp.relic_choices.copy(),
    }


def _restore_camp(camp: Camp, saved: dict[str, Any]) -> None:
    camp.rng.restore(tuple(saved["rng"]))
    camp.roster = dict(saved["roster"])
    camp.day, camp.gold, camp.last_uid = saved["day"], saved["gold"], saved["last_uid"]
    camp.offers = [None if offer is None else Offer(**offer) for offer in saved["offers"]]
    camp.recruits = {recruit["uid"]: Recruit(**_tupled(recruit)) for recruit in saved["recruits"]}
    camp.hand, camp.relics = saved["hand"], saved["relics"]
    camp.relic_choices = saved["relic_choices"]


def _bout(saved: dict[str, Any]) -> Bout:
    team, opponent = _lineup(saved["team"]), _lineup(saved["opponent"])
    return Bout(saved["day"], team, opponent, int(saved["seed"]), saved["result"])


def _lineup(saved: dict[str, Any]) -> Lineup:
    members = tuple(Member(**_tupled(member)) for member in saved["members"])
    return Lineup(members, tuple(saved["relics"]))


def _tupled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(held) if isinstance(held, list) else held for name, held in fields.items()}

"""The auto chess's long work, as jobs for an `Elsewhere`."""

from dataclasses import dataclass
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.debrief.review import review_battle
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.commands import Fight
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.shapes.debrief import Debrief, debrief_of
from turnwright.autochess.shapes.forecasts import Odds
from turnwright.packs.content import rebuild
from turnwright.play.autochess.odds import odds_between
from turnwright.play.autochess.previews import PreviewView, preview_view
from turnwright.play.autochess.requests import Moment
from turnwright.records.battle import BattleRecord
from turnwright.records.battle_recorder import record_battle
from turnwright.store import Journal, State
from turnwright.store.autochess import RunSitting
from turnwright.store.layout import joined


@dataclass(frozen=True)
class Pairing:
    content_data: dict[str, Any]
    left: Lineup
    right: Lineup

    def built(self) -> tuple[Catalog, Lineup, Lineup]:
        return rebuild("autochess", self.content_data), self.left, self.right


def odds(pairing: Pairing) -> Odds:
    return odds_between(*pairing.built())


def battle_record(pairing: Pairing, seed: int) -> BattleRecord:
    return record_battle(*pairing.built(), seed)


def preview(pairing: Pairing, seed: int, moment: Moment) -> PreviewView:
    catalog, left, right = pairing.built()
    return preview_view(catalog, battle_between(catalog, left, right, seed), moment)


def debrief(pairing: Pairing, seed: int) -> Debrief:
    catalog, left, right = pairing.built()
    return debrief_of(catalog, review_battle(catalog, left, right, seed))


def first_day(data: dict[str, Any], seed: int, difficulty: str) -> tuple[State, Journal]:
    return RunSitting(start_run(rebuild("autochess", data), seed, difficulty)).checkpoint()


def fight(data: dict[str, Any], state: State, journal: Journal) -> tuple[State, Journal]:
    """Settles the day and builds the next opponent. Gives the state, and the journal's gains."""
    sitting = resumed(data, state, journal)
    sitting.play(Fight())
    return sitting.checkpoint()


def resumed(data: dict[str, Any], state: State, journal: Journal) -> RunSitting:
    return RunSitting.resume(rebuild("autochess", data), state, joined(journal))

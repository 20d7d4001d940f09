"""The jobs that make replay files, whose models a run's start does without."""

from typing import Any

from turnwright.play.autochess.jobs import Pairing, resumed
from turnwright.records.replay import autochess as making
from turnwright.records.replay.format import BattleReplay, RunReplay
from turnwright.store import Journal, State


def battle_replay(pairing: Pairing, seed: int) -> BattleReplay:
    return making.battle_replay(pairing.content_data, *pairing.built(), seed)


def run_replay(data: dict[str, Any], state: State, journal: Journal) -> RunReplay:
    sitting = resumed(data, state, journal)
    return making.run_replay(data, sitting.run, sitting.commands)

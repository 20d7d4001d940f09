"""What a run's save holds around its sitting."""

from dataclasses import asdict
from typing import Any

from turnwright.packs.content import rebuild
from turnwright.store.autochess import RunSitting
from turnwright.store.errors import OfTheOtherGame
from turnwright.store.layout import require_keys
from turnwright.store.shapes import Checkpoint, Journal, State


def run_checkpoint(sitting: RunSitting, token: str) -> Checkpoint:
    run, (state, appended) = sitting.run, sitting.checkpoint()
    summary = {
        "difficulty": asdict(run.difficulty.name),
        "day": run.camp.day,
        "wins": run.wins,
        "lives": run.lives,
        "outcome": run.outcome,
        "token": token,
    }
    if run.challenger is not None:
        summary["challenger"] = run.challenger.name
    return Checkpoint({"run": state, "token": token}, appended, summary, run.outcome is not None)


def resume_run(content_data: dict[str, Any], state: State, journal: Journal) -> RunSitting:
    if "sitting" in state:
        raise OfTheOtherGame
    require_keys(state, "run", "token")
    require_keys(state["run"], "seed", "difficulty", "camp", "opponent", "latest")
    require_keys(journal, "commands", "events", "bouts")
    return RunSitting.resume(rebuild("autochess", content_data), state["run"], journal)

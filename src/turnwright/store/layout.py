"""What each game's save holds around its sitting. The server and the Python API share it."""

import secrets
from dataclasses import asdict, replace
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import seated
from turnwright.packs.content import rebuild
from turnwright.store.autochess import RunSitting
from turnwright.store.errors import OfTheOtherGame
from turnwright.store.forest import Sitting
from turnwright.store.save_file import Checkpoint, Journal, State
from turnwright.store.tables import require


def new_token() -> str:
    return secrets.token_urlsafe(24)


def joined(*parts: Journal) -> Journal:
    """Always a new one, which resuming may take over."""
    return {name: [entry for part in parts for entry in part[name]] for name in parts[0]}


def match_checkpoint(
    sitting: Sitting, seats: list[dict[str, Any]], turn_seconds: int | None
) -> Checkpoint:
    """A seat has at least its `character` and its `token`."""
    match, (played, appended) = sitting.match, sitting.checkpoint()
    ruleset = match.world.ruleset
    state = {
        "sitting": played,
        "names": [asdict(name) for name in ruleset.match.names],
        "seats": seats,
        "turn_seconds": turn_seconds,
    }
    summary = {
        "name": asdict(ruleset.name),
        "round": match.notices.round,
        "token": seats[0]["token"],
    }
    return Checkpoint(state, appended, summary, match.over)


def resume_match(content_data: dict[str, Any], state: State, journal: Journal) -> Sitting:
    if "run" in state:
        raise OfTheOtherGame
    _require_keys(state, "sitting", "names", "seats", "turn_seconds")
    _require_keys(state["sitting"], "ruleset", "seed", "players", "match", "bots")
    _require_keys(journal, "commands", "events")
    content, played = rebuild("forest", content_data), state["sitting"]
    names = tuple(Text(**name) for name in state["names"])
    ruleset = seated(content.rulesets[played["ruleset"]], names)
    content = replace(content, rulesets={**content.rulesets, ruleset.id: ruleset})
    return Sitting.resume(content, played, journal)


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
    return Checkpoint({"run": state, "token": token}, appended, summary, run.outcome is not None)


def resume_run(content_data: dict[str, Any], state: State, journal: Journal) -> RunSitting:
    if "sitting" in state:
        raise OfTheOtherGame
    _require_keys(state, "run", "token")
    _require_keys(state["run"], "seed", "difficulty", "camp", "opponent", "latest")
    _require_keys(journal, "commands", "events", "bouts")
    return RunSitting.resume(rebuild("autochess", content_data), state["run"], journal)


def _require_keys(data: object, *keys: str) -> None:
    require(isinstance(data, dict) and all(key in data for key in keys))

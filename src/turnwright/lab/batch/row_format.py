"""One game as a row of a batch's file, and back."""

import json
from typing import Final

from turnwright.core.text import Text
from turnwright.lab.seating.ends import BotFault, End

ROW_FORMAT: Final = "v1"
COLUMNS: Final = (
    *("index", "seed", "outcome", "actions", "rounds", "winner"),
    *("bots", "faults", "job", "fingerprint"),
)


def to_row(index: int, seed: int, job: str, end: End) -> tuple[object, ...]:
    """No cell can start a formula: a bot's label is a name in Python, and the faults are JSON."""
    faults = [
        {"seat": f.seat, "round": f.round, "kind": f.kind, "message": vars(f.message)}
        for f in end.faults
    ]
    facts = end.outcome, end.actions, end.rounds, end.winner, " ".join(end.bots)
    return index, seed, *facts, json.dumps(faults) if faults else "", job, end.fingerprint


def from_row(cells: list[str]) -> tuple[int, int, str, End]:
    """The index, the seed, the job and the end. Raises `ValueError` for any other row."""
    index, seed, outcome, actions, rounds, winner, bots, faults, job, fingerprint = cells
    try:
        found = tuple(
            BotFault(f["seat"], f["round"], f["kind"], Text(**f["message"]))
            for f in json.loads(faults or "[]")
        )
    except (TypeError, LookupError) as error:
        raise ValueError("these are not faults") from error
    seat, labels = int(winner) if winner else None, tuple(bots.split())
    if any(each not in (None, *range(len(labels))) for each in [seat, *(f.seat for f in found)]):
        raise ValueError("there is no such seat")
    end = End(outcome, int(actions), int(rounds), seat, fingerprint, labels, found)
    return int(index), int(seed), job, end

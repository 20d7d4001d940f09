"""One game as a row of a batch's file, and back."""

import json
import zlib
from typing import Final

from turnwright.core.text import Text
from turnwright.lab.seating.ends import BotFault, End

ROW_FORMAT: Final = "v1"
COLUMNS: Final = (
    *("index", "seed", "outcome", "actions", "rounds", "winner"),
    *("bots", "faults", "job", "fingerprint", "checksum"),
)


def to_row(index: int, seed: int, job: str, end: End) -> list[str]:
    """No cell can start a formula: a bot's label is a name in Python, and the faults are JSON."""
    faults = [
        {"seat": f.seat, "round": f.round, "kind": f.kind, "message": vars(f.message)}
        for f in end.faults
    ]
    cells = [
        *(str(index), str(seed), end.outcome, str(end.actions), str(end.rounds)),
        *("" if end.winner is None else str(end.winner), " ".join(end.bots)),
        *(json.dumps(faults) if faults else "", job, end.fingerprint),
    ]
    return [*cells, _checksum(cells)]


def from_row(cells: list[str]) -> tuple[int, int, str, End]:
    """The index, the seed, the job and the end. Raises `ValueError` for any other row."""
    index, seed, outcome, actions, rounds, winner, bots, faults, job, fingerprint, checksum = cells
    if checksum != _checksum(cells[:-1]):
        raise ValueError("a cell has been changed")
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


def _checksum(cells: list[str]) -> str:
    return str(zlib.crc32("\n".join(cells).encode()))

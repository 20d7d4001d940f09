"""One game as a row of a batch's file, and back."""

import csv
import io
import json
import zlib
from collections.abc import Iterable
from typing import Final

from turnwright.core.text import Text
from turnwright.lab.seating.ends import BotFault, End

ROW_FORMAT: Final = "v1"
COLUMNS: Final = (
    *("index", "seed", "outcome", "actions", "rounds", "winner"),
    *("bots", "faults", "job", "fingerprint", "checksum"),
)
# A file of runs has one more, unless it was begun before there was one.
RUN_COLUMNS: Final = (*COLUMNS, "team")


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
    team = [] if end.team is None else [end.team]
    return [*cells, _checksum(cells + team), *team]


def from_row(cells: list[str]) -> tuple[int, int, str, End]:
    """The index, the seed, the job and the end. Raises `ValueError` for any other row."""
    index, seed, outcome, actions, rounds, winner, bots, faults, job, fingerprint, *rest = cells
    checksum, *team = rest
    if checksum != _checksum(cells[: -len(rest)] + team):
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
    return int(index), int(seed), job, end._replace(team=team[0] if team else None)


def as_csv(rows: Iterable[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def without_teams(rows: bytes) -> bytes:
    games = map(from_row, csv.reader(io.StringIO(rows.decode())))
    return as_csv(to_row(n, seed, job, end._replace(team=None)) for n, seed, job, end in games)


def _checksum(cells: list[str]) -> str:
    return str(zlib.crc32("\n".join(cells).encode()))

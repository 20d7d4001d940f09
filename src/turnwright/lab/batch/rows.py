"""A batch's file, with a row for each game.

Rows are appended as CSV, which is readable wherever a kill cuts it. Parquet is not, so its rows
wait in a CSV journal beside it until the batch stops.
"""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

from turnwright.core.rng import derive_seed
from turnwright.lab.batch import row_errors as errors
from turnwright.lab.batch.job import Chunk, Job, play_chunk, sum_up
from turnwright.lab.batch.row_format import COLUMNS, RUN_COLUMNS, as_csv, from_row, without_teams
from turnwright.lab.batch.row_lock import writing_alone
from turnwright.lab.interrupts import holding_ctrl_c
from turnwright.lab.seating.ends import End

_HEADERS = {",".join(columns).encode(): columns for columns in (COLUMNS, RUN_COLUMNS)}
_READ_AT_ONCE = 2000
_LONGEST_ROW = 1 << 24


@contextmanager
def open_rows(
    path: Path, job: Job, games: int, resume: bool, on_kept: Callable[[Chunk], None]
) -> Iterator[Callable[[Chunk], None]]:
    """Hands the games already there to `on_kept`, and gives the way to add more."""
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise errors.UnknownRowFormat(path=str(path))
    try:
        with writing_alone(path), _journal_of(path, job, games, resume, on_kept) as rows:
            yield rows.add
    except OSError as error:
        raise errors.RowsUnwritable(path=str(path), reason=error.strerror or str(error)) from None


@contextmanager
def _journal_of(
    path: Path, job: Job, games: int, resume: bool, on_kept: Callable[[Chunk], None]
) -> Iterator["_Journal"]:
    is_parquet = path.suffix.lower() == ".parquet"
    journal = path.with_name(path.name + ".partial") if is_parquet else path
    found = [each for each in (path, journal) if each.exists()]
    if found and not resume:
        raise errors.RowsExist(path=str(found[0]))
    with journal.open("r+b" if journal in found else "x+b") as file:
        rows = _Journal(file, path, job)
        try:
            if is_parquet and path in found:
                _reopen_parquet(path, file, job)
            for chunk in rows.read(games):
                on_kept(chunk)
        except BaseException:
            if journal not in found:
                file.close()
                journal.unlink()
            raise
        try:
            yield rows
        finally:
            with holding_ctrl_c():
                _finish(rows, journal, is_parquet)


class _Journal:
    def __init__(self, file: BinaryIO, path: Path, job: Job) -> None:
        self.file, self.path, self.job = file, path, job
        self.columns = job.columns
        self.games = 0
        self.size = 0  # In bytes, up to the end of the last whole row.

    def read(self, most: int) -> Iterator[Chunk]:
        """Nothing is written until every row has been found good."""
        self.file.seek(0)
        header = self.file.readline(_LONGEST_ROW)
        columns = _HEADERS.get(header.removeprefix(b"\xef\xbb\xbf").rstrip())
        if header and columns is None:
            raise errors.NotRows(path=str(self.path))
        outcomes = self.job.bot_game().outcomes
        ends: list[tuple[int, End]] = []
        # A last line without its end was cut by a kill, and is played again.
        while (line := self.file.readline(_LONGEST_ROW)).endswith(b"\n"):
            if not line.strip():
                continue
            if len(ends) == _READ_AT_ONCE:
                yield sum_up(ends)
                ends = []
            ends.append(self._parse(line, tuple(outcomes)))
            if self.games == most:
                raise errors.TooManyRows(path=str(self.path), games=most)
            self.games, self.size = self.games + 1, self.file.tell()
        if ends:
            self._check_rules(ends[-1])
            yield sum_up(ends)
        self.file.seek(self.size)
        self.file.truncate()
        if self.games and columns:
            self.columns = columns
        else:
            self.size = self.file.write(as_csv([list(self.columns)]))
            self.file.flush()

    def add(self, chunk: Chunk) -> None:
        rows = chunk.rows if self.columns == self.job.columns else without_teams(chunk.rows)
        self.file.write(rows)
        self.file.flush()
        self.games, self.size = self.games + chunk.games, self.size + len(rows)

    def _check_rules(self, last: tuple[int, End]) -> None:
        """They can change without the version, as in a checkout. A timed game proves nothing."""
        if self.job.bot_timeout is None:
            again = play_chunk(self.job, range(self.games - 1, self.games))
            if again.to_digest != sum_up([last]).to_digest:
                raise errors.OtherJob(path=str(self.path))

    def _parse(self, line: bytes, outcomes: tuple[str, ...]) -> tuple[int, End]:
        try:
            index, seed, job, end = from_row(next(csv.reader([line.decode()])))
            if job != self.job.id:
                raise errors.OtherJob(path=str(self.path))
            expected = (self.games, derive_seed(self.job.seed, self.games))
            if (index, seed) == expected and end.outcome in outcomes:
                return seed, end
        except (ValueError, csv.Error):
            pass
        raise errors.RowChanged(path=str(self.path), index=self.games)


def _parquet_files() -> ModuleType:
    with holding_ctrl_c():  # Polars takes Ctrl-C for itself as it is imported, and this undoes it.
        from turnwright.lab.batch import parquet
    return parquet


def _reopen_parquet(path: Path, journal: BinaryIO, job: Job) -> None:
    """Whichever of the two has more rows goes on, as a kill may have cut either step short."""
    parquet = _parquet_files()
    stored = parquet.count_rows(path, job)
    if sum(line.endswith(b"\n") for line in journal) <= stored:
        journal.seek(0)
        journal.truncate()
        parquet.to_csv(path, stored, journal)


def _finish(rows: _Journal, journal: Path, is_parquet: bool) -> None:
    rows.file.truncate(rows.size)
    if is_parquet and rows.games:
        _parquet_files().from_csv(journal, rows.path, rows.columns)
    rows.file.close()
    if is_parquet or not rows.games:
        journal.unlink()

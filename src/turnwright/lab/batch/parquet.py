"""Turns a batch's rows from CSV into Parquet and back, a slice at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import polars as pl
from polars.io.plugins import register_io_source

from turnwright.lab.batch.job import Job
from turnwright.lab.batch.row_errors import NotRows, OtherJob, RowsUnwritable
from turnwright.lab.batch.row_format import COLUMNS, RUN_COLUMNS
from turnwright.packs.whole_files import sync

_TYPES = (pl.Int64, pl.UInt64, pl.String, *[pl.Int64] * 3, *[pl.String] * 4, pl.Int64, pl.String)
_SCHEMAS: dict[tuple[str, ...], pl.Schema] = {
    columns: pl.Schema(zip(columns, (kind() for kind in _TYPES), strict=False))
    for columns in (COLUMNS, RUN_COLUMNS)
}
_SLICE_ROWS = 20_000
_SLICE_BYTES = 1 << 20


def from_csv(journal: Path, path: Path, columns: tuple[str, ...]) -> None:
    def slices(*_hints: object) -> Iterator[pl.DataFrame]:
        # `scan_csv` would map the whole file into memory.
        with journal.open("rb") as file:
            file.readline()
            while lines := file.readlines(_SLICE_BYTES):
                yield pl.read_csv(b"".join(lines), has_header=False, schema=_SCHEMAS[columns])

    draft = journal.with_name(journal.name + ".tmp")
    try:
        with draft.open("wb") as file:
            rows = register_io_source(slices, schema=_SCHEMAS[columns])
            rows.sink_parquet(file, row_group_size=_SLICE_ROWS)
            file.flush()
            sync(file.fileno())
        draft.replace(path)
    except pl.exceptions.PolarsError as error:
        raise RowsUnwritable(path=str(path), reason=str(error)) from None
    finally:
        draft.unlink(missing_ok=True)


def count_rows(path: Path, job: Job) -> int:
    """Refuses a file that `job` did not write."""
    try:
        rows = _scan(path)
        if rows.collect_schema() not in _SCHEMAS.values():
            raise NotRows(path=str(path))
        if rows.head(1).collect()["job"].to_list() != [job.id]:
            raise OtherJob(path=str(path))
        return int(rows.select(pl.len()).collect().item())
    except pl.exceptions.PolarsError:
        raise NotRows(path=str(path)) from None


def to_csv(path: Path, count: int, journal: BinaryIO) -> None:
    try:
        for first in range(0, count, _SLICE_ROWS):
            rows = _scan(path).slice(first, _SLICE_ROWS).collect()
            journal.write(rows.write_csv(include_header=not first).encode())
    except pl.exceptions.PolarsError:
        raise NotRows(path=str(path)) from None


def _scan(path: Path) -> pl.LazyFrame:
    return pl.scan_parquet(path.resolve(), glob=False, hive_partitioning=False)

"""What a piece would do if it acted at some beat, in words."""

from dataclasses import dataclass

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.errors import BattleOver
from turnwright.autochess.shapes.forecasts import (
    PlannedEffect,
    PlannedRoll,
    WorkedNumber,
    planned_effects,
    planned_rolls,
    worked_numbers,
)
from turnwright.autochess.text.reasons import skip_text
from turnwright.core.text import Text
from turnwright.play.autochess.requests import Moment
from turnwright.records.battle_rows import EntryRow, RowWriter


@dataclass(frozen=True)
class SkippedRow:
    entry: EntryRow
    reason: Text


@dataclass(frozen=True)
class PreviewView:
    """`entry` is null if the piece would idle, or cannot act. It `picks` so many candidates."""

    piece: int
    can_act: bool
    skipped: list[SkippedRow]
    entry: EntryRow | None
    candidates: tuple[int, ...]
    numbers: list[WorkedNumber]
    rolls: list[PlannedRoll]
    picks: int
    effects: list[PlannedEffect]


def preview_view(catalog: Catalog, battle: Battle, moment: Moment) -> PreviewView:
    if battle.skip(moment.beat) < moment.beat:
        raise BattleOver
    preview, rows = battle.preview(moment.piece), RowWriter(catalog)
    return PreviewView(
        preview.piece,
        preview.can_act,
        [SkippedRow(rows.entry(skip.entry), skip_text(catalog, skip)) for skip in preview.skipped],
        None if preview.entry is None else rows.entry(preview.entry),
        preview.candidates,
        worked_numbers(catalog, preview),
        planned_rolls(catalog, preview),
        preview.picks,
        planned_effects(catalog, preview),
    )

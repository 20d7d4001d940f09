"""The routes that take the numbers to a spreadsheet and back."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from turnwright.core.text import Text
from turnwright.server.app_state import Live
from turnwright.server.inputs import TAKES_A_FILE, FileBytes
from turnwright.server.workbench.sent_files import SentFile, sent_file


@dataclass(frozen=True)
class SheetImport:
    changes: list[Text]


# The routes import openpyxl themselves, so that the server starts without waiting for it.
router = APIRouter(prefix="/workbench")


@router.get("/sheet")
def export_numbers(live: Live, kind: Literal["xlsx", "csv"] = "xlsx") -> SentFile:
    """Gives all the numbers of both games as a spreadsheet."""
    from turnwright.packs.sheets.exporting import export_sheet

    live.refresh()
    return sent_file(f"numbers.{kind}", export_sheet(live.current(), kind))


@router.post("/sheet", openapi_extra=TAKES_A_FILE)
def import_numbers(
    live: Live,
    raw: FileBytes,
    name: Annotated[str, Query(max_length=255, description="For messages.")] = "numbers",
) -> SheetImport:
    """Writes all of a spreadsheet's changed numbers into the pack, or none."""
    from turnwright.packs.sheets.importing import import_sheet

    with TemporaryDirectory() as folder:
        upload = Path(folder, "upload")
        upload.write_bytes(raw)
        edits = import_sheet(upload, live.recording("import"), name)
    live.refresh()
    return SheetImport([edit.text() for edit in edits])

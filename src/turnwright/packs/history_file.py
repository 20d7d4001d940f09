"""Keeps a pack's history in a hidden file in its folder."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Final, Literal

from pydantic import TypeAdapter

from turnwright.packs.merging import Revision
from turnwright.packs.pack_folder import replace_files
from turnwright.packs.pack_lock import CannotWritePack
from turnwright.packs.snapshots import Snapshot

HISTORY_FILE: Final = ".turnwright-history.json"
MAX_STEPS: Final = 50

Source = Literal["save", "import"]


@dataclass(frozen=True)
class Step:
    """One save or import. `way_back` has the text that an undo, or else a redo, would restore."""

    number: int
    source: Source
    time: float
    revisions: list[Revision]
    undone: bool = False
    way_back: Snapshot = field(default_factory=dict)


def read_steps(folder: Path) -> list[Step]:
    """The one that was last done, undone or redone comes last. A damaged history is empty."""
    try:
        return _STEPS.validate_python(json.loads((folder / HISTORY_FILE).read_bytes()))
    except (OSError, ValueError, RecursionError):
        return []


def put_step(folder: Path, step: Step) -> None:
    steps = [other for other in read_steps(folder) if other.number != step.number] + [step]
    text = json.dumps([asdict(each) for each in steps[-MAX_STEPS:]])
    file = folder / HISTORY_FILE
    # The pack is written by now, so a full disk must not make that pass for a failure.
    with suppress(OSError, CannotWritePack):
        # In a pack from someone else, a link could lead anywhere.
        if file.is_symlink():
            file.unlink()
        replace_files(folder, {Path(HISTORY_FILE): text.encode()})


_STEPS: Final = TypeAdapter(list[Step])

"""The routes that list a pack's saves and imports, and undo or redo one."""

from dataclasses import dataclass
from typing import Annotated, Any, get_args

from fastapi import APIRouter

from turnwright.core.known_values import KnownValues
from turnwright.packs.games import Game
from turnwright.packs.history import FieldsConflict, Side
from turnwright.packs.history_file import Source, Step, read_steps
from turnwright.packs.manifest import MANIFEST_PLACE
from turnwright.packs.merging import Difference, Revision, differences
from turnwright.play.inputs import Strict
from turnwright.server.app_state import Live


class Turn(Strict):
    number: int
    undone: bool
    prefer: Side | None = None


@dataclass(frozen=True)
class ChangedEntry:
    game: Annotated[str, KnownValues(*get_args(Game), MANIFEST_PLACE[0])]
    section: str
    id: str
    name: Any
    fields: list[Difference]


@dataclass(frozen=True)
class StepView:
    number: int
    source: Source
    time: float
    undone: bool
    entries: list[ChangedEntry]


router = APIRouter(prefix="/workbench/history")


@router.get("")
def list_steps(live: Live) -> list[StepView]:
    """The step that was last done, undone or redone comes last."""
    return [_step_view(step) for step in read_steps(live.writer.folder)]


@router.post("")
def turn_step(live: Live, turn: Turn) -> list[ChangedEntry]:
    """Undoes or redoes a step, or else gives the fields for which a side must be preferred."""
    try:
        live.recording("save").turn(turn.number, undone=turn.undone, prefer=turn.prefer)
    except FieldsConflict as error:
        return [_entry_view(revision, fields) for revision, fields in error.conflicts]
    live.refresh()
    return []


def _step_view(step: Step) -> StepView:
    entries = [_entry_view(each, [*differences(each.base, each.entry)]) for each in step.revisions]
    return StepView(step.number, step.source, step.time, step.undone, entries)


def _entry_view(revision: Revision, fields: list[Difference]) -> ChangedEntry:
    is_manifest = (revision.game, revision.section) == MANIFEST_PLACE
    name = revision.id if is_manifest else (revision.entry or revision.base or {}).get("name")
    return ChangedEntry(revision.game, revision.section, revision.id, name, fields)

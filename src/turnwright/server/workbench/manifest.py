"""Reads, checks and saves the top pack's `pack.yaml`."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from turnwright.packs.colours import USUAL
from turnwright.packs.faults import ContentError
from turnwright.packs.manifest import Manifest
from turnwright.packs.manifest_edits import draft_warnings, stated_keys
from turnwright.packs.schema import form_schema
from turnwright.play.inputs import WRITABLE, Strict
from turnwright.server.app_state import Live
from turnwright.server.workbench.views import FaultView, fault_views


class ManifestDraft(Strict):
    entry: Annotated[dict[str, Any], WRITABLE]


class ManifestRevision(ManifestDraft):
    base: Annotated[dict[str, Any], WRITABLE] = Field(description="As it was read.")


@dataclass(frozen=True)
class ManifestView:
    entry: dict[str, Any]
    form: dict[str, Any]
    usual_colours: dict[str, str]


@dataclass(frozen=True)
class ManifestVerdict:
    faults: list[FaultView]
    warnings: list[FaultView]


router = APIRouter(prefix="/workbench/manifest")


@router.get("")
def read_manifest(live: Live) -> ManifestView:
    """Gives the keys that it states, and their JSON Schema."""
    return ManifestView(stated_keys(live.writer.folder), form_schema(Manifest), USUAL)


@router.post("/check")
def check_manifest(live: Live, draft: ManifestDraft) -> ManifestVerdict:
    """Gives the draft's own faults or, if none, its warnings."""
    beneath = [pack for pack in live.current().packs if pack.path != live.writer.folder]
    try:
        return ManifestVerdict([], fault_views(draft_warnings(beneath, draft.entry)))
    except ContentError as error:
        return ManifestVerdict(fault_views(error.faults), [])


@router.post("")
def write_manifest(live: Live, revision: ManifestRevision) -> list[FaultView]:
    """Saves the changed keys, or else gives the faults that they would bring."""
    try:
        live.recording("save").save_manifest(revision.base, revision.entry)
    except ContentError as error:
        return fault_views(error.faults)
    live.refresh()
    return []

"""Reads, checks and saves the entries of the server's pack."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from pydantic import Field

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.content import rebuild
from turnwright.packs.faults import ContentError
from turnwright.packs.schema import json_schema
from turnwright.packs.writing import Change, refuse_unknown_sections
from turnwright.server.errors import ErrorDetail
from turnwright.server.inputs import WRITABLE, Strict
from turnwright.server.live import LiveContent
from turnwright.server.workbench.views import (
    Cards,
    FaultView,
    GameContent,
    cards_of,
    fault_views,
    game_content,
)

MAX_CHANGES = 200

Game = Literal["autochess", "forest"]


class NothingToUndo(Refused):
    template = Text("There is no save to undo.", "没有可以撤销的保存。")


class EntryChange(Strict):
    game: Game
    section: str = Field(max_length=200)
    id: str = Field(max_length=200)
    entry: Annotated[dict[str, Any] | None, WRITABLE] = Field(description="Null removes it.")


class Draft(Strict):
    changes: list[EntryChange] = Field(max_length=MAX_CHANGES)

    def plain(self) -> list[Change]:
        return [Change(**dict(change)) for change in self.changes]


class StampedDraft(Draft):
    stamp: str = Field(description="As it was when the entries were read.")


@dataclass(frozen=True)
class PackState:
    folder: str
    stamp: str
    can_undo: bool
    faults: list[FaultView]


@dataclass(frozen=True)
class DraftVerdict:
    faults: list[FaultView]
    cards: Cards


def entries_router(live: LiveContent) -> APIRouter:
    router = APIRouter(prefix="/workbench")
    writer = live.writer

    @router.get("")
    def pack_state() -> PackState:
        """Gives the pack's folder, the stamp of its files, and their faults."""
        stamp = live.refresh()
        return PackState(str(writer.folder), stamp, bool(writer.history), fault_views(live.faults))

    @router.get("/content/{game}")
    def read_entries(game: Game) -> GameContent:
        """Gives a game's last good content, with where each entry is used."""
        live.refresh()
        return game_content(live.current(), game)

    @router.get("/schema/{game}")
    def read_schema(game: Game) -> dict[str, Any]:
        """Gives the JSON Schema of an entry of each section."""
        return json_schema(game)

    @router.post("/check")
    def check_draft(draft: Draft) -> DraftVerdict:
        """Gives the faults that the changes would bring or, if there are none, their cards."""
        try:
            return DraftVerdict([], _cards_after(live.current().data, draft.plain()))
        except ContentError as error:
            return DraftVerdict(fault_views(error.faults), {})

    @router.post("/save", response_model=PackState)
    def save_draft(draft: StampedDraft) -> PackState | JSONResponse:
        """Writes all of the changes into the pack, or none."""
        try:
            writer.apply(draft.plain(), draft.stamp)
        except ContentError as error:
            detail = ErrorDetail(code=error.code, message=error.text)
            body = {"error": detail, "faults": fault_views(error.faults)}
            return JSONResponse(jsonable_encoder(body), 422)
        return pack_state()

    @router.post("/undo")
    def undo_save() -> PackState:
        """Takes back the latest save, unless its files have been edited since."""
        if not (latest := writer.history[-1:]):
            raise NothingToUndo
        writer.undo(latest[0])
        return pack_state()

    return router


def _cards_after(data: dict[str, dict[str, Any]], changes: list[Change]) -> Cards:
    """Reads no file, since it runs as the designer types."""
    refuse_unknown_sections(changes)
    cards: Cards = {}
    for game in dict.fromkeys(change.game for change in changes):
        entries = {section: dict(held) for section, held in data[game].items()}
        own = [change for change in changes if change.game == game]
        for change in own:
            if change.entry is None:
                entries[change.section].pop(change.id, None)
            else:
                entries[change.section][change.id] = change.entry
        built = rebuild(game, entries)
        if game == "autochess":
            cards = cards_of(built, [(change.section, change.id) for change in own])
    return cards

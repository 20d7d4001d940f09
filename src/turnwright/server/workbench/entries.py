"""Reads, checks and saves the entries of the server's pack."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from pydantic import Field
from pydantic_core import to_json

from turnwright.core.text import Text
from turnwright.packs.building import build_over
from turnwright.packs.content import Content, collector_paused
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.games import Game, refuse_if_left_out
from turnwright.packs.history import last_seen
from turnwright.packs.merging import Revision
from turnwright.packs.pack_folder import ZipIsReadOnly
from turnwright.packs.schema import json_schema
from turnwright.packs.text_files import is_zip
from turnwright.packs.writing import Change, refuse_unknown_sections
from turnwright.play.errors import ErrorDetail
from turnwright.play.inputs import WRITABLE, Strict
from turnwright.play.messages import Answer
from turnwright.server.answers import response_of
from turnwright.server.app_state import Live
from turnwright.server.workbench.views import (
    Cards,
    CardTexts,
    FaultView,
    GameContent,
    Shorts,
    all_cards,
    cards_of,
    fault_views,
    game_content,
    shorts_of,
)

MAX_CHANGES = 200


class EntryChange(Strict):
    game: Game
    section: str = Field(max_length=200)
    id: str = Field(max_length=200)
    entry: Annotated[dict[str, Any] | None, WRITABLE] = Field(description="Null removes it.")


class Draft(Strict):
    changes: list[EntryChange] = Field(max_length=MAX_CHANGES)

    def plain(self) -> list[Change]:
        return [Change(**dict(change)) for change in self.changes]


class EntryRevision(EntryChange):
    base: Annotated[dict[str, Any] | None, WRITABLE] = Field(description="As it was read.")


class RevisedDraft(Strict):
    changes: list[EntryRevision] = Field(max_length=MAX_CHANGES)


@dataclass(frozen=True)
class PackState:
    folder: str
    stamp: str
    faults: list[FaultView]
    beneath: list[str]  # the names of the packs under it
    refusal: Text | None  # why nothing can be saved


@dataclass(frozen=True)
class DraftVerdict:
    faults: list[FaultView]
    warnings: list[FaultView]
    cards: Cards
    shorts: Shorts


router = APIRouter(prefix="/workbench")


@router.get("")
def pack_state(live: Live) -> PackState:
    """Gives the pack's folder, the stamp of its files, and their faults."""
    stamp = live.refresh()
    beneath = [pack.name for pack in live.current().packs[:-1]]
    folder = live.writer.folder
    refusal = ZipIsReadOnly(folder=str(folder)).text if is_zip(folder) else None
    return PackState(str(folder), stamp, fault_views(live.faults), beneath, refusal)


@router.get("/content/{game}")
def read_entries(live: Live, game: Game) -> GameContent:
    """Gives a game's last good content, with where each entry is used."""
    live.refresh()
    return game_content(live.current(), game, last_seen(live.writer.folder, game))


@router.get("/card")
def read_card(live: Live, section: str, id: str) -> CardTexts:
    """Gives one saved entry's text. Writing them all would hold up each load and save."""
    content, wanted = live.current(), [(section, id)]
    return CardTexts(cards_of(content, wanted), shorts_of(content, wanted))


@router.get("/cards")
def read_cards(live: Live) -> Cards:
    """Gives every saved entry's text, to search in."""
    return all_cards(live.current())


@router.get("/schema/{game}", response_model=dict[str, Any])
def read_schema(game: Game) -> Response:
    """Gives the JSON Schema of an entry of each section."""
    return response_of(_schema_answer(game))


@router.post("/check")
def check_draft(live: Live, draft: Draft) -> DraftVerdict:
    """Gives the faults that the changes would bring or, if none, warnings and cards."""
    try:
        content = _content_after(live.current(), draft.plain())
    except ContentError as error:
        return DraftVerdict(fault_views(error.faults), [], {}, {})
    wanted = [(each.section, each.id) for each in draft.changes]
    cards, shorts = cards_of(content, wanted), shorts_of(content, wanted)
    return DraftVerdict([], fault_views(content.warnings), cards, shorts)


@router.post("/save", response_model=PackState)
def save_draft(live: Live, draft: RevisedDraft) -> PackState | JSONResponse:
    """Writes all of the changed fields into the pack, or none."""
    try:
        live.recording("save").save([Revision(**dict(change)) for change in draft.changes])
    except ContentError as error:
        detail = ErrorDetail(code=error.code, message=error.text)
        body = {"error": detail, "faults": fault_views(error.faults)}
        return JSONResponse(jsonable_encoder(body), 422)
    return pack_state(live)


@cache
def _schema_answer(game: str) -> Answer[object]:
    return Answer(to_json(json_schema(game)))


def _content_after(content: Content, changes: list[Change]) -> Content:
    """Reads no file, since it runs as the designer types."""
    refuse_unknown_sections(changes)
    changed = {(change.section, change.id) for change in changes}
    held = tuple(each for each in content.gallery.warnings if each.path[:2] not in changed)
    gallery = replace(content.gallery, warnings=held)
    for game in dict.fromkeys(change.game for change in changes):
        entries = {section: dict(held) for section, held in content.data[game].items()}
        for change in (change for change in changes if change.game == game):
            if change.entry is None:
                entries[change.section].pop(change.id, None)
            else:
                entries[change.section][change.id] = change.entry
        refuse_if_left_out(game, content.data[game])
        # Warnings are sought in the sources, which would not have the draft.
        content = replace(
            content, data={**content.data, game: entries}, sources={}, gallery=gallery
        )
        with collector_paused():
            content.built_as({game: build_over(content.editions[game], game, Document(entries))})
    return content

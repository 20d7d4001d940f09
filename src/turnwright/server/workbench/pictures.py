"""The routes by which the editor adds a picture, and shows one that only a draft names."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query

from turnwright.core.text import Text
from turnwright.packs.faults import Fault, Place, shorten
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.gallery import Portrayal
from turnwright.packs.pictures.gathering import Gatherer
from turnwright.play.errors import ApiError
from turnwright.server.app_state import Live
from turnwright.server.inputs import TAKES_A_FILE, FileBytes

FileName = Annotated[str, Query(max_length=1000)]


class UnfitPicture(ApiError):
    status = 422
    template = Text("{fault}", "{fault}")


@dataclass(frozen=True)
class PictureFile:
    """`file` is its path in the pack, and `picture` its name, if it can be drawn."""

    file: str
    picture: str | None


router = APIRouter(prefix="/workbench")


@router.get("/pictures")
def read_portrayals(live: Live) -> list[Portrayal]:
    """Gives the saved entries' pictures."""
    return list(live.current().gallery.portrayals)


@router.get("/picture")
def find_picture(live: Live, file: FileName) -> PictureFile:
    """Finds the picture at a path, in the highest pack that has it, and serves it from now."""
    gatherer = Gatherer(live.writer.packs)
    name = gatherer.take(file, Place(""), ("picture",))
    for each, raw in gatherer.pictures.items():
        live.drafted.keep(each, raw)
    return PictureFile(file, name)


@router.post("/picture", openapi_extra=TAKES_A_FILE)
def upload_picture(live: Live, raw: FileBytes, name: FileName) -> PictureFile:
    """Writes a picture into the top pack, under a name that no other file has."""
    from turnwright.packs.pictures.adding import add_picture

    try:
        return find_picture(live, add_picture(live.writer.packs, name, raw))
    except Invalid as error:
        fault = Fault(Place(shorten(name)), (), error.cause, error.fix)
        raise UnfitPicture(fault=fault.text()) from None

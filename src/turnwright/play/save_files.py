"""For the home page: a save leaves as a file, and a file becomes a save."""

from base64 import b64encode
from typing import Annotated

from pydantic import BaseModel, Field

from turnwright.play.allowance import may_manage, require_room
from turnwright.play.arguments import File
from turnwright.play.games import UnknownGame, as_api_errors
from turnwright.play.host import Host
from turnwright.play.messages import Request
from turnwright.play.routing import Routes
from turnwright.play.saves import SavedGame, saved_game
from turnwright.store import Kind, errors
from turnwright.store.carried import file_bytes, read_file

_FileName = Annotated[str, Field(max_length=255, description="What errors call the file.")]
_OnlyKind = Annotated[Kind | None, Field(description="For a page that offers one game.")]


class CarriedSave(BaseModel):
    name: str = Field(description="Under this name, it can also be put in a server's folder.")
    base64: str


route = Routes("saves")


@route("GET /internal/save-files/{kind}/{id}")
def export_save(host: Host, kind: Kind, id: str, caller: Request) -> CarriedSave:
    """Gives a save's SQLite file, to the owner or to the player who started the game."""
    if not may_manage(caller.player, id):
        raise UnknownGame
    with as_api_errors():
        raw = file_bytes(host.storage.file(kind, id))
    return CarriedSave(name=f"{kind}-{id}.sqlite", base64=b64encode(raw).decode())


@route("POST /internal/save-files", players=False)
def import_save(
    host: Host, raw: File, name: _FileName = "save.sqlite", only: _OnlyKind = None
) -> SavedGame:
    """Adds a file's game under a new id, so that it replaces none."""
    require_room(host.storage, None)
    with as_api_errors():
        builders = {games.kind: games.restore for games in (host.tables, host.runs)}
        kind, content, whole = read_file(raw, name, builders)
        if only not in (None, kind):
            raise errors.OtherGame(file=name)
        save_id = host.storage.new_id()
        save = host.storage.new_file(kind, save_id)
        save.create(content, whole)
        return saved_game(save.info(kind, save_id, 0))

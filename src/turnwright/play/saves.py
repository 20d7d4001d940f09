"""The routes under /saves, which only the owner may use."""

from contextlib import suppress
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.play.games import as_api_errors
from turnwright.play.host import Host
from turnwright.play.routing import Routes
from turnwright.store import Kind, SaveInfo

_MATCH = Text("{name} · Round {round}", "{name} · 第 {round} 回合")
_RUN = Text(
    "{difficulty} · Day {day} · Wins {wins} · Lives {lives}",
    "{difficulty} · 第 {day} 天 · {wins} 胜 · 生命 {lives}",
)


class SavedGame(BaseModel):
    id: str
    kind: Kind
    updated: datetime | None = None
    over: bool = False
    about: Text | None = Field(None, description="What is played, and how far it has come.")
    token: str | None = Field(None, description="The run's, or the first seat's.")
    problem: Text | None = Field(None, description="Why it cannot be opened.")


class DeletedSave(BaseModel):
    id: str


route = Routes("saves")


@route("GET /saves")
def list_saves(host: Host) -> list[SavedGame]:
    """Gives every saved game, the last played first."""
    return [_saved_game(info) for info in host.storage.listing()]


@route("DELETE /saves/{kind}/{id}")
def delete_save(host: Host, kind: Kind, id: str) -> DeletedSave:
    """Deletes a save for good, even a damaged one. A match and a run may have the same id."""
    with as_api_errors():
        host.storage.delete(kind, id)
    return DeletedSave(id=id)


def _saved_game(info: SaveInfo) -> SavedGame:
    game = SavedGame(id=info.id, kind=info.kind, over=info.over, problem=info.problem)
    # A clock that was set wrongly can give a time that no calendar has.
    with suppress(ValueError, OverflowError, OSError):
        game.updated = datetime.fromtimestamp(info.updated, UTC)
    if info.problem is None:
        game.about = (_RUN if info.kind == "run" else _MATCH).fill(**info.summary)
        game.token = info.summary["token"]
    return game

"""The routes under /saves. The owner has every save, and a player those that they started."""

from contextlib import suppress
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.play.allowance import may_manage
from turnwright.play.games import UnknownGame, as_api_errors
from turnwright.play.host import Host
from turnwright.play.messages import Request
from turnwright.play.routing import Routes
from turnwright.store import Kind, SaveInfo
from turnwright.store.summaries import MatchSummary, RunSummary

_MATCH = Text("{name} · Round {round}", "{name} · 第 {round} 回合")
_RUN = Text(
    "{difficulty} · Day {day} · Wins {wins} · Lives {lives}",
    "{difficulty} · 第 {day} 天 · {wins} 胜 · 生命 {lives}",
)
_AGAINST = Text("Against {name} · {run}", "对战{name} · {run}")
_A_FRIEND = Text("a friend", "朋友")
_WINNER = Text("{name} won", "{name}获胜")
_NO_WINNER = Text("Nobody won", "无人获胜")
_RUN_RESULTS = {"won": Text("Won", "已通关"), "lost": Text("Lost", "已落败")}


class SavedGame(BaseModel):
    id: str
    kind: Kind
    updated: datetime | None = None
    over: bool = False
    about: Text | None = Field(None, description="What is played, and how far it has come.")
    players: list[Text] = Field(default=[], description="A match's people, its creator first.")
    result: Text | None = Field(default=None, description="How it ended.")
    token: str | None = Field(None, description="The run's, or the first seat's.")
    problem: Text | None = Field(None, description="Why it cannot be opened.")


class DeletedSave(BaseModel):
    id: str


route = Routes("saves")


@route("GET /saves")
def list_saves(host: Host, caller: Request) -> list[SavedGame]:
    """Gives the saved games, the last played first: all of them, or those that a player started."""
    listing = host.storage.listing()
    return [saved_game(info) for info in listing if may_manage(caller.player, info.id)]


@route("DELETE /saves/{kind}/{id}")
def delete_save(host: Host, kind: Kind, id: str, caller: Request) -> DeletedSave:
    """Deletes a save for good, even a damaged one. A match and a run may have the same id."""
    if not may_manage(caller.player, id):
        raise UnknownGame
    with as_api_errors():
        host.storage.delete(kind, id)
    return DeletedSave(id=id)


def saved_game(info: SaveInfo) -> SavedGame:
    game = SavedGame(id=info.id, kind=info.kind, over=info.over, problem=info.problem)
    # A clock that was set wrongly can give a time that no calendar has.
    with suppress(ValueError, OverflowError, OSError):
        game.updated = datetime.fromtimestamp(info.updated, UTC)
    if info.problem is not None:
        return game
    game.token = info.summary["token"]
    if info.kind == "run":
        run = RunSummary.model_validate(info.summary)
        game.about, game.result = _RUN.fill(**dict(run)), _RUN_RESULTS.get(run.outcome or "")
        if run.challenger is not None:
            game.about = _AGAINST.fill(name=run.challenger or _A_FRIEND, run=game.about)
    else:
        match = MatchSummary.model_validate(info.summary)
        game.about = _MATCH.fill(name=match.name, round=match.round)
        game.players = [seat.name for seat in match.seats]
        if info.over:
            game.result = _NO_WINNER if match.winner is None else _WINNER.fill(name=match.winner)
    return game

"""Puts the routes, the guards and the pages together."""

from pathlib import Path
from typing import Literal

from fastapi import APIRouter, FastAPI
from pydantic import BaseModel

from turnwright.packs.content import Content
from turnwright.packs.pack_paths import Packs
from turnwright.play.directory import public_routes
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.entry import Play
from turnwright.play.routing import API_PREFIX
from turnwright.server.access import Access, access_for
from turnwright.server.branding import add_branded_pages
from turnwright.server.description import DescribedApp
from turnwright.server.errors import ERROR_RESPONSES, answer_errors
from turnwright.server.guards import Guards
from turnwright.server.internal import InternalRoutes
from turnwright.server.live import LiveContent
from turnwright.server.pages import add_pages
from turnwright.server.pictures import add_pictures
from turnwright.server.play_routes import add_play_routes
from turnwright.server.turns import Turns
from turnwright.store import Saves


class Health(BaseModel):
    status: Literal["ok"]
    version: str


def create_app(
    content: Content,
    data_folder: Path,
    host: str = "127.0.0.1",
    access: Access | None = None,
    pack: Packs = None,
    elsewhere: Elsewhere = right_here,
) -> FastAPI:
    """The whole site. It answers to `host`, to `localhost` and to any numeric address.

    Unless `access` says otherwise, a `host` beyond loopback has an owner, players and guests.
    The content follows the files in `pack`, one or a stack, by default `pack/` in the data folder.
    Long work is handed to `elsewhere`.
    """
    saves = Saves(data_folder)
    access = access or access_for(host, data_folder)
    app = DescribedApp()
    app.state.access, app.state.host, app.state.elsewhere = access, host, elsewhere
    app.state.made = {}
    app.state.live = live = LiveContent(content, pack or data_folder / "pack")
    app.state.play = Play(live.current, saves, elsewhere)
    turns = Turns()
    api = APIRouter(prefix=API_PREFIX, responses=ERROR_RESPONSES, lifespan=turns.lifespan)

    @api.get("/health", tags=["server"])
    async def read_health() -> Health:
        """Gives Turnwright's version."""
        return Health(status="ok", version=app.version)

    app.include_router(api)
    add_play_routes(app.router, public_routes(), turns.askers)
    app.router.routes.append(InternalRoutes())
    add_pictures(app, live)
    add_branded_pages(app, live)
    add_pages(app)
    answer_errors(app)
    app.add_middleware(Guards, host=host, access=access)
    return app

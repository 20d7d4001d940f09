"""Puts the routes, the guards and the pages together."""

from importlib.metadata import version
from typing import Literal

from fastapi import APIRouter, FastAPI
from pydantic import BaseModel

from turnwright.packs.content import Content
from turnwright.server.autochess import autochess_router
from turnwright.server.errors import ERROR_RESPONSES, answer_errors
from turnwright.server.forest import forest_router
from turnwright.server.games import MemoryStore
from turnwright.server.guards import Guards
from turnwright.server.pages import add_pages


class Health(BaseModel):
    status: Literal["ok"]
    version: str


def create_app(content: Content, host: str = "127.0.0.1") -> FastAPI:
    """The whole site. It answers to `host`, to `localhost` and to any numeric address."""
    # FastAPI's own docs pages load scripts from the internet, so only the description is served.
    app = FastAPI(title="Turnwright", version=version("turnwright"), docs_url=None, redoc_url=None)
    api = APIRouter(prefix="/api/v1", responses=ERROR_RESPONSES)

    @api.get("/health")
    async def health() -> Health:
        return Health(status="ok", version=app.version)

    # One router for each game.
    api.include_router(forest_router(content.forest, MemoryStore()))
    api.include_router(autochess_router(content.autochess))

    app.include_router(api)
    add_pages(app)
    answer_errors(app)
    app.add_middleware(Guards, host=host)
    return app

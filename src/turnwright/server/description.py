"""/openapi.json, with what FastAPI cannot tell from the routes."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from turnwright.play.directory import public_routes
from turnwright.play.routing import API_PREFIX
from turnwright.server.access import least_role
from turnwright.server.errors import ERROR_RESPONSES
from turnwright.server.play_routes import describe_play_routes

_ROLES = ("Owner", "Player")


class DescribedApp(FastAPI):
    def __init__(self) -> None:
        super().__init__(
            title="Turnwright",
            summary="Plays DarkForest and the auto chess, and gives their saves and replays.",
            version=version("turnwright"),
            # FastAPI's own docs pages load scripts from the internet.
            docs_url=None,
            redoc_url=None,
            generate_unique_id_function=_operation_id,
        )

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            self.openapi_schema = get_openapi(
                title=self.title,
                summary=self.summary,
                version=self.version,
                routes=[*_public_play().routes, *self.routes],
            )
            _mark_closed_routes(self.openapi_schema["paths"])
        return self.openapi_schema


def _operation_id(route: APIRoute) -> str:
    """Generated clients name their methods by these, so a route's function keeps its name."""
    return route.name


@cache
def _public_play() -> APIRouter:
    router = APIRouter(
        prefix=API_PREFIX, responses=ERROR_RESPONSES, generate_unique_id_function=_operation_id
    )
    describe_play_routes(router, public_routes())
    return router


def _mark_closed_routes(paths: dict[str, Any]) -> None:
    for path, operations in paths.items():
        for method, operation in operations.items():
            if least_role(method.upper(), path) != "guest":
                ways = operation.get("security", [])
                others: dict[str, list[str]] = {
                    name: [] for way in ways for name in way if name not in _ROLES
                }
                operation["security"] = [*({**others, role: []} for role in _ROLES), others]

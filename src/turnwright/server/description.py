"""/openapi.json, with what FastAPI cannot tell from the routes."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from turnwright.server.access import open_to_guests


class DescribedApp(FastAPI):
    def __init__(self) -> None:
        super().__init__(
            title="Turnwright",
            summary="Plays DarkForest and the auto chess, and gives their saves and replays.",
            version=version("turnwright"),
            # FastAPI's own docs pages load scripts from the internet.
            docs_url=None,
            redoc_url=None,
            # Generated clients name their methods by these, so a route's function keeps its name.
            generate_unique_id_function=lambda route: route.name,
        )

    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        _mark_owners_routes(description["paths"])
        return description


def _mark_owners_routes(paths: dict[str, Any]) -> None:
    for path, operations in paths.items():
        for method, operation in operations.items():
            if not open_to_guests(method.upper(), path):
                ways = operation.get("security", [])
                others: dict[str, list[str]] = {
                    name: [] for way in ways for name in way if name != "Owner"
                }
                operation["security"] = [{**others, "Owner": []}, others]

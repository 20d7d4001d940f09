"""Finds routes. A module of them is imported when a request may be for it, and no sooner."""

from collections.abc import Iterator
from importlib import import_module
from typing import Final

from turnwright.play.routing import INTERNAL_PREFIX, Route, whole_path

# Each module of routes, with how their paths begin.
_MODULES: Final = {
    "forest.routes": "/forest/",
    "autochess.run_routes": "/autochess/runs",
    "autochess.routes": "/autochess/",
    "replays": "/",
    "saves": "/saves",
    "save_files": "/internal/save-files",
    "held_seats": "/internal/seats/",
    "replay_previews": "/internal/replays/",
    "autochess.cards": "/internal/autochess/cards",
    "autochess.cover": "/internal/autochess/cover",
    "autochess.challenges": "/internal/autochess/challenges",
    "autochess.lessons": "/internal/autochess/",
}


def routes_near(path: str) -> Iterator[Route]:
    """All that may match, those of the narrowest beginning first."""
    near = [name for name, start in _MODULES.items() if path.startswith(whole_path(start))]
    for name in sorted(near, key=lambda name: -len(_MODULES[name])):
        yield from _routes_in(name)


def all_routes() -> list[Route]:
    return [route for name in _MODULES for route in _routes_in(name)]


def public_routes() -> list[Route]:
    return [route for route in all_routes() if not route.path.startswith(INTERNAL_PREFIX)]


def internal_routes() -> list[Route]:
    return [route for route in all_routes() if route.path.startswith(INTERNAL_PREFIX)]


def _routes_in(name: str) -> Iterator[Route]:
    yield from import_module(f"{__package__}.{name}").route

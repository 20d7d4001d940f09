"""Names routes before routing, for the checks that come ahead of a request's body."""

import re

API_PREFIX = "/api/v1"
# For our own pages alone. Nothing under it is promised, or described in /openapi.json.
INTERNAL_PREFIX = "/internal"


def is_api(path: str) -> bool:
    return path.startswith((API_PREFIX, INTERNAL_PREFIX))


class RouteSet:
    """Public routes are written without their prefix, as `GET /forest/matches/{id}`."""

    def __init__(self, *routes: str) -> None:
        self.routes = [
            route if f" {INTERNAL_PREFIX}/" in route else route.replace(" ", f" {API_PREFIX}")
            for route in routes
        ]
        choices = "|".join(f"({route})" for route in self.routes)
        self._pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", choices))

    def route_of(self, method: str, path: str) -> str | None:
        found = self._pattern.fullmatch(f"{method} {path}")
        return self.routes[found.lastindex - 1] if found and found.lastindex else None

    def holds(self, method: str, path: str) -> bool:
        return self.route_of(method, path) is not None

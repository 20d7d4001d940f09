"""Names routes before routing, for the checks that come ahead of a request's body."""

import re

from turnwright.play.routing import API_PREFIX, INTERNAL_PREFIX, Route, whole_path


def is_api(path: str) -> bool:
    return path.startswith((API_PREFIX, INTERNAL_PREFIX))


class RouteSet:
    """The server's own routes are written out, as `GET /health`."""

    def __init__(self, *routes: Route | str) -> None:
        lines = (route if isinstance(route, str) else route.line for route in routes)
        self.routes = [f"{method} {whole_path(path)}" for method, path in map(str.split, lines)]
        choices = "|".join(f"({route})" for route in self.routes)
        self._pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", choices))

    def route_of(self, method: str, path: str) -> str | None:
        found = self._pattern.fullmatch(f"{method} {path}")
        return self.routes[found.lastindex - 1] if found and found.lastindex else None

    def holds(self, method: str, path: str) -> bool:
        return self.route_of(method, path) is not None

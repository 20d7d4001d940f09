"""Names routes before routing, for the checks that come ahead of a request's body."""

import re

API_PREFIX = "/api/v1"


class RouteSet:
    """Routes written as in the docs, such as `GET /forest/matches/{id}`."""

    def __init__(self, *routes: str) -> None:
        self.routes = [route.replace(" ", f" {API_PREFIX}") for route in routes]
        self._pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", "|".join(self.routes)))

    def holds(self, method: str, path: str) -> bool:
        return self._pattern.fullmatch(f"{method} {path}") is not None

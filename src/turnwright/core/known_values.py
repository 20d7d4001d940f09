"""Tells a schema which strings a field holds today."""

from collections.abc import Callable
from typing import Any


class KnownValues:
    """For `Annotated[str, ...]`. Unlike a `Literal`, it leaves the promised type a string."""

    def __init__(self, *values: str) -> None:
        self._values = values

    def __get_pydantic_json_schema__(
        self, schema: Any, describe: Callable[[Any], dict[str, Any]]
    ) -> dict[str, Any]:
        return {**describe(schema), "x-extensible-enum": list(self._values)}

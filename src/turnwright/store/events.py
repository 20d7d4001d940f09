"""Reads events back from what `Event.as_data` wrote."""

from functools import cache
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter

from turnwright.core.events import Event
from turnwright.core.naming import snake_case


def event_from_data(events: ModuleType, data: dict[str, Any]) -> Event:
    """`events` is the module that defines one game's events."""
    return _reader(events, data["type"]).validate_python(data)


@cache
def _reader(events: ModuleType, name: str) -> TypeAdapter[Event]:
    kinds = {
        snake_case(kind.__name__): kind
        for kind in vars(events).values()
        if isinstance(kind, type) and issubclass(kind, Event)
    }
    return TypeAdapter(kinds[name])

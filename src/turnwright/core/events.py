"""The base of the typed events that tell a game."""

from dataclasses import asdict, dataclass
from typing import Any

from turnwright.core.naming import snake_case


@dataclass(frozen=True)
class Event:
    """Something that happened. Fields hold plain values, never live state."""

    def as_data(self) -> dict[str, Any]:
        """The fields, with the class's name under `type`, ready for JSON."""
        return {"type": snake_case(type(self).__name__), **asdict(self)}

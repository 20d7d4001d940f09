"""The base of the typed events that tell a game."""

from dataclasses import dataclass, is_dataclass
from typing import Any

from turnwright.core.naming import snake_case


@dataclass(frozen=True)
class Event:
    """Something that happened. Fields hold plain values, never live state."""

    def as_data(self) -> dict[str, Any]:
        """The fields, with the class's name under `type`, ready for JSON."""
        return {"type": snake_case(type(self).__name__), **_plain(self)}


def _plain(value: Any) -> Any:
    """As `dataclasses.asdict`, which is several times slower because it deep-copies each leaf."""
    if value is None or isinstance(value, int | str):
        return value
    if type(value) in (list, tuple):
        return type(value)(map(_plain, value))
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    if is_dataclass(value):
        return {name: _plain(getattr(value, name)) for name in value.__dataclass_fields__}
    return value

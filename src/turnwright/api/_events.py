"""Events as both games hand them out."""

from dataclasses import dataclass
from typing import Any

from turnwright.core import events
from turnwright.core.text import Text


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that happened."""

    type: str
    """Such as `moved` or `damaged`. Later releases may add types."""
    data: dict[str, Any]
    """That type's fields."""
    text: Text
    """A sentence for a log, or an empty one if a reader would not care. Its wording may change."""


def told(event: events.Event, line: Text | None) -> Event:
    data = event.as_data()
    return Event(type=data.pop("type"), data=data, text=line or Text("", ""))

"""What a save holds, wherever it is kept."""

from dataclasses import dataclass
from typing import Any, Literal

from turnwright.core.text import Text

Kind = Literal["forest", "run"]
State = dict[str, Any]
# Lists that only grow, by name.
Journal = dict[str, list[Any]]


@dataclass(frozen=True)
class Checkpoint:
    """`state` replaces the last one. `appended` is what the journal has gained since then."""

    state: State
    appended: Journal
    summary: dict[str, Any]
    over: bool


@dataclass(frozen=True)
class Saved:
    revision: int
    content: dict[str, Any]
    state: State
    journal: Journal


@dataclass(frozen=True)
class SaveInfo:
    """`updated` is in seconds since 1970. With a `problem`, the summary is empty."""

    id: str
    kind: Kind
    updated: float
    over: bool
    summary: dict[str, Any]
    problem: Text | None

"""A finished DarkForest match, frame by frame. Showing it takes no rules and no content."""

from bisect import bisect_right
from typing import Any, Final, Literal

from pydantic import BaseModel, Field

from turnwright.core.text import Text

FORMAT: Final = "turnwright.forest"
FORMAT_VERSION: Final = 1

# A place in `values`, or one for each entry of a list, since a list changes an entry at a time.
Reference = int | list[int]
# The frames at which one field changes, in order, each with what the field holds from then on.
Track = list[tuple[int, Reference]]


class Line(BaseModel):
    frame: int
    type: str = Field(description="That of the event which the line tells.")
    text: Text
    witnesses: list[int] = Field(description="The characters who learned of it.")


class ForestRecord(BaseModel):
    format: Literal["turnwright.forest"]
    format_version: Literal[1]
    ruleset: Text
    seed: str = Field(description="In digits, as JavaScript's numbers are too small for it.")
    legend: dict[str, Any] = Field(description="The names, icons and numbers behind each id.")
    rounds: list[int] = Field(description="The round of each frame.")
    lines: list[Line]
    values: list[Any] = Field(description="Each distinct value that a track refers to, once.")
    world: dict[str, Track] = Field(description="How things truly stood, by field.")
    eyes: list[dict[str, Track]] = Field(description="Each character's view, by field.")

    def sight(self, frame: int, eyes: int | None = None) -> dict[str, Any]:
        """One character's view at a frame, or else the world. It costs the same at any frame."""
        tracks = self.world if eyes is None else self.eyes[eyes]
        sight = {}
        for field, track in tracks.items():
            _, held = track[bisect_right(track, frame, key=lambda change: change[0]) - 1]
            sight[field] = (
                [self.values[n] for n in held] if isinstance(held, list) else self.values[held]
            )
        return sight

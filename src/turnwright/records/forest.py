"""A finished DarkForest match, frame by frame. Showing it takes no rules and no content."""

from collections.abc import Callable
from typing import Any, Final, Literal

from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.records.tracks import Track, held_at, lengths, patched, unpatched

FORMAT: Final = "turnwright.forest"


class Line(BaseModel):
    frame: int
    type: str = Field(description="That of the event which the line tells.")
    text: Text
    witnesses: list[int] = Field(description="The characters who learned of it.")


class ForestRecord(BaseModel):
    format: Literal["turnwright.forest"]
    format_version: Literal[1, 2] = Field(description="Only in version 2 do tracks have patches.")
    ruleset: Text
    seed: str = Field(description="In digits, as JavaScript's numbers are too small for it.")
    legend: dict[str, Any] = Field(description="The names, icons and numbers behind each id.")
    rounds: list[int] = Field(
        description="The round as each frame ends. Lines before its `round_began` are of the last."
    )
    lines: list[Line]
    values: list[Any] = Field(description="Each distinct value that a track refers to, once.")
    world: dict[str, Track] = Field(description="How things truly stood, by field.")
    eyes: list[dict[str, Track]] = Field(description="Each character's view, by field.")

    def sight(self, frame: int, eyes: int | None = None) -> dict[str, Any]:
        """One character's view at a frame, or else the world. It costs the same at any frame."""
        tracks = self.world if eyes is None else self.eyes[eyes]
        return {field: self.value_at(track, frame) for field, track in tracks.items()}

    def value_at(self, track: Track, frame: int) -> Any:
        held = held_at(track, frame)
        return [self.values[n] for n in held] if isinstance(held, list) else self.values[held]

    def in_oldest_format(self, most_places: int) -> "ForestRecord":
        """Version 1, which more programs read, unless its tracks would pass `most_places`."""
        tracks = (track for fields in (self.world, *self.eyes) for track in fields.values())
        fits = sum(sum(lengths(track)) for track in tracks) <= most_places
        return self._in_format(1, unpatched) if fits else self.with_patches()

    def with_patches(self) -> "ForestRecord":
        return self._in_format(2, patched)

    def _in_format(self, version: int, rewrite: Callable[[Track], Track]) -> "ForestRecord":
        if version == self.format_version:
            return self
        world, *eyes = (
            {field: rewrite(track) for field, track in fields.items()}
            for fields in (self.world, *self.eyes)
        )
        return self.model_copy(update={"format_version": version, "world": world, "eyes": eyes})

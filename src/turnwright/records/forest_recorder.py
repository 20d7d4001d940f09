"""Builds a match's record, frame by frame."""

from collections import defaultdict
from dataclasses import asdict
from typing import Any

from pydantic_core import from_json, to_json

from turnwright.core.naming import snake_case
from turnwright.forest.rules.match import Match
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.text.describe import describe
from turnwright.records.forest import FORMAT, ForestRecord, Line
from turnwright.records.forest_changes import ViewChanges, WorldChanges
from turnwright.records.tracks import Track, TrackWriter


class _Values:
    """Gives equal values one place."""

    def __init__(self) -> None:
        self._places: dict[bytes, int] = {}

    def place(self, value: object) -> int:
        return self._places.setdefault(to_json(value), len(self._places))

    def in_order(self) -> Any:
        return from_json(b"[%b]" % b",".join(self._places))


class _Tracks:
    """Keeps only what differs from the last look."""

    def __init__(self, values: _Values) -> None:
        self._writers: dict[str, TrackWriter] = defaultdict(TrackWriter)
        self._place = values.place
        self._last: dict[str, Any] = {}

    def add(self, frame: int, look: dict[str, Any]) -> None:
        for field, value in look.items():
            if field == "rooms" and isinstance(value, dict):
                self._patch(frame, field, value)
            elif field not in self._last or value != self._last[field]:
                self._put(frame, field, value)

    def by_field(self) -> dict[str, Track]:
        return {field: writer.track for field, writer in self._writers.items()}

    def _put(self, frame: int, field: str, value: object) -> None:
        writer, last = self._writers[field], self._last.get(field)
        self._last[field] = value
        if not isinstance(value, list):
            writer.put(frame, self._place(value))
            return
        # Entries that are as they were keep their places, which saves encoding them.
        old = last if isinstance(last, list) else []
        places = [
            writer.places[n] if n < len(old) and entry == old[n] else self._place(entry)
            for n, entry in enumerate(value)
        ]
        writer.put(frame, places)

    def _patch(self, frame: int, field: str, entries: dict[int, Any]) -> None:
        last = self._last.setdefault(field, [])
        news = {n: entry for n, entry in entries.items() if last[n : n + 1] != [entry]}
        for n, entry in news.items():
            last[n : n + 1] = [entry]
        self._writers[field].patch(frame, {n: self._place(entry) for n, entry in news.items()})


class ForestRecorder:
    """Call `capture` after each accepted command. The match must be recording its events."""

    def __init__(self, match: Match, seed: int) -> None:
        self._match = match
        self._seed = seed
        self._values = _Values()
        self._world = _Tracks(self._values)
        self._eyes = [_Tracks(self._values) for _ in match.world.characters]
        self._world_changes = WorldChanges()
        self._view_changes = [ViewChanges() for _ in self._eyes]
        self._rounds: list[int] = []
        self._lines: list[Line] = []
        self._witnessed = [0] * len(self._eyes)
        self.capture()

    def skip_to(self, match: Match) -> None:
        """Goes on with a match that is further on, telling all between in one frame."""
        self._match, self._world_changes = match, WorldChanges()
        self._view_changes = [ViewChanges() for _ in self._eyes]
        self.capture()

    def capture(self) -> None:
        """Adds a frame, unless nothing has happened since the last."""
        match, frame = self._match, len(self._rounds)
        news = match.events[len(self._lines) :]
        if not news:
            return
        self._rounds.append(match.notices.round)
        self._world.add(frame, self._world_changes.look(match))
        witnesses = self._look_through_eyes(frame)
        names, ruleset = match.notices.names, match.world.ruleset
        for event in news:
            text = describe(event, names, ruleset)
            seen_by = witnesses.get(id(event), [])
            kind = snake_case(type(event).__name__)
            self._lines.append(Line(frame=frame, type=kind, text=text, witnesses=seen_by))

    def record(self) -> ForestRecord:
        """It holds every secret, so no seat may have it before the match is over."""
        ruleset = self._match.world.ruleset
        return ForestRecord.model_construct(
            format=FORMAT,
            format_version=2,
            ruleset=ruleset.name,
            seed=str(self._seed),
            legend=asdict(legend_of(ruleset)),
            rounds=self._rounds,
            lines=self._lines,
            values=self._values.in_order(),
            world=self._world.by_field(),
            eyes=[tracks.by_field() for tracks in self._eyes],
        )

    def _look_through_eyes(self, frame: int) -> dict[int, list[int]]:
        """Notes the view of each who witnessed something. Gives the witnesses by event's `id`."""
        witnesses: dict[int, list[int]] = {}
        for who, tracks in enumerate(self._eyes):
            news = self._match.world.knowledge[who].events[self._witnessed[who] :]
            if not news:
                continue
            self._witnessed[who] += len(news)
            for event in news:
                witnesses.setdefault(id(event), []).append(who)
            tracks.add(frame, self._view_changes[who].look(self._match.view(who)))
        return witnesses

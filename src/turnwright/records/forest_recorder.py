"""Builds a match's record, frame by frame."""

import json
from dataclasses import asdict
from typing import Any

from turnwright.core.naming import snake_case
from turnwright.forest.rules.match import Match
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.text.describe import describe
from turnwright.records.forest import FORMAT, FORMAT_VERSION, ForestRecord, Line, Reference, Track
from turnwright.records.forest_sight import sight_of
from turnwright.records.forest_world import world_to_data


class _Values:
    """Gives equal values one place."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def refer(self, value: object) -> Reference:
        if isinstance(value, list):
            return [self.place(entry) for entry in value]
        return self.place(value)

    def place(self, value: object) -> int:
        return self._places.setdefault(json.dumps(value), len(self._places))

    def in_order(self) -> list[Any]:
        return [json.loads(text) for text in self._places]


class _Tracks:
    """Keeps only what differs from the last sight."""

    def __init__(self, values: _Values) -> None:
        self.by_field: dict[str, Track] = {}
        self._values = values
        self._last: dict[str, Any] = {}

    def add(self, frame: int, sight: dict[str, Any]) -> None:
        for field, value in sight.items():
            if field not in self._last or value != self._last[field]:
                held = self._refer(field, value)
                self.by_field.setdefault(field, []).append((frame, held))
        self._last = sight

    def _refer(self, field: str, value: object) -> Reference:
        """Entries of a list that are as they were keep their places, which saves encoding them."""
        last = self._last.get(field)
        if not (isinstance(value, list) and isinstance(last, list)):
            return self._values.refer(value)
        places = self.by_field[field][-1][1]
        assert isinstance(places, list)
        return [
            places[n] if n < len(last) and entry == last[n] else self._values.place(entry)
            for n, entry in enumerate(value)
        ]


class ForestRecorder:
    """Call `capture` after each accepted command. The match must be recording its events."""

    def __init__(self, match: Match, seed: int) -> None:
        self._match = match
        self._seed = seed
        self._values = _Values()
        self._world = _Tracks(self._values)
        self._eyes = [_Tracks(self._values) for _ in match.world.characters]
        self._rounds: list[int] = []
        self._lines: list[Line] = []
        self._witnessed = [0] * len(self._eyes)
        self.capture()

    def skip_to(self, match: Match) -> None:
        """Goes on with a match that is further on, telling all between in one frame."""
        self._match = match
        self.capture()

    def capture(self) -> None:
        """Adds a frame, unless nothing has happened since the last."""
        match, frame = self._match, len(self._rounds)
        news = match.events[len(self._lines) :]
        if not news:
            return
        self._rounds.append(match.notices.round)
        self._world.add(frame, world_to_data(match))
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
        return ForestRecord(
            format=FORMAT,
            format_version=FORMAT_VERSION,
            ruleset=ruleset.name,
            seed=str(self._seed),
            legend=asdict(legend_of(ruleset)),
            rounds=self._rounds,
            lines=self._lines,
            values=self._values.in_order(),
            world=self._world.by_field,
            eyes=[tracks.by_field for tracks in self._eyes],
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
            sight = sight_of(self._match.view(who))
            del sight["legal"]
            tracks.add(frame, sight)
        return witnesses

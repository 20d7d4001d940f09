"""What a record says happened, as plain data without its words, which a release may change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic_core import to_jsonable_python as plain

from turnwright.records.forest import ForestRecord

# Whether and how an event is told.
_OF_THE_TELLING = ("line", "idle")
_LISTS_OF_ENTRIES = ("actives", "passives", "results")


def match_frames(*records: ForestRecord) -> Iterator[tuple[dict[str, Any], ...]]:
    """Each frame of all the records, with only the fields that change then in any of them.

    Places in `values` are followed, since other words would number them otherwise.
    """
    changing: dict[int, dict[tuple[int, str], None]] = defaultdict(dict)
    for record in records:
        for who, tracks in enumerate([record.world, *record.eyes]):
            for field, track in tracks.items():
                for frame, _ in track:
                    changing[frame][who, field] = None
    return zip(*(_frames(record, changing) for record in records), strict=False)


def _frames(
    record: ForestRecord, changing: Mapping[int, Iterable[tuple[int, str]]]
) -> Iterator[dict[str, Any]]:
    wordless = record.model_copy(update={"values": _wordless(record.values)})
    lines: list[list[Any]] = [[] for _ in record.rounds]
    for line in record.lines:
        lines[line.frame].append({"type": line.type, "witnesses": line.witnesses})
    tracks = [record.world, *record.eyes]
    for frame, told in enumerate(lines):
        sights: list[dict[str, Any]] = [{} for _ in tracks]
        for who, field in changing.get(frame, ()):
            if who < len(tracks) and field in tracks[who]:
                sights[who][field] = wordless.value_at(tracks[who][field], frame)
        yield {"world": sights[0], "lines": told, "eyes": sights[1:]}


def match_totals(record: ForestRecord) -> dict[str, Any]:
    legend = _wordless(plain(record.legend))
    return {"seed": record.seed, "rounds": record.rounds, "legend": legend}


def battle_beats(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Of a `BattleRecord` as plain data."""
    entries, states = _wordless(record["entries"]), _wordless(record["states"])
    for state in states:
        for key in state.keys() & _LISTS_OF_ENTRIES:
            state[key] = [entries[place] for place in state[key]]
    for beat in record["beats"]:
        events = [without(event, *_OF_THE_TELLING) for event in beat["events"]]
        pieces = [states[place] for place in beat["pieces"]]
        yield {"events": events, "pieces": pieces, **without(beat, "events", "pieces")}


def battle_totals(record: dict[str, Any]) -> dict[str, Any]:
    totals = {key: record[key] for key in ("board", "winner", "scores")}
    return {**totals, "beats": len(record["beats"])}


def without(data: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in keys}


def _wordless(value: Any) -> Any:
    if isinstance(value, list):
        return [_wordless(part) for part in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "zh"} and isinstance(value["en"], str):
        return "…"
    return {key: _wordless(part) for key, part in value.items()}

"""Checks that each place a replay refers to exists, so that showing it cannot fail midway."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, FailFast, TypeAdapter, ValidationError

from turnwright.autochess.battle.budget import MAX_BEATS
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.records.forest import ForestRecord
from turnwright.records.replay.format import (
    DamagedReplay,
    ForestReplay,
    RecordedFight,
    Replay,
    RunReplay,
)
from turnwright.records.tracks import Track, patches_fit

MAX_SIDE = 256

_MISFIT = Text("it does not fit the rest of the file", "与文件的其余部分对不上")


class _Character(BaseModel):
    name: Text


_CAST = TypeAdapter[list[_Character]](Annotated[list[_Character], FailFast()])


def check_references(replay: Replay) -> None:
    if isinstance(replay, ForestReplay):
        _check_match(replay.record)
    elif isinstance(replay, RunReplay):
        _check_seed(replay.seed, "seed")
        for index, day in enumerate(replay.days):
            _check_fight(day, f"days.{index}")
    else:
        _check_fight(replay.battle, "battle")


def character_names(record: ForestRecord) -> list[Text]:
    characters = record.sight(0).get("characters")
    try:
        return [character.name for character in _CAST.validate_python(characters)]
    except ValidationError:
        raise DamagedReplay(place="record.world.characters", cause=_MISFIT) from None


def _require(holds: object, place: str) -> None:
    if not holds:
        raise DamagedReplay(place=place[:120], cause=_MISFIT)


def _within(places: Iterable[object], count: int) -> bool:
    return all(isinstance(place, int) and 0 <= place < count for place in places)


def _check_seed(seed: str, place: str) -> None:
    is_number = seed.isascii() and seed.isdigit() and len(seed) <= len(str(MAX_SEED))
    _require(is_number and int(seed) <= MAX_SEED, place)


def _check_match(record: ForestRecord) -> None:
    _check_seed(record.seed, "record.seed")
    _require(record.rounds, "record.rounds")
    _check_tracks(record, record.world, "record.world")
    for seat, tracks in enumerate(record.eyes):
        _check_tracks(record, tracks, f"record.eyes.{seat}")
    _require(len(character_names(record)) == len(record.eyes), "record.eyes")
    frames = [line.frame for line in record.lines]
    _require(_within(frames, len(record.rounds)) and frames == sorted(frames), "record.lines")


def _check_tracks(record: ForestRecord, tracks: dict[str, Track], place: str) -> None:
    for field, track in tracks.items():
        frames = [frame for frame, _ in track]
        in_order = all(a < b for a, b in pairwise([*frames, len(record.rounds)]))
        fits = frames[:1] == [0] and in_order and patches_fit(track)
        _require(fits and _refers_within(track, len(record.values)), f"{place}.{field}")
    for side in ("width", "height"):
        sizes = [record.values[n] if isinstance(n, int) else n for _, n in tracks.get(side, [])]
        _require(sizes and _within(sizes, MAX_SIDE + 1), f"{place}.{side}")


def _refers_within(track: Track, count: int) -> bool:
    places: set[int] = set()
    for _, held in track:
        if isinstance(held, int):
            places.add(held)
        else:
            places.update(held.values() if isinstance(held, dict) else held)
    return _within(places, count)


def _check_fight(fight: RecordedFight, place: str) -> None:
    _check_seed(fight.seed, f"{place}.seed")
    record, place = fight.record, f"{place}.record"
    _require(record.winner in ("left", "right", "draw"), f"{place}.winner")
    _require(_within([record.board.width, record.board.height], 33), f"{place}.board")
    _require(1 <= len(record.beats) <= MAX_BEATS + 1, f"{place}.beats")
    _require(_within((s.piece for s in record.scores), len(record.names)), f"{place}.scores")
    for index, state in enumerate(record.states):
        rows = state.actives + state.passives + state.results
        fits = _within(rows, len(record.entries)) and _within([state.id], len(record.names))
        _require(fits and _within([state.stars], 100), f"{place}.states.{index}")
    for index, beat in enumerate(record.beats):
        lines = (event["line"] for event in beat.events if "line" in event)
        _require(
            _within(beat.pieces, len(record.states))
            and _within(beat.queue, len(beat.pieces))
            and _within(lines, len(record.lines))
            and all(isinstance(event.get("type"), str) for event in beat.events),
            f"{place}.beats.{index}",
        )

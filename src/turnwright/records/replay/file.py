"""Reads a replay however it was saved, within limits."""

import gzip
import io
import json
import os
import zlib
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.content import collector_paused
from turnwright.packs.text_files import unreadable
from turnwright.records.replay import limits
from turnwright.records.replay.checks import check_references
from turnwright.records.replay.first_fault import stopping_at_a_fault
from turnwright.records.replay.format import (
    FORMAT,
    FORMAT_VERSION,
    BattleReplay,
    DamagedReplay,
    Replay,
    RunReplay,
)
from turnwright.records.replay.limits import MAX_DEPTH, ReplayTooLarge

_GZIP_MARK = b"\x1f\x8b"
_MAX_PLACE_LENGTH = 120
_WORTH_A_LOOK = frozenset({dict, list, float})
_ADAPTER: TypeAdapter[Replay] = TypeAdapter(Replay)
_FIRST_PASS = stopping_at_a_fault(_ADAPTER)
_TOO_DEEP = Text(f"it is nested over {MAX_DEPTH} deep", f"嵌套超过 {MAX_DEPTH} 层")
_NOT_JSON = Text("it is cut short, or is not JSON ({why})", "内容不完整，或不是 JSON（{why}）")
_NOT_GZIP = Text("it cannot be unpacked", "无法解压")
_NOT_TEXT = Text("it is not UTF-8, UTF-16 or GBK text", "不是 UTF-8、UTF-16 或 GBK 编码的文本")


class NotAReplay(TurnwrightError):
    template = Text(
        "This is not a Turnwright replay. Export one from the end of a game.",
        "这不是 Turnwright 的回放文件。回放可以在一局结束时导出。",
    )


class NewerReplay(TurnwrightError):
    template = Text(
        "This replay has format {theirs}, and this Turnwright reads format {ours}. Update it.",
        "这份回放的格式是 {theirs}，当前版本只能读格式 {ours}，请先升级。",
    )


def replay_bytes(replay: Replay) -> bytes:
    return replay.model_dump_json().encode()


def load_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > limits.MAX_REPLAY_BYTES:
                raise ReplayTooLarge
            raw = stream.read(limits.MAX_REPLAY_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise unreadable(path, error) from None
    return read_replay(raw)


@collector_paused()
def read_replay(raw: bytes) -> Replay:
    text = _decoded(_unpacked(raw))
    if FORMAT not in text:
        raise NotAReplay
    data = parse_json(text, "JSON")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise NotAReplay
    version = data.setdefault("format_version", None)
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise NewerReplay(theirs=str(version)[:20], ours=FORMAT_VERSION)
    try:
        _FIRST_PASS.validate_python(data)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, fault["loc"][1:])) or "kind"
        why = fault["msg"][:_MAX_PLACE_LENGTH]
        cause = Text(why, f"取值不合要求（{why}）")
        raise DamagedReplay(place=place[:_MAX_PLACE_LENGTH], cause=cause) from None
    replay = _ADAPTER.validate_python(data)
    check_references(replay)
    if isinstance(replay, BattleReplay):
        replay.battle.note_written(data["battle"])
    elif isinstance(replay, RunReplay):
        for fight, written in zip(replay.days, data["days"], strict=True):
            fight.note_written(written)
    return replay


def parse_json(text: str, place: str) -> Any:
    raw = text.encode()
    if not limits.fits(len(raw), limits.count_values(raw)):
        raise ReplayTooLarge
    try:
        data = from_json(raw, allow_inf_nan=False)
    except ValueError as error:
        cause = _TOO_DEEP if "recursion" in str(error) else _NOT_JSON.fill(why=error)
        raise DamagedReplay(place=place, cause=cause) from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = _tidy_and_descend(level)
    if level:
        raise DamagedReplay(place=place, cause=_TOO_DEEP)
    return data


def _tidy_and_descend(holders: list[Any]) -> list[Any]:
    """Gives the lists and mappings within. A tool that has only floats saves 3 as 3.0."""
    parts = [
        part
        for holder in holders
        for part in (holder.values() if type(holder) is dict else holder)
        if type(part) in _WORTH_A_LOOK
    ]
    if float not in map(type, parts):
        return parts
    for holder in holders:
        for key, part in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if isinstance(part, float) and part.is_integer():
                holder[key] = int(part)
    return [part for part in parts if not isinstance(part, float)]


def _unpacked(raw: bytes) -> bytes:
    if raw.startswith(_GZIP_MARK) and len(raw) <= limits.MAX_REPLAY_BYTES:
        likely = max(limits.ANY_FILE_MAY_UNPACK_TO, limits.MAX_PACKING * len(raw))
        try:
            stream = gzip.GzipFile(fileobj=io.BytesIO(raw))
            raw = stream.read(min(likely, limits.MAX_REPLAY_BYTES) + 1)
        except (OSError, EOFError, zlib.error):
            raise DamagedReplay(place="gzip", cause=_NOT_GZIP) from None
        if len(raw) > likely:
            raise limits.PackedTooTightly
    if len(raw) > limits.MAX_REPLAY_BYTES:
        raise ReplayTooLarge
    return raw


def _decoded(raw: bytes) -> str:
    for encoding in (json.detect_encoding(raw), "gb18030"):
        try:
            return raw.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    if FORMAT.encode() not in raw:
        raise NotAReplay
    raise DamagedReplay(place="JSON", cause=_NOT_TEXT)

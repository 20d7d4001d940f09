"""Reads a replay however it was saved, within limits."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.text_files import unreadable
from turnwright.records.replay.checks import check_references
from turnwright.records.replay.format import FORMAT, FORMAT_VERSION, DamagedReplay, Replay

MAX_REPLAY_BYTES = 32 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 4_000_000

_GZIP_MARK = b"\x1f\x8b"
_MAX_PLACE_LENGTH = 120
_ADAPTER: TypeAdapter[Replay] = TypeAdapter(Replay)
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


class ReplayTooLarge(TurnwrightError):
    template = Text(
        f"A replay has at most {MAX_REPLAY_BYTES >> 20} MiB, unpacked, and {MAX_VALUES:,} values.",
        f"回放解压后不能超过 {MAX_REPLAY_BYTES >> 20} MiB，所含的值不能超过 {MAX_VALUES:,} 个。",
    )


def replay_bytes(replay: Replay) -> bytes:
    return replay.model_dump_json().encode()


def load_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as stream:
            raw = stream.read(MAX_REPLAY_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    return read_replay(raw)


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
        replay = _ADAPTER.validate_python(data)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, fault["loc"][1:])) or "kind"
        why = fault["msg"][:_MAX_PLACE_LENGTH]
        cause = Text(why, f"取值不合要求（{why}）")
        raise DamagedReplay(place=place[:_MAX_PLACE_LENGTH], cause=cause) from None
    check_references(replay)
    return replay


def parse_json(text: str, place: str) -> Any:
    # Counted in the text, as parsing is what would use up the memory.
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise ReplayTooLarge
    try:
        data = from_json(text.encode(), allow_inf_nan=False)
    except ValueError as error:
        cause = _TOO_DEEP if "recursion" in str(error) else _NOT_JSON.fill(why=error)
        raise DamagedReplay(place=place, cause=cause) from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [part for each in level for part in _tidy_and_descend(each)]
    if level:
        raise DamagedReplay(place=place, cause=_TOO_DEEP)
    return data


def _tidy_and_descend(holder: Any) -> Iterator[Any]:
    """Gives the lists and mappings within. A tool that has only floats saves 3 as 3.0."""
    for key, part in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(part, (dict, list)):
            yield part
        elif isinstance(part, float) and part.is_integer():
            holder[key] = int(part)


def _unpacked(raw: bytes) -> bytes:
    if raw.startswith(_GZIP_MARK) and len(raw) <= MAX_REPLAY_BYTES:
        try:
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_REPLAY_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise DamagedReplay(place="gzip", cause=_NOT_GZIP) from None
    if len(raw) > MAX_REPLAY_BYTES:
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

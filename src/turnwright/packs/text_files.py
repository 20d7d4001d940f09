"""Reads a text file however an editor saved it."""

import codecs
from os import PathLike
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.faults import ContentError, Fault, Place, did_you_mean

MAX_FILE_BYTES = 2_000_000

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-8": codecs.BOM_UTF8,
}


def read_text(path: Path) -> str:
    """The file's text, with plain newlines and no byte order mark."""
    text, _ = read_as_saved(path)
    # Files joined end to end have a mark at each seam.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read_as_saved(path: Path) -> tuple[str, str]:
    """The file's exact text, and the encoding that turns it back into the same bytes."""
    raw = _read_bytes(path)
    line = 0
    for encoding in _likely_encodings(raw):
        try:
            return raw.decode(encoding), encoding
        except UnicodeDecodeError as error:
            line = line or raw.count(b"\n", 0, error.start) + 1
    raise file_error(
        path,
        Text("this is not UTF-8, UTF-16 or GBK text", "这不是 UTF-8、UTF-16 或 GBK 编码的文本"),
        Text("Save the file as UTF-8", "请以 UTF-8 编码保存"),
        line,
    )


def file_error(path: Path, cause: Text, fix: Text | None = None, line: int = 0) -> ContentError:
    return ContentError([Fault(Place(str(path), line), (), cause, fix)])


def unreadable(path: Path, error: OSError) -> ContentError:
    return file_error(
        path, Text(f"cannot be read: {error.strerror}", f"无法读取：{error.strerror}")
    )


def user_path(given: str | PathLike[str]) -> Path:
    """Expands `~`. A name such as `~notes`, which is nobody's home, stays as it is."""
    try:
        return Path(given).expanduser()
    except RuntimeError:
        return Path(given)


def unwritable(path: Path, error: OSError) -> ContentError:
    return file_error(
        path, Text(f"cannot be written: {error.strerror}", f"无法写入：{error.strerror}")
    )


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise file_error(
                path,
                Text("this is a folder", "这是一个文件夹"),
                Text("Name the files in it", "请指定其中的文件"),
            )
        if not path.exists():
            neighbours = [other.name for other in path.parent.glob("*")]
            cause = Text("no such file", "找不到这个文件")
            raise file_error(path, cause, did_you_mean(path.name, neighbours))
        with path.open("rb") as stream:
            raw = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(raw) > MAX_FILE_BYTES:
        raise file_error(
            path,
            Text(f"the file is over {MAX_FILE_BYTES:,} bytes", f"文件超过 {MAX_FILE_BYTES:,} 字节"),
            Text("Split it into several", "请拆成几个文件"),
        )
    return raw


def _likely_encodings(raw: bytes) -> list[str]:
    for encoding, mark in _MARKED_ENCODINGS.items():
        if raw.startswith(mark):
            return [encoding]
    if 0 in raw[:2]:
        return ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    return ["utf-8", "gb18030"]  # GB 18030 includes GBK.

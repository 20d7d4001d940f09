"""Reads a text file however an editor saved it."""

import codecs
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from turnwright.core.text import Text
from turnwright.packs.encodings import GBK, NAMES, UTF8, decoded, encoding_of
from turnwright.packs.faults import ContentError, Fault, Place, did_you_mean, shorten
from turnwright.packs.pack_paths import Packs, paths_of

if TYPE_CHECKING:
    from turnwright.packs.zips import Archive

MAX_FILE_BYTES = 2_000_000

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-8": codecs.BOM_UTF8,
}
_SAVE_WITH_MARK = Text(
    "Open the file so that this line looks right, then save it as “UTF-8 with BOM” "
    "(Notepad: Save As; VS Code: Change File Encoding; Excel: CSV UTF-8)",
    "请在这一行显示正确时，把文件保存为“带有 BOM 的 UTF-8”"
    "（记事本：另存为；VS Code：更改文件编码；Excel：CSV UTF-8）",
)


class UnclearEncoding(ContentError):
    """Only the file's ASCII is beyond doubt."""


def read_text(path: Path) -> str:
    """The file's text, with plain newlines and no byte order mark."""
    text, _ = read_as_saved(path)
    # Files joined end to end have a mark at each seam.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read_as_saved(path: Path) -> tuple[str, str]:
    """The file's exact text, and the encoding that turns it back into the same bytes."""
    raw = read_bytes(path)
    encoding = _stated_encoding(raw) or encoding_of(raw)
    if encoding is None:
        raise UnclearEncoding([_unclear(path, raw)])
    try:
        return raw.decode(encoding), encoding
    except UnicodeDecodeError as error:
        cause = Text(
            "the file begins as {name}, but this line is not",
            "文件开头是 {name} 编码，这一行却不是",
        ).fill(name=encoding.upper())
        fix = Text(
            "Type the line again, and save as UTF-8", "请重新输入这一行，并以 UTF-8 编码保存"
        )
        line = raw[: error.start].decode(encoding).count("\n") + 1
        raise file_error(path, cause, fix, line) from None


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


def user_paths(packs: Packs) -> tuple[Path, ...]:
    return tuple(map(user_path, paths_of(packs)))


def is_zip(path: Path) -> bool:
    with suppress(OSError):  # such as a name that is too long
        return path.suffix.lower() == ".zip" and not path.is_dir()
    return False


def archive_at(path: Path) -> "Archive":
    from turnwright.packs.zips import open_archive  # Most commands meet no zip.

    try:
        return open_archive(path)
    except FileNotFoundError:
        raise _no_such_file(path, path.parent.glob("*")) from None
    except OSError as error:
        raise unreadable(path, error) from None


def first_bytes(path: Path, most: int) -> bytes:
    """The path may lead into a zip, as `pack.zip/pack.yaml` does."""
    if home := next(filter(is_zip, path.parents), None):
        archive = archive_at(home)
        if (raw := archive.read(path, most)) is None:
            raise _no_such_file(path, archive.files())
        return raw
    try:
        if path.is_dir():
            raise file_error(
                path,
                Text("this is a folder", "这是一个文件夹"),
                Text("Name the files in it", "请指定其中的文件"),
            )
        if not path.exists():
            raise _no_such_file(path, path.parent.glob("*"))
        with path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise unreadable(path, error) from None


def _no_such_file(path: Path, neighbours: Iterable[Path]) -> ContentError:
    fix = did_you_mean(path.name, [other.name for other in neighbours])
    return file_error(path, Text("no such file", "找不到这个文件"), fix)


def read_bytes(path: Path) -> bytes:
    raw = first_bytes(path, MAX_FILE_BYTES + 1)
    if len(raw) > MAX_FILE_BYTES:
        raise file_error(
            path,
            Text(f"the file is over {MAX_FILE_BYTES:,} bytes", f"文件超过 {MAX_FILE_BYTES:,} 字节"),
            Text("Split it into several", "请拆成几个文件"),
        )
    return raw


def _stated_encoding(raw: bytes) -> str | None:
    for encoding, mark in _MARKED_ENCODINGS.items():
        if raw.startswith(mark):
            return encoding
    if 0 in raw[:2]:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return None


def _unclear(path: Path, raw: bytes) -> Fault:
    """Shows a line in each encoding that it could be in."""
    lines = [(n, line) for n, line in enumerate(raw.splitlines(), 1) if not line.isascii()]
    # Where both UTF-8 and GBK have broken down, or else where the doubt begins.
    number, line = max(
        next((pair for pair in lines if decoded(pair[1], encoding) is None), lines[0])
        for encoding in (UTF8, GBK)
    )
    readings = [
        Text("{words} in {name}", "按 {name} 是 {words}").fill(words=_excerpt(text), name=name)
        for encoding, name in NAMES.items()
        if (text := decoded(line, encoding)) and "".join(text.split()).isprintable()
    ]
    cause = Text("this is not UTF-8, UTF-16 or GBK text", "这不是 UTF-8、UTF-16 或 GBK 编码的文本")
    if readings:
        cause = Text(
            "the file's encoding is unclear: this line reads "
            + ", or ".join(r.en for r in readings),
            "无法确定文件的编码：这一行" + "，".join(r.zh for r in readings),
        )
    return Fault(Place(str(path), number), (), cause, _SAVE_WITH_MARK)


def _excerpt(line: str) -> str:
    first = next(index for index, letter in enumerate(line) if not letter.isascii())
    return f"`{shorten(line[max(0, first - 20) :].strip())}`"

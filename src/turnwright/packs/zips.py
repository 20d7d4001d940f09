"""Reads a pack from a .zip, in place. Its files go by paths such as `a.zip/pack.yaml`."""

import re
import stat
import zlib
from functools import lru_cache
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import Final
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from turnwright.core.text import Text
from turnwright.packs.encodings import GBK, UTF8, decoded, encoding_of
from turnwright.packs.faults import ContentError, Fault, Place, plain_form, shorten
from turnwright.packs.games import GAMES

MAX_ZIP_BYTES: Final = 100_000_000  # both packed and unpacked
MAX_ZIP_ENTRIES: Final = 10_000

Parts = tuple[str, ...]

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNIX_SYSTEMS = (3, 19)
_ENTRY_MARK = b"PK\x01\x02"
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_YAML = re.compile(r".*\.ya?ml", re.IGNORECASE | re.DOTALL)
_MANIFEST = ("pack.yaml", "pack.yml")

_ZIP_AGAIN = Text("Zip the pack's folder again", "请重新压缩内容包的文件夹")
_DAMAGED = Text("this is not a zip, or it is damaged", "这不是 zip 文件，或者它已损坏")
_TOO_BIG = Text("the zip holds over {n:,} bytes", "压缩包的内容超过 {n:,} 字节")
_TOO_MANY = Text(
    "the zip holds over {n:,} files and folders", "压缩包里的文件和文件夹超过 {n:,} 个"
)
_NO_PACK = Text("the zip holds no YAML file", "压缩包里没有 YAML 文件")
_LEADS_OUT = Text("the path `{name}` leads out of the zip", "路径 `{name}` 指向压缩包之外")
_A_LINK = Text("`{name}` is a link, and not a file", "`{name}` 是链接，不是文件")
_LOCKED = Text("`{name}` needs a password", "`{name}` 需要密码")
_METHOD = Text("`{name}` is not compressed by Deflate", "`{name}` 的压缩方法不是 Deflate")
_TWICE = Text("`{name}` is in the zip twice", "`{name}` 在压缩包里出现了两次")


class Archive:
    """It is held in memory, so that Windows lets its file be replaced."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as stream:
            raw = stream.read(MAX_ZIP_BYTES + 1)
        if len(raw) > MAX_ZIP_BYTES:
            raise self._refusal(_TOO_BIG.fill(n=MAX_ZIP_BYTES))
        if raw.count(_ENTRY_MARK) > MAX_ZIP_ENTRIES:  # Merely listing a million takes seconds.
            raise self._refusal(_TOO_MANY.fill(n=MAX_ZIP_ENTRIES))
        try:
            self._zip = ZipFile(BytesIO(raw))
        except _DAMAGE:
            raise self._refusal(_DAMAGED) from None
        files = self._files()
        if sum(info.file_size for _, info in files) > MAX_ZIP_BYTES:
            raise self._refusal(_TOO_BIG.fill(n=MAX_ZIP_BYTES))
        yaml = [parts for parts, _ in files if _YAML.fullmatch(parts[-1])]
        if not yaml:
            raise self._refusal(_NO_PACK)
        top = _top_folder(yaml)
        self._members: dict[Parts, tuple[Parts, ZipInfo]] = {}
        for parts, info in files:
            if (inside := parts[len(top) :]) and _key(parts[: len(top)]) == top:
                if _key(inside) in self._members:
                    raise self._refusal(_TWICE.fill(name=shorten("/".join(parts))))
                self._members[_key(inside)] = inside, info

    def files(self) -> list[Path]:
        """In the order of a walk through the folder, on which a seed's game depends."""
        found = sorted((parts[:-1], parts[-1]) for parts, _ in self._members.values())
        return [self._path.joinpath(*folders, name) for folders, name in found]

    def read(self, file: Path, most: int) -> bytes | None:
        """Unpacks at most `most` bytes. None if there is no such file."""
        member = self._members.get(_key(file.relative_to(self._path).parts))
        if member is None:
            return None
        try:
            with self._zip.open(member[1]) as stream:
                return stream.read(most)
        except _DAMAGE:
            raise ContentError([Fault(Place(str(file)), (), _DAMAGED, _ZIP_AGAIN)]) from None

    def _files(self) -> list[tuple[Parts, ZipInfo]]:
        files = []
        for info, name in zip(self._zip.infolist(), _names(self._zip.infolist()), strict=True):
            parts = tuple(part for part in name.split("/") if part not in ("", "."))
            if name.startswith("/") or ".." in parts or re.search("(^|/)[A-Za-z]:", name):
                raise self._refusal(_LEADS_OUT.fill(name=shorten(name)))
            is_litter = any(part.startswith(".") or part == "__MACOSX" for part in parts)
            if parts and not name.endswith("/") and not is_litter:
                if flaw := _flaw(info):
                    raise self._refusal(flaw.fill(name=shorten(name)))
                files.append((parts, info))
        return files

    def _refusal(self, cause: Text) -> ContentError:
        return ContentError([Fault(Place(str(self._path)), (), cause, _ZIP_AGAIN)])


def open_archive(path: Path) -> Archive:
    """Raises `ContentError` or `OSError`."""
    found = path.stat()
    return _opened(path, (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino))


@lru_cache(maxsize=8)
def _opened(path: Path, _stamp: object) -> Archive:
    return Archive(path)


def _flaw(info: ZipInfo) -> Text | None:
    if stat.S_ISLNK(info.external_attr >> 16):
        return _A_LINK
    if info.flag_bits & _ENCRYPTED:
        return _LOCKED
    # Python unpacks the other methods with no bound on memory.
    return None if info.compress_type in (ZIP_STORED, ZIP_DEFLATED) else _METHOD


def _names(entries: list[ZipInfo]) -> list[str]:
    """A Mac writes UTF-8 without saying so, and Chinese Windows writes GBK."""
    unmarked = {e: e.orig_filename.encode("cp437") for e in entries if not e.flag_bits & _UTF8_NAME}
    together = b"\n".join(unmarked.values())
    # A short name may be valid in both: 猫 in GBK is è in UTF-8.
    usual = UTF8 if any(e.create_system in _UNIX_SYSTEMS for e in unmarked) else GBK
    likely = (encoding_of(together) or usual, UTF8, GBK, "cp437")
    encoding = next(each for each in likely if decoded(together, each) is not None)
    names = (unmarked[e].decode(encoding) if e in unmarked else e.orig_filename for e in entries)
    return [normalize("NFC", name).replace("\\", "/") for name in names]


def _top_folder(yaml: list[Parts]) -> Parts:
    """The folders around the pack. They may have any name, even a game's."""
    paths = [_key(parts) for parts in yaml]
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    shared = len([*takewhile(lambda names: len(set(names)) == 1, levels)])
    for depth in range(shared + 1):
        if any(parts[depth] in _MANIFEST for parts in paths):
            return paths[0][:depth]
    depths = [n for n in range(shared + 1) if any(parts[n] in GAMES for parts in paths)]
    return paths[0][: max(depths, default=0)]


def _key(parts: Parts) -> Parts:
    return tuple(map(plain_form, parts))

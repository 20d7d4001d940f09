"""Finds a picture's file as every system would, and never outside its pack."""

import os
import re
from pathlib import Path
from unicodedata import normalize

from turnwright.core.text import Text
from turnwright.packs.faults import ContentError, did_you_mean
from turnwright.packs.folders import files_in
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.gallery import SUFFIXES
from turnwright.packs.pictures.limits import MAX_BYTES
from turnwright.packs.text_files import first_bytes, is_zip

_OUTSIDE = Text("a picture must be inside the pack", "图片必须放在内容包里")
_LINKED = Text("a link leads this path out of the pack", "这个路径经链接指向了内容包之外")
_COPY_IT = Text(
    "Copy the file into the pack, and write its path from the pack's folder, as `art/mouse.png`",
    "请把文件复制到内容包里，并从内容包的文件夹写起，例如 `art/mouse.png`",
)
_WRONG_ENDING = Text(
    "a picture's name must end in .png, .jpg, .jpeg, .webp or .svg",
    "图片的文件名必须以 .png、.jpg、.jpeg、.webp 或 .svg 结尾",
)
_IN_FULL = Text("Write the whole name of a file of such a kind", "请写出这类文件的完整文件名")
_TWINS = Text(
    "`{one}` and `{other}` are the same name on Windows and macOS",
    "`{one}` 和 `{other}` 在 Windows 和 macOS 上是同一个名字",
)
_RENAME = Text("Rename one of them", "请给其中一个改名")


class NoSuchPicture(Invalid):
    def __init__(self, guess: Text | None = None) -> None:
        cause = Text("the pack has no such picture", "内容包里没有这张图片")
        super().__init__(cause, guess or _COPY_IT)


def folded(name: str) -> str:
    """Equal for names that Windows or macOS takes for the same."""
    return normalize("NFC", normalize("NFD", name).casefold())


def parts_of(written: str) -> list[str]:
    """Raises `Invalid` unless it is a picture's path within a pack."""
    path = written.strip().replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    # A colon is in every drive and every web address.
    if re.search(r"^/|^~/|:", path) or ".." in parts:
        raise Invalid(_OUTSIDE, _COPY_IT)
    if not path.lower().endswith(SUFFIXES):
        raise Invalid(_WRONG_ENDING, _IN_FULL)
    return parts


class PackPictures:
    """A folder's or a zip's files, listed once."""

    def __init__(self, pack: Path) -> None:
        self._pack = pack
        self.files: dict[str, list[str]] = {}
        for file in files_in(pack) if os.path.lexists(pack) else ():
            path = file.relative_to(pack).as_posix()
            self.files.setdefault(folded(path), []).append(path)

    def read(self, written: str) -> bytes:
        """At most one byte over the limit. Raises `Invalid`."""
        wanted = "/".join(parts_of(written))
        alike = self.files.get(folded(wanted))
        if alike is None:
            pictures = (paths[0] for key, paths in self.files.items() if key.endswith(SUFFIXES))
            raise NoSuchPicture(did_you_mean(wanted, pictures))
        if len(alike) > 1:
            raise Invalid(_TWINS.fill(one=alike[0], other=alike[1]), _RENAME)
        file = self._pack / alike[0]
        if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self._pack)):
            raise Invalid(_LINKED, _COPY_IT)
        if not (is_zip(self._pack) or file.is_file()):  # Reading a pipe would never end.
            raise NoSuchPicture
        try:
            return first_bytes(file, MAX_BYTES + 1)
        except ContentError as error:
            raise Invalid(error.faults[0].cause, error.faults[0].fix) from None

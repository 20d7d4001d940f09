"""Finds a picture's file as every system would, and never outside its pack."""

import re
from pathlib import Path
from unicodedata import normalize

from turnwright.core.text import Text
from turnwright.packs.faults import did_you_mean
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.gallery import SUFFIXES
from turnwright.packs.pictures.limits import MAX_BYTES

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


def read_picture(pack: Path, written: str) -> bytes:
    """At most one byte over the limit. Raises `Invalid`."""
    parts, path = parts_of(written), pack
    try:
        for depth in range(len(parts)):
            path = _member(path, parts, depth)
            if not path.resolve().is_relative_to(pack.resolve()):
                raise Invalid(_LINKED, _COPY_IT)
        if not path.is_file():
            raise NoSuchPicture
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, RuntimeError):  # The last is a loop of links.
        raise NoSuchPicture from None
    except OSError as error:
        cause = Text("the picture cannot be read ({why})", "无法读取图片（{why}）")
        fix = Text("Check the file's permissions", "请检查文件的权限")
        raise Invalid(cause.fill(why=error.strerror), fix) from None


def _member(folder: Path, parts: list[str], depth: int) -> Path:
    names, wanted = sorted(each.name for each in folder.iterdir()), folded(parts[depth])
    alike = [name for name in names if folded(name) == wanted]
    if not alike:
        raise NoSuchPicture(did_you_mean(parts[depth], names))
    if len(alike) > 1:
        fix = Text("Rename one of them", "请给其中一个改名")
        raise Invalid(_TWINS.fill(one=alike[0], other=alike[1]), fix)
    return folder / alike[0]

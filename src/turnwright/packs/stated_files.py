"""Reads a file that a value names, from the pack in which that value was written."""

import os
from pathlib import Path, PureWindowsPath
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError, Fault, KeyPath, did_you_mean, plain_form
from turnwright.packs.folders import files_in
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.text_files import first_bytes, is_zip
from turnwright.packs.wording import quoted

_OUTSIDE: Final = Text("{name} is not inside the pack", "{name} 不在内容包里")
_MOVE_IT: Final = Text(
    "Put the file in the pack, and write its path from the pack's top",
    "请把文件放进内容包，并从内容包的最外层写起它的路径",
)
_NO_FILE: Final = Text("the pack has no file {name}", "内容包里没有文件 {name}")
_TOO_BIG: Final = Text("{name} is over {most:,} bytes", "{name} 超过 {most:,} 字节")


def read_stated_file(packs: Packs, source: Document, keys: KeyPath, name: str, most: int) -> bytes:
    """`name` is the value at `keys`: a path from the top of its pack, in any letter case.

    Raises `ContentError`, at the value's line, unless the pack has it within `most` bytes.
    """
    place = source.place(keys)

    def refusal(cause: Text, fix: Text | None = None) -> ContentError:
        return ContentError([Fault(place, keys, cause.fill(name=quoted(name), most=most), fix)])

    homes = [pack for pack in paths_of(packs) if Path(place.file).is_relative_to(pack)]
    wanted = PureWindowsPath(name)  # It takes either slash, and knows drives.
    if not homes or wanted.anchor or ".." in wanted.parts:
        raise refusal(_OUTSIDE, _MOVE_IT)
    pack = max(homes, key=lambda home: len(home.parts))
    files = {file.relative_to(pack).as_posix(): file for file in files_in(pack)}
    alike = (
        file for key, file in files.items() if plain_form(key) == plain_form(wanted.as_posix())
    )
    file = files.get(wanted.as_posix()) or next(alike, None)
    if file is None:
        raise refusal(_NO_FILE, did_you_mean(name, files) or _MOVE_IT)
    if not is_zip(pack) and not (
        file.is_file() and Path(os.path.realpath(file)).is_relative_to(os.path.realpath(pack))
    ):
        raise refusal(_OUTSIDE, _MOVE_IT)
    raw = first_bytes(file, most + 1)
    if len(raw) > most:
        raise refusal(_TOO_BIG)
    return raw

"""Which files of a pack hold what."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.faults import (
    Fault,
    Place,
    choose_from,
    did_you_mean,
    plain_form,
)
from turnwright.packs.games import GAMES, known_game
from turnwright.packs.text_files import archive_at, file_error, is_zip, unreadable

MAX_PACK_ENTRIES = 10_000

_SUFFIXES = (".yaml", ".yml")
_MANIFEST = "pack"
_SCENARIOS = "scenarios"
_UNREAD = Text("nothing reads a file in this place", "放在这个位置的文件不会被读取")

SectionFiles = dict[str, list[Path]]


def shipped_folder(game: str) -> Path:
    return Path(__file__).parent.parent / known_game(game) / "content"


def shipped_files(game: str) -> SectionFiles:
    """The files of each section. A game has just the sections that it ships."""
    root = shipped_folder(game)
    sections: SectionFiles = {}
    for path in yaml_files(root) if root.is_dir() else ():
        sections.setdefault(_names(path, root)[0], []).append(path)
    return sections


def pack_files(pack: Path, game: str, known: Collection[str]) -> tuple[SectionFiles, list[Fault]]:
    """The pack's files for each of the `known` sections, and a fault for each stray file.

    Raises `ContentError` if the folder cannot be read as a pack at all.
    """
    sections: SectionFiles = {}
    faults = []
    for path in yaml_files(pack):
        top, *below = _names(path, pack)
        if not below and top == _MANIFEST:
            continue
        if below and top == game and below[0] in known:
            sections.setdefault(below[0], []).append(path)
        elif below and top == game:
            faults.append(Fault(Place(str(path)), (), _UNREAD, choose_from(below[0], known)))
        elif not below or top not in (*GAMES, _SCENARIOS):
            faults.append(Fault(Place(str(path)), (), _UNREAD, _where_it_belongs(top, bool(below))))
    return sections, faults


def manifest_files(pack: Path) -> list[Path]:
    return [path for path in yaml_files(pack) if _names(path, pack) == [_MANIFEST]]


def _where_it_belongs(top: str, is_folder: bool) -> Text:
    return did_you_mean(top, (*GAMES, _SCENARIOS) if is_folder else [f"{_MANIFEST}.yaml"]) or Text(
        "Move it into the pack's autochess/, forest/ or scenarios/ folder",
        "请把它移到内容包的 autochess/、forest/ 或 scenarios/ 文件夹里",
    )


def _names(path: Path, root: Path) -> list[str]:
    # Windows and macOS see no difference in letter case, so a pack means the same everywhere.
    return [plain_form(part) for part in path.relative_to(root).with_suffix("").parts]


def yaml_files(root: Path) -> Iterator[Path]:
    return (file for file in files_in(root) if file.name.lower().endswith(_SUFFIXES))


def files_in(root: Path) -> Iterable[Path]:
    """All of a folder's or a zip's files, but for hidden ones."""
    return archive_at(root).files() if is_zip(root) else _walk(root)


def _walk(root: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            raise file_error(
                Path(error.filename),
                Text("no such folder", "找不到这个文件夹"),
                Text(
                    "Name the folder that holds the pack, or its .zip",
                    "请指定内容包所在的文件夹，或它的 .zip",
                ),
            )
        raise unreadable(Path(error.filename), error)

    seen = 0
    for folder, folders, files in os.walk(root, onerror=refuse, followlinks=True):
        seen += len(folders) + len(files)
        if seen > MAX_PACK_ENTRIES:
            cause = Text("holds over {n:,} files and folders", "文件和文件夹超过 {n:,} 个")
            raise file_error(root, cause.fill(n=MAX_PACK_ENTRIES))
        folders[:] = sorted(n for n in folders if not n.startswith(".") and n != "__MACOSX")
        for name in sorted(files):
            if not name.startswith("."):
                yield Path(folder, name)

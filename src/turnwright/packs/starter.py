"""Writes the files that a new pack starts with."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.encodings import utf8_bytes
from turnwright.packs.games import GAMES
from turnwright.packs.manifest import MANIFEST, MAX_LABEL
from turnwright.packs.pack_folder import locked, replace_files
from turnwright.packs.schema import Schema
from turnwright.packs.text_files import file_error, is_zip, unreadable
from turnwright.packs.yaml_edits import YamlText
from turnwright.packs.yaml_source import Source

_EXAMPLE = Path(__file__).parent / "example"
_OWN_GAME = Path(__file__).parent / "own_game"
_SCHEMAS = Path("schemas")


def start_pack(folder: Path, schemas: Mapping[str, Schema]) -> list[Path]:
    """Copies the example into a new or empty folder, and gives the files that hold content."""
    return _write(folder, _files_in(_EXAMPLE), schemas)


def start_game(folder: Path, schemas: Mapping[str, Schema], games: Collection[str]) -> list[Path]:
    """As `start_pack`, but with a small game of each of `games` that lies over nothing."""
    left_out = {game for game in GAMES if game not in games}
    files = {
        file: raw
        for file, raw in _files_in(_OWN_GAME).items()
        if left_out.isdisjoint(file.with_suffix("").parts)
    }
    name = folder.resolve().name.strip()[:MAX_LABEL] or "my-game"
    keys = {"name": name, "games": [game for game in GAMES if game in games]}
    manifest = YamlText(MANIFEST, Source(files[MANIFEST].decode())).with_entries(keys)
    files[MANIFEST] = utf8_bytes(manifest.source.saved)
    words = b"".join(raw for file, raw in files.items() if file.suffix == ".yaml").decode()
    used = {f: raw for f, raw in files.items() if f.suffix == ".yaml" or f.as_posix() in words}
    return _write(folder, used, schemas)


def write_schemas(pack: Path, schemas: Mapping[str, Schema]) -> Path:
    """Writes each as `schemas/NAME.json`, and gives that folder."""
    replace_files(pack, _schema_files(schemas))
    return pack / _SCHEMAS


def _files_in(example: Path) -> dict[Path, bytes]:
    sources = sorted(path for path in example.rglob("*") if path.suffix in (".yaml", ".svg"))
    return {source.relative_to(example): source.read_bytes() for source in sources}


def _write(folder: Path, files: dict[Path, bytes], schemas: Mapping[str, Schema]) -> list[Path]:
    if is_zip(folder):
        raise file_error(
            folder,
            Text("a new pack is a folder, and not a zip", "新内容包是文件夹，不是压缩包"),
            Text("Leave `.zip` out of the name", "请去掉名字里的 `.zip`"),
        )
    with locked(folder):
        _refuse_unless_empty(folder)
        replace_files(folder, files | _schema_files(schemas))
    return [folder / file for file in files]


def _schema_files(schemas: Mapping[str, Schema]) -> dict[Path, bytes]:
    return {
        _SCHEMAS / f"{name}.json": f"{json.dumps(schema, ensure_ascii=False, indent=2)}\n".encode()
        for name, schema in schemas.items()
    }


def _refuse_unless_empty(folder: Path) -> None:
    try:
        names = [path.name for path in folder.iterdir()]
    except OSError as error:
        raise unreadable(folder, error) from None
    if any(not name.startswith(".") for name in names):
        raise file_error(
            folder,
            Text("this folder is not empty", "这个文件夹不是空的"),
            Text("Name a new or empty folder", "请指定一个新的或空的文件夹"),
        )

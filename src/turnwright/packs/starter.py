"""Writes the files that a new pack starts with."""

import json
from collections.abc import Mapping
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.pack_folder import locked, replace_files
from turnwright.packs.schema import Schema
from turnwright.packs.text_files import file_error, unreadable

_EXAMPLE = Path(__file__).parent / "example"
_SCHEMAS = Path("schemas")


def start_pack(folder: Path, schemas: Mapping[str, Schema]) -> list[Path]:
    """Copies the example into a new or empty folder, and gives the files that hold content."""
    sources = sorted(_EXAMPLE.rglob("*.yaml"))
    example = {source.relative_to(_EXAMPLE): source.read_bytes() for source in sources}
    with locked(folder):
        _refuse_unless_empty(folder)
        replace_files(folder, example | _schema_files(schemas))
    return [folder / file for file in example]


def write_schemas(pack: Path, schemas: Mapping[str, Schema]) -> Path:
    """Writes each as `schemas/NAME.json`, and gives that folder."""
    replace_files(pack, _schema_files(schemas))
    return pack / _SCHEMAS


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

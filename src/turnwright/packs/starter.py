"""Writes the files that a new pack starts with."""

import json
from collections.abc import Mapping
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.schema import Schema
from turnwright.packs.text_files import file_error, unwritable

_EXAMPLE = Path(__file__).parent / "example"


def start_pack(folder: Path, schemas: Mapping[str, Schema]) -> list[Path]:
    """Copies the example into a new or empty folder, and gives the files that hold content."""
    written = []
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise file_error(
                folder,
                Text("this folder is not empty", "这个文件夹不是空的"),
                Text("Name a new or empty folder", "请指定一个新的或空的文件夹"),
            )
        for source in sorted(_EXAMPLE.rglob("*.yaml")):
            path = folder / source.relative_to(_EXAMPLE)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(source.read_bytes())
            written.append(path)
    except OSError as error:
        raise unwritable(folder, error) from None
    write_schemas(folder, schemas)
    return written


def write_schemas(pack: Path, schemas: Mapping[str, Schema]) -> Path:
    """Writes each as `schemas/NAME.json`, and gives that folder."""
    folder = pack / "schemas"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, schema in schemas.items():
            text = json.dumps(schema, ensure_ascii=False, indent=2)
            (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise unwritable(folder, error) from None
    return folder

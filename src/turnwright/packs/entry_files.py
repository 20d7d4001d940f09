"""Puts one entry in the right file of a pack, and keeps that file's line endings."""

import codecs
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from turnwright.core.text import Text
from turnwright.packs.faults import plain_form
from turnwright.packs.folders import pack_files
from turnwright.packs.pack_folder import bytes_of
from turnwright.packs.text_files import file_error, read_text
from turnwright.packs.yaml_edits import with_entry
from turnwright.packs.yaml_files import read_yaml

_BY_HAND = Text(
    "`{id}` cannot be saved without disturbing the rest of this file, as when entries share an "
    "anchor (&). Edit it in the file",
    "保存 `{id}` 会影响这个文件的其他内容（例如多个条目共用锚点 &），请直接在文件里修改",
)


def put_entry(
    pack: Path, game: str, section: str, entry_id: str, written: dict[str, Any] | None
) -> Path | None:
    """None takes the entry out. Gives the file, if it had to change."""
    file, key = _home_of(pack, game, section, entry_id)
    raw = bytes_of(file) or b""
    text = read_text(file).replace("\xa0", " ") if raw else ""
    try:
        edited = with_entry(text, key, written)
    except YAMLError:
        edited = None
    if edited is None:
        raise file_error(file, _BY_HAND.fill(id=entry_id))
    if edited == text:
        return None
    # An editor that saved a mark, GBK or UTF-16 needs a mark to see that this is UTF-8.
    plain = raw.decode(errors="replace")
    mark = codecs.BOM_UTF8 if "\ufffd" in plain or plain.startswith("\ufeff") else b""
    ending = "\r\n" if b"\r" in raw else "\n"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(mark + edited.replace("\n", ending).encode())
    return file


def _home_of(pack: Path, game: str, section: str, entry_id: str) -> tuple[Path, str]:
    """The file that holds the entry or should, and the id as it is spelled there."""
    files = pack_files(pack, game, [section])[0].get(section, [])
    for file in files:
        for document in read_yaml(file):
            for key in document.data if isinstance(document.data, dict) else ():
                if plain_form(key) == plain_form(entry_id):
                    return file, key
    return files[0] if files else pack / game / f"{section}.yaml", entry_id

"""Checks and saves changes to the top pack's `pack.yaml`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.entry_files import put_in_manifest
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.folders import manifest_files
from turnwright.packs.manifest import Manifest
from turnwright.packs.manifest_reading import read_manifest
from turnwright.packs.pack_folder import between_saves, replace_files
from turnwright.packs.stack import Pack
from turnwright.packs.stack_identity import colour_warnings
from turnwright.packs.text_files import read_bytes
from turnwright.packs.writing import PackWriter

Keys = Mapping[str, Any]


class ManifestChanged(Refused):
    template = Text(
        "`{key}` was also changed in pack.yaml, so nothing was written. Save again to replace it.",
        "pack.yaml 里的 `{key}` 也被改动了，因此没有写入任何内容。再保存一次即可覆盖它。",
    )


def stated_keys(pack: Path) -> dict[str, Any]:
    """The sound ones, each in its longest form."""
    if not os.path.lexists(pack):
        return {}
    return _stated(between_saves(pack, lambda: read_manifest(pack, manifest_files(pack)))[0])


def draft_warnings(beneath: Sequence[Pack], draft: Keys) -> list[Fault]:
    """Reads no file. Raises `ContentError`."""
    return list(colour_warnings([*beneath, Pack(Path(), _parsed(draft), Document(draft))]))


def save_manifest(writer: PackWriter, base: Keys, draft: Keys) -> None:
    """Writes the keys in which `draft` differs from `base`, unless the pack would then not load."""
    wanted = _stated(_parsed(draft))
    changes = {
        key: wanted.get(key) for key in {**wanted, **base} if base.get(key) != wanted.get(key)
    }
    with writer.locked():
        now = stated_keys(writer.folder)
        for key, value in changes.items():
            if now.get(key) not in (base.get(key), value):
                raise ManifestChanged(key=key)
        files = put_in_manifest(writer.folder, {key: _short(v) for key, v in changes.items()})
        paths = {file: writer.folder / file for file in files}
        old = {file: read_bytes(path) if path.exists() else None for file, path in paths.items()}
        # The manifest decides how all else is read, so only a whole load can judge it.
        replace_files(writer.folder, files)
        try:
            writer.last_load.load()
        except ContentError:
            replace_files(writer.folder, old)
            raise


def _parsed(draft: Keys) -> Manifest:
    # A field that has been emptied is not stated.
    filled = {key: value for key, value in draft.items() if value != ""}
    checker = Checker(Document(filled))
    manifest = checker.parse(Manifest, filled)
    if manifest is None:
        raise ContentError(checker.faults)
    return manifest


def _stated(manifest: Manifest) -> dict[str, Any]:
    dumped = manifest.model_dump(exclude_unset=True, exclude_none=True)
    return {key: value for key, value in dumped.items() if _short(value)}


def _short(value: Any) -> Any:
    is_one_string = isinstance(value, dict) and "en" in value and value["en"] == value["zh"]
    return value["en"] if is_one_string else value

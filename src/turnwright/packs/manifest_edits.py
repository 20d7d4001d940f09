"""Checks and works out changes to the top pack's `pack.yaml`."""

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
from turnwright.packs.pack_folder import between_saves
from turnwright.packs.stack import Pack
from turnwright.packs.stack_identity import colour_warnings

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


def with_draft(now: Keys, base: Keys, draft: Keys) -> dict[str, Any]:
    """`now`, with the keys in which `draft` differs from `base`. Raises `ContentError`."""
    wanted = _stated(_parsed(draft))
    changes = _changes(base, wanted)
    for key, value in changes.items():
        if now.get(key) not in (base.get(key), value):
            raise ManifestChanged(key=key)
    return {key: value for key, value in {**now, **changes}.items() if value is not None}


def manifest_stating(pack: Path, keys: Keys) -> dict[Path, bytes]:
    """Writes nothing. Gives the file as it would be if `stated_keys` were to give these."""
    changes = _changes(stated_keys(pack), keys)
    return put_in_manifest(pack, {key: _short(value) for key, value in changes.items()})


def _changes(old: Keys, new: Keys) -> dict[str, Any]:
    return {key: new.get(key) for key in {**new, **old} if old.get(key) != new.get(key)}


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

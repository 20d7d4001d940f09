"""The list of its own files that a site carries. It tells them from what a user has added."""

import json
from collections.abc import Mapping

INVENTORY = "published.json"
_MAKER = "turnwright"

Files = dict[str, bytes]


def with_inventory(files: Mapping[str, bytes]) -> Files:
    listed = json.dumps({"made_by": _MAKER, "files": sorted(files)}, indent=0)
    return {**files, INVENTORY: listed.encode()}


def listed_in(inventory: bytes) -> set[str] | None:
    """None if it is some other file."""
    try:
        read = json.loads(inventory)
        return {INVENTORY, *read["files"]} if read["made_by"] == _MAKER else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None

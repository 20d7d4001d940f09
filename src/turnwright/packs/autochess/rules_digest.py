"""Tells whether two contents play alike, whatever their wording and pictures."""

import json
from hashlib import blake2b
from typing import Any

from turnwright.packs.autochess.models.named import Named


def rules_digest(data: dict[str, Any]) -> bytes:
    """The order of a section's entries counts, as the shop draws by it. That of keys does not."""
    economy = dict(data["economy"])
    economy["difficulties"] = dict(_bare_entries(economy["difficulties"]))
    sections = {name: _bare_entries(entries) for name, entries in data.items() if entries}
    # A term or a family needs no entry but for its name.
    kept = {name: each for name, each in sections.items() if name not in ("terms", "families")}
    text = json.dumps(kept | {"economy": economy}, sort_keys=True, default=repr)
    return blake2b(text.encode(), digest_size=6).digest()


def _bare_entries(entries: dict[str, Any]) -> list[tuple[str, Any]]:
    looks = Named.model_fields
    return [
        (key, {name: value for name, value in (entry or {}).items() if name not in looks})
        for key, entry in entries.items()
    ]

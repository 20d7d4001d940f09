"""Spares the bots their practice with each card, where battles go as in the shipped content."""

import json
from hashlib import sha256
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.packs.autochess import shipped_appraisals

# The sample teams have no relics, and of the economy they meet only a first star.
_UNUSED_SECTIONS = ("economy", "relics")


def practice_digest(catalog: Catalog, data: dict[str, Any]) -> str:
    """Of all that an appraisal depends on, the order of keys included."""
    sections = [_unpictured(data[name]) for name in sorted(data) if name not in _UNUSED_SECTIONS]
    star, powers = catalog.economy.stars[0], sorted(catalog.economy.power_terms)
    text = json.dumps([sections, star.hp_percent, star.power_percent, powers], default=repr)
    return sha256(text.encode()).hexdigest()


def _unpictured(entries: dict[str, Any]) -> dict[str, Any]:
    return {
        key: {field: value for field, value in entry.items() if field != "picture"}
        for key, entry in entries.items()
    }


def with_known_appraisals(catalog: Catalog, data: dict[str, Any]) -> Catalog:
    """`data` is what the catalog was built from."""
    if practice_digest(catalog, data) == shipped_appraisals.DIGEST:
        catalog.appraisals.update(shipped_appraisals.POINTS)
    return catalog

"""Where each entry of a game is named by another."""

from collections.abc import Iterator
from typing import Any

Entries = dict[str, dict[str, Any]]

# The keys under which a section's ids are written. Sections share ids, so the key decides.
_KEYS = {
    "autochess": {
        "terms": "terms with field power_terms",
        "families": "family trigger held holds",
        "behaviors": "actives passives behavior buff control insert replace held holds unsold",
        "pieces": "piece summon",
        "relics": "unsold",
    },
    "forest": {
        "items": "items item ammo bag equip drop has gives loot key locked_doors",
        "rooms": "rooms kind",
        "traps": "traps trap",
        "stories": "story",
        "maps": "map",
        "rulesets": "based_on",
    },
}
_KEYED_BY_ID = frozenset(
    {"terms", "with", "items", "bag", "drop", "has", "gives", "loot", "locked_doors"}
    | {"rooms", "traps"}
)


def uses(game: str, entries: Entries) -> dict[str, dict[str, list[tuple[str, str]]]]:
    """For each section and id, the section and id of each entry that names it."""
    found: dict[str, dict[str, list[tuple[str, str]]]] = {
        section: {key: [] for key in held} for section, held in entries.items()
    }
    keys = {section: words.split() for section, words in _KEYS[game].items()}
    for section, held in entries.items():
        for user, entry in held.items():
            named = {
                (target, word)
                for key, word in _words(entry, "")
                for target in keys
                if key in keys[target] and word in found[target]
            }
            for target, word in named:
                found[target][word].append((section, user))
    return found


def _words(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value.strip().lower()
    elif isinstance(value, list):
        for part in value:
            yield from _words(part, key)
    elif isinstance(value, dict):
        for name, part in value.items():
            if key in _KEYED_BY_ID:
                yield from _words(name, key)
            yield from _words(part, key if name == "id" else name)

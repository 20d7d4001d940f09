"""Where each entry of a game is named by another, as the keys' `names` tell."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from turnwright.packs.schema import Schema, json_schema
from turnwright.packs.sections import ECONOMY

Entries = dict[str, dict[str, Any]]

_schemas = cache(json_schema)


def uses(game: str, entries: Entries) -> dict[str, dict[str, list[tuple[str, str]]]]:
    """For each section and id, the section and id of each entry that names it."""
    found: dict[str, dict[str, list[tuple[str, str]]]] = {
        section: {key: [] for key in held} for section, held in entries.items()
    }
    for section, held in entries.items():
        root = _schemas(game)[section]
        for user, entry in held.items():
            value = {user: entry} if section == ECONOMY else entry
            for target, word in set(_named(game, root, root, value, ())):
                if word in found[target]:
                    found[target][word].append((section, user))
    return found


def _named(
    game: str, root: Schema, schema: Schema, value: Any, sections: tuple[str, ...]
) -> Iterator[tuple[str, str]]:
    """The section and id of all that `value` names. `sections` are those of the key above."""
    names = schema.get("x-names", sections)
    sections = (names,) if isinstance(names, str) else tuple(names)
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        yield from _named(game, root, schema["anyOf"][0], value, sections)
    elif "items" in schema:
        for member in value if isinstance(value, list) else [value]:
            yield from _named(game, root, schema["items"], member, sections)
    elif "x-short" in schema and isinstance(value, str | list):
        yield from _named(game, root, schema, {schema["x-short"]: value}, sections)
    elif isinstance(value, str):
        yield from ((section, value.strip().lower()) for section in sections)
    elif isinstance(value, dict):
        members = schema.get("additionalProperties")
        for key, member in value.items():
            if not isinstance(members, dict):
                part = schema.get("properties", {}).get(key, {})
                yield from _named(game, root, part, member, ())
                continue
            yield from _named(game, root, {}, key, sections)
            if members.get("additionalProperties") is True:  # changes to the entry that it names
                changed = _schemas(game)[sections[0]]
                yield from _named(game, changed, changed, member, ())
            else:
                yield from _named(game, root, members, member, ())

"""What a ruleset's matches are made of, and so which rulesets a change reaches.

It reads the content as plain data, and takes any word that is an entry's id for a use of that
entry. So it knows no keys of its own, and can only err toward playing a ruleset needlessly.
"""

import json
from collections.abc import Iterator
from typing import Any

from turnwright.packs.forest.build import laid_over

Data = dict[str, Any]


def inherited(data: Data, ruleset: str) -> Data:
    """The ruleset's entry, with all that it takes from its base."""
    entry = data["rulesets"][ruleset]
    whole: Data = laid_over(data["rulesets"].get(entry.get("based_on"), {}), entry)
    return whole


def changes_reaching(before: Data, after: Data, ruleset: str) -> list[str]:
    """The entries, such as `maps.map_a`, that the ruleset uses and that differ."""
    old, new = _used(before, ruleset), _used(after, ruleset)
    # As text, since the order of keys decides what a seed draws.
    return [key for key in new if json.dumps(old.get(key)) != json.dumps(new[key])]


def _used(data: Data, ruleset: str) -> Data:
    rules = inherited(data, ruleset)
    own_items = rules.pop("items", {})
    sections = {**data, "rulesets": {}, "items": laid_over(data["items"], own_items)}
    used, words = {f"rulesets.{ruleset}": rules}, list(_words(rules))
    for word in words:  # It grows as entries name others.
        for section, entries in sections.items():
            if word in entries and (key := f"{section}.{word}") not in used:
                used[key] = entries[word]
                words.extend(_words(entries[word]))
    return used


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _words([*value, *value.values()])
    elif isinstance(value, list):
        for part in value:
            yield from _words(part)

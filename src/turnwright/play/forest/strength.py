"""How strong a match's bots are."""

from dataclasses import replace
from typing import Any, Final, Literal

from turnwright.forest.rules.ruleset import Ruleset

Strength = Literal["easy", "normal", "hard"]

# `normal` keeps the ruleset's own.
_BOTS: Final = {"easy": "npc", "hard": "hunter"}


def at_strength(
    data: dict[str, Any], ruleset: Ruleset, strength: Strength
) -> tuple[dict[str, Any], Ruleset]:
    """The content's data changes too, since saves and replays build their ruleset from it."""
    if strength not in _BOTS:
        return data, ruleset
    bot, entry = _BOTS[strength], data["rulesets"][ruleset.id]
    entry = entry | {"match": entry.get("match", {}) | {"bots": [bot]}}
    changed = data | {"rulesets": data["rulesets"] | {ruleset.id: entry}}
    return changed, replace(ruleset, match=replace(ruleset.match, bots=(bot,)))

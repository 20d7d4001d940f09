"""DarkForest's part of `content list`."""

from typing import Any

from turnwright.forest.rules.ruleset import ForestContent


def listing(content: ForestContent) -> dict[str, list[dict[str, Any]]]:
    return {
        "items": [
            {
                "id": item.id,
                "name": {"en": item.name.en, "zh": item.name.zh},
                "icon": item.icon,
                "slot": item.slot or None,
            }
            for item in content.items.values()
        ]
    }

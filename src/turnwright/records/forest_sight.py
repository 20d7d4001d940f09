"""A view as a page draws it. What is worked out here comes from the view alone."""

from typing import Any

from turnwright.forest.rules.view import View
from turnwright.forest.rules.view_data import view_to_data


def sight_of(view: View) -> dict[str, Any]:
    sight = view_to_data(view)
    sight["noticed_from"] = _noticed_from(view, sight)
    return sight


def _noticed_from(view: View, sight: dict[str, Any]) -> list[list[int]]:
    if view.exposure == 0:
        return []
    reach = view.ruleset.hearing.reach[view.exposure - 1]
    x, y = sight["me"]["at"]
    return [
        [across, down]
        for across in range(max(0, x - reach), min(sight["width"], x + reach + 1))
        for down in range(max(0, y - reach), min(sight["height"], y + reach + 1))
        if abs(across - x) + abs(down - y) <= reach
    ]

"""Tells a seat an event in the second person, with directions for coordinates."""

from typing import Any

from turnwright.core.events import Event
from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.forest.rules.events import Moved, Vanished
from turnwright.forest.rules.view import View
from turnwright.forest.text.describe import describe, slot_word, variant_of
from turnwright.forest.text.journal_sentences import JOURNAL, MY_CHOICES, WAYS
from turnwright.forest.text.sentences import CHOICES

_ROLES = ("who", "other", "target", "by", "winner")


def journal_line(event: Event, view: View) -> Text:
    names, ruleset, me = view.notices.names, view.ruleset, view.me.id
    data = event.as_data()
    key = f"{data['type']}.{variant_of(event)}".removesuffix(".")
    roles = [role for role in _ROLES if data.get(role) == me]
    if me in data.get("sides", ()):
        roles.append("sides")
    if isinstance(event, Moved) and not roles and _seen_from(event, view) == event.to:
        roles.append("to")
    for candidate in [*(f"{key}:{role}" for role in roles), key]:
        if candidate in JOURNAL:
            slots = {
                field: slot_word(field, value, names, ruleset) for field, value in data.items()
            }
            return JOURNAL[candidate].fill(**slots, **_own_slots(data, view))
    return describe(event, names, ruleset)


def _seen_from(event: Event, view: View) -> Position:
    """Where the seat stood then, found by retracing its steps."""
    at = view.known.grid.position(view.room)
    for later in reversed(view.known.events):
        if later is event:
            break
        if isinstance(later, Moved) and later.who == view.me.id:
            at = later.origin
        elif isinstance(later, Vanished) and later.who == view.me.id:
            at = later.at
    return at


def _own_slots(data: dict[str, Any], view: View) -> dict[str, Text]:
    if "to" in data:
        (x, y), (to_x, to_y) = data.get("origin") or data["at"], data["to"]
        return {"way": WAYS[to_x - x, to_y - y], "side": WAYS[x - to_x, y - to_y]}
    if "choices" in data:
        mine = data["sides"].index(view.me.id)
        return {
            "my_choice": MY_CHOICES[data["choices"][mine]],
            "foe": view.notices.names[data["sides"][1 - mine]],
            "foe_choice": CHOICES[data["choices"][1 - mine]],
        }
    return {}

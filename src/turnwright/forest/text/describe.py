"""Puts an event into a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules import events
from turnwright.forest.rules.items import Item
from turnwright.forest.text.sentences import CHOICES, DIRECTIONS, NOBODY, NOTHING, PHASES, SENTENCES


def describe(event: Event, names: Sequence[Text], items: Mapping[str, Item]) -> Text:
    """`names` is by character id, as in `view.notices.names`; `items` is the ruleset's."""
    data = event.as_data()
    slots = {key: _word(key, value, names, items) for key, value in data.items()}
    if isinstance(event, events.ChoicesShown):
        slots["first"], slots["second"] = (names[who] for who in event.sides)
        slots["first_choice"], slots["second_choice"] = (CHOICES[c] for c in event.choices)
    variant = _variant(event)
    return SENTENCES[f"{data['type']}.{variant}" if variant else data["type"]].fill(**slots)


def _variant(event: Event) -> str:
    match event:
        case events.EncounterBegan() | events.Died():
            return event.cause
        case events.EncounterEnded() | events.MatchEnded():
            return event.outcome
        case events.Struck():
            return "hit" if event.hit else "miss"
        case events.Explored() if not event.items:
            return "empty"
        case events.Moved(fleeing=True):
            return "fleeing"
        case events.Wounded(wounds=0):
            return "grave"
    return ""


def _word(field: str, value: Any, names: Sequence[Text], items: Mapping[str, Item]) -> object:
    match field:
        case "who" | "other" | "target" | "by" | "winner":
            return NOBODY if value is None else names[value]
        case "at" | "origin" | "to":
            return f"({value[0]}, {value[1]})"
        case "item" | "weapon":
            return items[value].name
        case "items" | "bag":
            return _joined(_stack(items[key], count) for key, count in value.items())
        case "directions":
            return _joined(DIRECTIONS[direction] for direction in value)
        case "began_in":
            return PHASES[value]
    return value


def _stack(item: Item, count: int) -> Text:
    return item.name if count == 1 else Text(f"{item.name.en} ×{count}", f"{item.name.zh}×{count}")


def _joined(parts: Iterable[Text]) -> Text:
    words = list(parts) or [NOTHING]
    return Text(", ".join(word.en for word in words), "、".join(word.zh for word in words))

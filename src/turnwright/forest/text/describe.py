"""Puts an event into a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from turnwright.core.events import Event
from turnwright.core.text import Text, comma_list
from turnwright.forest.rules import events
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.text.cards import stack
from turnwright.forest.text.sentences import (
    AGES,
    CHOICES,
    DIRECTIONS,
    NOBODY,
    NOTHING,
    PHASES,
    ROUNDS_AGO,
    SENTENCES,
    TITLED,
)
from turnwright.forest.text.vocabulary import NEWS


def describe(event: Event, names: Sequence[Text], ruleset: Ruleset) -> Text:
    """`names` is by character id, as in `view.notices.names`."""
    data = event.as_data()
    slots = {key: slot_word(key, value, names, ruleset) for key, value in data.items()}
    if isinstance(event, events.ChoicesShown):
        slots["first"], slots["second"] = (names[who] for who in event.sides)
        slots["first_choice"], slots["second_choice"] = (CHOICES[c] for c in event.choices)
    variant = variant_of(event)
    return SENTENCES[f"{data['type']}.{variant}" if variant else data["type"]].fill(**slots)


def variant_of(event: Event) -> str:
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
        case events.ClueFound():
            return "blood_trail" if event.clue == "blood" and event.toward else event.clue
        case events.TrapSprung(life_left=0):  # the wounds left over would belie the death
            return "unhurt"
        case events.TrapSprung():
            return "held" if event.holds else "" if event.wounds else "unhurt"
        case events.DoorPlaced(one_way=True):
            return "one_way"
        case events.EventAnnounced() if event.at is not None:
            return "placed"
        case events.Affected():
            return "grave" if event.step == "wound" and event.wounds < event.amount else event.step
        case events.Revealed() if not event.rooms:
            return "empty"
        case events.PassageChanged():
            return event.change
    return ""


def slot_word(field: str, value: Any, names: Sequence[Text], ruleset: Ruleset) -> object:
    if value is None:
        return NOBODY
    items, story = ruleset.items, ruleset.story
    match field:
        case "who" | "other" | "target" | "by" | "winner" | "corpse":
            return names[value]
        case "at" | "origin" | "to":
            return f"({value[0]}, {value[1]})"
        case "item" | "weapon":
            return items[value].name
        case "items" | "bag":
            return _joined(stack(items[key], count) for key, count in value.items())
        case "directions":
            return _joined(DIRECTIONS[direction] for direction in value)
        case "toward":
            return DIRECTIONS[value]
        case "age":
            return AGES.get(value) or ROUNDS_AGO.fill(age=value)
        case "rooms":
            return _joined(Text(f"({x}, {y})", f"({x}, {y})") for x, y in value)
        case "trap":
            return ruleset.traps[value].name
        case "status":
            return ruleset.statuses[value].name
        case "what":
            return NEWS[value]
        case "source":
            return _source_name(value, ruleset)
        case "event":
            timed = next(event for event in ruleset.countdown if event.id == value)
            return TITLED.fill(name=timed.name, text=timed.text)
        case "goal" if story is not None:
            return next(goal.text for goal in story.goals if goal.id == value)
        case "ending" if story is not None:
            ending = next(ending for ending in story.endings if ending.id == value)
            return TITLED.fill(name=ending.name, text=ending.text)
        case "began_in":
            return PHASES[value]
    return value


def _source_name(source: str, ruleset: Ruleset) -> Text:
    kind, key = source.split(":")
    sections: dict[str, Mapping[str, Any]] = {
        "item": ruleset.items,
        "status": ruleset.statuses,
        "trap": ruleset.traps,
        "room": ruleset.rooms,
        "event": {event.id: event for event in ruleset.countdown},
    }
    name: Text = sections[kind][key].name
    return name


def _joined(parts: Iterable[Text]) -> Text:
    return comma_list(list(parts) or [NOTHING])

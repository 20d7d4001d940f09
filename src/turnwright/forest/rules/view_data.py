"""A view as plain JSON data: the one form in which a seat's knowledge leaves the rules."""

from typing import Any

from turnwright.forest.rules.commands import command_to_data
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.view import EncounterView, Figure, View


def view_to_data(view: View) -> dict[str, Any]:
    """Everything but the events, which are in `view.known.events`."""
    notices, known = view.notices, view.known
    return {
        "width": known.grid.width,
        "height": known.grid.height,
        "round": notices.round,
        "round_limit": view.ruleset.match.round_limit,
        "over": notices.outcome is not None,
        "outcome": notices.outcome,
        "winner": notices.winner,
        "characters": [
            {"id": who, "name": {"en": name.en, "zh": name.zh}, "alive": who in notices.alive}
            for who, name in enumerate(notices.names)
        ],
        "phase": view.phase.value,
        "turn": {"explored": view.explored, "attacked": view.attacked, "moved": view.moved},
        "me": {
            **_figure(view.me),
            "at": _at(known, view.room),
            "exposure": view.exposure,
            "bag": view.bag,
            "magazines": view.magazines,
        },
        "rooms": [
            {
                "at": _at(known, room),
                "exits": [_at(known, to) for to in exits],
                "searched": room in known.searched,
            }
            for room, exits in known.exits.items()
        ],
        "hints": view.hints,
        "others": [_figure(other) for other in view.others],
        "encounter": None if view.encounter is None else _encounter(view.encounter),
        "legal": [command_to_data(command) for command in legal_commands(view)],
    }


def _at(known: Knowledge, room: int) -> list[int]:
    x, y = known.grid.position(room)
    return [x, y]


def _figure(figure: Figure) -> dict[str, Any]:
    return {
        "id": figure.id,
        "kind": figure.kind.value,
        "life": figure.life,
        "wounds": figure.wounds,
        "hidden": figure.hidden,
        # Sorted, because the order of putting things on is not there to be seen.
        "equipment": {slot: figure.equipment[slot].id for slot in sorted(figure.equipment)},
        "initiative": figure.initiative,
        "agility": figure.agility,
        "protection": figure.protection,
        "exploration": figure.exploration,
    }


def _encounter(encounter: EncounterView) -> dict[str, Any]:
    return {
        "opponent": _figure(encounter.opponent),
        "round": encounter.round,
        "cause": encounter.cause,
        "began_in": encounter.began_in.value,
        "forced": encounter.forced,
        "can_retreat": encounter.can_retreat,
        "choice": None if encounter.choice is None else encounter.choice.value,
        "my_chance": encounter.my_chance,
        "their_chance": encounter.their_chance,
    }

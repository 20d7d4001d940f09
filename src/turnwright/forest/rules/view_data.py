"""A view as plain JSON data: the one form in which a seat's knowledge leaves the rules."""

from typing import Any

from turnwright.forest.rules.combat import Odds
from turnwright.forest.rules.commands import command_to_data
from turnwright.forest.rules.features import TimedEvent
from turnwright.forest.rules.knowledge import Clue, Knowledge
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.quarry import wanderer_of
from turnwright.forest.rules.ruleset import PLAIN_WANDERER
from turnwright.forest.rules.searching import draws
from turnwright.forest.rules.sight import is_legible
from turnwright.forest.rules.stats import STATS
from turnwright.forest.rules.story_data import story_to_data, words
from turnwright.forest.rules.view import EncounterView, Figure, View


def view_to_data(view: View) -> dict[str, Any]:
    """Everything but the events, which are in `view.known.events`.

    Items, traps and kinds of room go by id: `view.ruleset` has their names and numbers.
    """
    notices, known, bulletin = view.notices, view.known, view.bulletin
    story = view.ruleset.story
    return {
        "width": known.grid.width,
        "height": known.grid.height,
        "round": notices.round,
        "round_limit": view.ruleset.match.round_limit,
        "over": notices.outcome is not None,
        "outcome": notices.outcome,
        "winner": notices.winner,
        "ending": notices.ending,
        "characters": [
            {
                "id": who,
                "name": words(name),
                "alive": who in notices.alive,
                "wanderer": who in notices.wanderers,
                "icon": (wanderer_of(view, who) or PLAIN_WANDERER).icon,
            }
            for who, name in enumerate(notices.names)
        ],
        "phase": view.phase.value,
        "turn": {"explored": view.explored, "attacked": view.attacked, "moved": view.moved},
        "me": {
            **_figure(view.me),
            "at": _at(known, view.room),
            "exposure": view.exposure,
            "draws": draws(view.ruleset.search, view.me.stats.exploration),
            "bag": view.bag,
            "magazines": view.magazines,
            "charges": {
                item: view.ruleset.items[item].charges - view.spent.get(item, 0)
                for item in view.bag
                if view.ruleset.items[item].charges > 0
            },
            "turns_left": {
                status: view.turns_left[index] or None
                for index, status in enumerate(view.me.statuses)
            },
        },
        "rooms": [_room(view, room) for room in known.exits],
        "lit": [_at(known, room) for room in known.lit],
        "sightings": [{"id": seen.id, "at": _at(known, seen.room)} for seen in view.sightings],
        "tidings": [
            {"kind": told.kind, "at": _at(known, told.room), "age": notices.round - told.made}
            for told in known.tidings
        ],
        "glows": view.glows,
        "hints": view.hints,
        "compass": {"bearing": known.needle, "seeks": known.needle_seeks} if known.needle else None,
        "places": {place: _at(known, room) for place, room in bulletin.places.items()},
        "countdown": [_timed(view, event) for event in view.ruleset.countdown],
        "doomed": [{"at": _at(known, r), "round": when} for r, when in bulletin.doomed.items()],
        "closed": [_at(known, room) for room in sorted(bulletin.closed)],
        "story": None if story is None else story_to_data(view, story),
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
        "held": figure.held,
        "statuses": list(figure.statuses),
        # Sorted, because the order of putting things on is not there to be seen.
        "equipment": {slot: figure.equipment[slot].id for slot in sorted(figure.equipment)},
        **{stat.id: getattr(figure.stats, stat.id) for stat in STATS if stat.shown},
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
        "my_odds": _odds(encounter.my_odds),
        "their_odds": _odds(encounter.their_odds),
    }


def _odds(odds: Odds) -> dict[str, int]:
    return {
        "weapon": odds.weapon,
        "hidden": odds.hidden,
        "agility": odds.agility,
        "protection": odds.protection,
        "value": odds.value,
        "chance": odds.chance,
    }


def _room(view: View, room: int) -> dict[str, Any]:
    known, sight, now = view.known, view.ruleset.sight, view.notices.round
    return {
        "at": _at(known, room),
        "kind": known.kinds[room] or None,
        "exits": [_at(known, to) for to in known.exits[room]],
        "doors": [_door(known, room, door) for door in known.doors.get(room, ())],
        "barred": [_at(known, to) for to in known.bars.get(room, ())],
        "visited": room in known.visited,
        "searched": room in known.searched,
        "bare": room in known.searched and room in known.bare,
        "trap": known.traps.get(room),
        "clues": [
            _clue(clue, now)
            for clue in known.clues.get(room, [])
            if sight is not None and is_legible(sight, clue, now, view.me.stats.reading)
        ],
    }


def _door(known: Knowledge, room: int, door: Door) -> dict[str, Any]:
    return {
        "to": _at(known, door.beyond(room)),
        "one_way": ("out" if door.a == room else "in") if door.one_way else None,
        "locked": door.locked,
        "key": door.key or None,
        "sealed": door.locked and bool(door.seal),
    }


def _clue(clue: Clue, now: int) -> dict[str, Any]:
    who = None if clue.who < 0 else clue.who
    return {"kind": clue.kind, "age": now - clue.made, "toward": clue.toward or None, "who": who}


def _timed(view: View, event: TimedEvent) -> dict[str, Any]:
    now, drop = view.notices.round, view.bulletin.drops.get(event.id)
    lasting = event.closes > 0 or now < event.round + max(1, event.lasts)
    return {
        "id": event.id,
        "name": words(event.name),
        "text": words(event.text),
        "icon": event.icon,
        "round": event.round,
        "state": "coming" if now < event.round else "active" if lasting else "past",
        "at": None if drop is None else _at(view.known, drop),
    }

"""The whole state as plain data, secrets included. Equal snapshots play on alike."""

from typing import Any

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.knowledge import Bulletin, Clue, Knowledge
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.turn import Turn
from turnwright.forest.rules.world import World


def match_snapshot(match: Match) -> dict[str, Any]:
    """A session's snapshot, and what the match adds to it."""
    end = match.notices
    added = {"outcome": end.outcome, "winner": end.winner, "ending": end.ending}
    return {**snapshot(match.session), **added, "actions": match.actions}


def snapshot(session: Session) -> dict[str, Any]:
    """Leaves out the events, so it is the same whether or not they are recorded."""
    world = session.world
    return {
        "rng": list(session.rng.state()),
        **_forest(world),
        "bulletin": _bulletin(world.bulletin),
        "characters": [_character(character) for character in world.characters],
        "knowledge": [_knowledge(knowledge) for knowledge in world.knowledge],
        "phase": session.phase.value,
        "turn": None if session.turn is None else _turn(session.turn),
        "encounter": None if session.encounter is None else _encounter(session.encounter),
    }


def _forest(world: World) -> dict[str, Any]:
    return {
        "round": world.round,
        "size": [world.grid.width, world.grid.height],
        "passages": [[a, b] for a, b in world.map.passages()],
        "doors": [_door(door) for door in world.map.all_doors()],
        "closed": [i for i, room in enumerate(world.map.rooms) if not room.enterable],
        "kinds": world.map.kinds.copy(),
        "loot": [[room, pile.counts()] for room, pile in world.loot.items()],
        "story_rooms": world.story_rooms.copy(),
        "pools": {kind: pool.copy() for kind, pool in world.pools.items()},
        "drawn": _pairs(world.drawn),
        "traps": [[room, t.kind, t.setter, t.known_to.copy()] for room, t in world.traps.items()],
        "marks": [[room, m.by, _clue(m.clue)] for room, ms in world.marks.items() for m in ms],
        "standing": world.standing.copy(),
        "inward": _pairs(world.inward),
        "deaths": [[d.who, d.cause, d.round, d.room] for d in world.deaths],
    }


def _pairs(by_room: dict[int, Any]) -> list[list[Any]]:
    """JSON has no numbers as keys."""
    return [[room, value] for room, value in by_room.items()]


def _door(door: Door) -> list[Any]:
    return [door.a, door.b, door.one_way, door.locked, door.key, door.seal]


def _clue(clue: Clue) -> list[Any]:
    return [clue.kind, clue.made, clue.toward, clue.who]


def _bulletin(bulletin: Bulletin) -> dict[str, Any]:
    return {
        "places": bulletin.places.copy(),
        "doomed": _pairs(bulletin.doomed),
        "closed": sorted(bulletin.closed),
        "drops": bulletin.drops.copy(),
        "opened": bulletin.opened.copy(),
        "vigils": bulletin.vigils.copy(),
    }


def _character(character: Character) -> dict[str, Any]:
    return {
        "name": [character.name.en, character.name.zh],
        "kind": character.kind.value,
        "life": character.life,
        "wounds": character.wounds,
        "room": character.room,
        "came_from": character.came_from,
        "hidden": character.hidden,
        "held": character.held,
        "noise": character.noise,
        "din": character.din,
        "bag": character.bag.counts(),
        "equipped": [item.id for item in character.equipment.values()],
        "magazines": character.magazines.copy(),
        "reached": character.reached.copy(),
        "vigils": character.vigils.copy(),
    }


def _knowledge(known: Knowledge) -> dict[str, Any]:
    return {
        "exits": [[room, list(exits)] for room, exits in known.exits.items()],
        "kinds": _pairs(known.kinds),
        "doors": [[room, [_door(d) for d in doors]] for room, doors in known.doors.items()],
        "visited": sorted(known.visited),
        "unvisited": sorted(known.unvisited),
        "searched": sorted(known.searched),
        "bare": sorted(known.bare),
        "traps": _pairs(known.traps),
        "clues": [[room, [_clue(c) for c in clues]] for room, clues in known.clues.items()],
        "lit": known.lit.copy(),
        "compass": [known.needle, known.needle_seeks],
        "turns": known.turns,
    }


def _turn(turn: Turn) -> dict[str, Any]:
    return {
        "owner": turn.owner.id,
        "explored": turn.explored,
        "attacked": turn.attacked,
        "moved": turn.moved,
    }


def _encounter(encounter: Encounter) -> dict[str, Any]:
    return {
        "other": encounter.other.id,
        "cause": encounter.cause,
        "began_in": encounter.began_in.value,
        "round": encounter.round,
        "choices": [[who, choice.value] for who, choice in encounter.choices.items()],
    }

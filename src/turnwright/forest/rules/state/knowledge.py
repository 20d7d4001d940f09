"""What one character has learned, and what everyone is told."""

from typing import Any

from turnwright.forest.rules.knowledge import Bulletin, Clue, Knowledge, Tiding
from turnwright.forest.rules.map import Door, Grid
from turnwright.forest.rules.state.layout import door_to_data, pairs


def fork_knowledge(old: Knowledge) -> Knowledge:
    twin = Knowledge(old.grid)
    twin.exits, twin.kinds, twin.doors = old.exits.copy(), old.kinds.copy(), old.doors.copy()
    twin.visited, twin.unvisited = old.visited.copy(), old.unvisited.copy()
    twin.searched, twin.bare = old.searched.copy(), old.bare.copy()
    twin.traps, twin.lit = old.traps.copy(), old.lit.copy()
    twin.clues = {room: clues.copy() for room, clues in old.clues.items()}
    twin.needle, twin.needle_seeks = old.needle, old.needle_seeks
    twin.bars, twin.tidings = old.bars.copy(), old.tidings
    twin.turns, twin.events = old.turns, old.events.copy()
    return twin


def knowledge_to_data(known: Knowledge) -> dict[str, Any]:
    return {
        "exits": [[room, list(exits)] for room, exits in known.exits.items()],
        "kinds": pairs(known.kinds),
        "doors": [[room, [door_to_data(d) for d in doors]] for room, doors in known.doors.items()],
        "visited": sorted(known.visited),
        "unvisited": sorted(known.unvisited),
        "searched": sorted(known.searched),
        "bare": sorted(known.bare),
        "traps": pairs(known.traps),
        "clues": [[room, [clue_to_data(c) for c in clues]] for room, clues in known.clues.items()],
        "lit": known.lit.copy(),
        "compass": [known.needle, known.needle_seeks],
        "turns": known.turns,
        "bars": [[room, list(barred)] for room, barred in known.bars.items()],
        "tidings": [[told.kind, told.room, told.made] for told in known.tidings],
    }


def knowledge_from_data(grid: Grid, saved: dict[str, Any]) -> Knowledge:
    known = Knowledge(grid)
    known.exits = {room: tuple(exits) for room, exits in saved["exits"]}
    known.kinds, known.traps = dict(saved["kinds"]), dict(saved["traps"])
    known.doors = {room: tuple(Door(*door) for door in doors) for room, doors in saved["doors"]}
    known.visited, known.unvisited = set(saved["visited"]), set(saved["unvisited"])
    known.searched, known.bare = set(saved["searched"]), set(saved["bare"])
    known.clues = {room: [Clue(*clue) for clue in clues] for room, clues in saved["clues"]}
    known.lit, known.turns = saved["lit"], saved["turns"]
    known.needle, known.needle_seeks = saved["compass"]
    known.bars = {room: tuple(barred) for room, barred in saved.get("bars", [])}
    known.tidings = tuple([Tiding(*told) for told in saved.get("tidings", [])])
    return known


def bulletin_to_data(bulletin: Bulletin) -> dict[str, Any]:
    """The bulletin forks itself, since each view takes a copy."""
    return {
        "places": bulletin.places.copy(),
        "doomed": pairs(bulletin.doomed),
        "closed": sorted(bulletin.closed),
        "drops": bulletin.drops.copy(),
        "opened": bulletin.opened.copy(),
        "vigils": bulletin.vigils.copy(),
    }


def bulletin_from_data(saved: dict[str, Any]) -> Bulletin:
    bulletin = Bulletin()
    bulletin.places, bulletin.drops = saved["places"], saved["drops"]
    bulletin.doomed, bulletin.closed = dict(saved["doomed"]), frozenset(saved["closed"])
    bulletin.opened, bulletin.vigils = saved["opened"], saved["vigils"]
    return bulletin


def clue_to_data(clue: Clue) -> list[Any]:
    return [clue.kind, clue.made, clue.toward, clue.who]

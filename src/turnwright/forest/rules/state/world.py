"""The forest, with everyone and everything in it."""

from typing import Any

from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.marks import Mark
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.state.character import (
    bag_from_data,
    character_from_data,
    character_to_data,
    fork_character,
)
from turnwright.forest.rules.state.effects import effects_from_data, effects_to_data, fork_effects
from turnwright.forest.rules.state.knowledge import (
    bulletin_from_data,
    bulletin_to_data,
    clue_to_data,
    fork_knowledge,
    knowledge_from_data,
    knowledge_to_data,
)
from turnwright.forest.rules.state.layout import map_from_data, map_to_data, pairs
from turnwright.forest.rules.world import Death, Trap, World


def fork_world(world: World) -> World:
    twin = World(world.ruleset, world.map.fork(), False)
    twin.recording, twin.log, twin.round = world.recording, world.log.copy(), world.round
    twin.characters = [fork_character(character) for character in world.characters]
    twin.knowledge = [fork_knowledge(known) for known in world.knowledge]
    twin.bulletin = world.bulletin.fork()
    loot: dict[int, Bag] = {room: pile.fork() for room, pile in world.loot.items()}
    twin.loot, twin.story_rooms = loot, world.story_rooms.copy()
    twin.pools = {kind: pool.copy() for kind, pool in world.pools.items()}
    twin.drawn, twin.deaths = world.drawn.copy(), world.deaths.copy()
    twin.marks = {room: [m.fork() for m in marks] for room, marks in world.marks.items()}
    twin.standing, twin.inward = world.standing.copy(), world.inward.copy()
    for room, trap in world.traps.items():
        twin.traps[room] = Trap(trap.kind, trap.setter)
        twin.traps[room].known_to = trap.known_to.copy()
    fork_effects(world, twin)
    return twin


def world_to_data(world: World) -> dict[str, Any]:
    return {
        "round": world.round,
        **map_to_data(world.map),
        **effects_to_data(world),
        "loot": [[room, pile.counts()] for room, pile in world.loot.items()],
        "wear": [[room, *entry] for room, pile in world.loot.items() for entry in pile.wear],
        "story_rooms": world.story_rooms.copy(),
        "pools": {kind: pool.copy() for kind, pool in world.pools.items()},
        "drawn": pairs(world.drawn),
        "traps": [[room, t.kind, t.setter, t.known_to.copy()] for room, t in world.traps.items()],
        "marks": [
            [room, m.by, clue_to_data(m.clue())] for room, ms in world.marks.items() for m in ms
        ],
        "standing": world.standing.copy(),
        "inward": pairs(world.inward),
        "deaths": [[d.who, d.cause, d.round, d.room] for d in world.deaths],
        "bulletin": bulletin_to_data(world.bulletin),
        "characters": [character_to_data(character) for character in world.characters],
        "knowledge": [knowledge_to_data(known) for known in world.knowledge],
    }


def world_from_data(ruleset: Ruleset, saved: dict[str, Any]) -> World:
    world = World(ruleset, map_from_data(saved), False)
    world.recording, world.round = True, saved["round"]
    world.characters = [
        character_from_data(ruleset, *pair) for pair in enumerate(saved["characters"])
    ]
    world.knowledge = [knowledge_from_data(world.grid, known) for known in saved["knowledge"]]
    world.bulletin = bulletin_from_data(saved["bulletin"])
    world.loot = {room: bag_from_data(ruleset, counts) for room, counts in saved["loot"]}
    for room, item_id, gone in saved.get("wear", []):
        world.loot[room].add_wear(item_id, [gone])
    world.story_rooms, world.pools = saved["story_rooms"], saved["pools"]
    world.drawn, world.inward = dict(saved["drawn"]), dict(saved["inward"])
    world.standing = saved["standing"]
    world.deaths = [Death(*death) for death in saved["deaths"]]
    for room, kind, setter, known_to in saved["traps"]:
        world.traps[room] = Trap(kind, setter)
        world.traps[room].known_to = known_to
    for room, by, clue in saved["marks"]:
        world.marks.setdefault(room, []).append(Mark(clue[0], clue[1], clue[2], by))
    effects_from_data(world, saved)
    return world

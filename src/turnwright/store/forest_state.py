"""A match as plain data, and back. Its events are kept apart, since they only grow."""

from typing import Any

from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.knowledge import Bulletin, Clue, Knowledge, Notices
from turnwright.forest.rules.map import Door, GameMap, Grid
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.snapshot import match_snapshot
from turnwright.forest.rules.turn import Phase, Turn
from turnwright.forest.rules.world import Death, Mark, Trap, World
from turnwright.store.save_file import State


def match_to_state(match: Match) -> State:
    return {**match_snapshot(match), "announced_alive": list(match.notices.alive)}


def match_from_state(ruleset: Ruleset, state: State) -> Match:
    """It records events from here on, and has none of the earlier ones."""
    world = _world(ruleset, state)
    everyone = world.characters
    notices = Notices(
        names=tuple(c.name for c in everyone),
        alive=tuple(state["announced_alive"]),
        round=state["round"],
        outcome=state["outcome"],
        winner=state["winner"],
        ending=state["ending"],
        wanderers=tuple(c.id for c in everyone if c.kind is Kind.WANDERER),
    )
    # A match takes the deaths that it finds as announced, so any others join after it is made.
    deaths = [Death(*death) for death in state["deaths"]]
    world.deaths = [death for death in deaths if death.who not in notices.alive]
    match = Match(_session(world, state), notices)
    world.deaths = deaths
    match.actions = state["actions"]
    return match


def _session(world: World, state: State) -> Session:
    rng = Rng(0)
    rng.restore(tuple(state["rng"]))
    session = Session(world, rng)
    session.phase = Phase(state["phase"])
    if (saved := state["turn"]) is None:
        return session
    turn = session.turn = Turn(world.characters[saved["owner"]])
    turn.explored, turn.attacked, turn.moved = saved["explored"], saved["attacked"], saved["moved"]
    if (saved := state["encounter"]) is not None:
        other = world.characters[saved["other"]]
        encounter = Encounter(turn.owner, other, saved["cause"], Phase(saved["began_in"]))
        encounter.round = saved["round"]
        encounter.choices = {who: Choice(choice) for who, choice in saved["choices"]}
        session.encounter = encounter
    return session


def _world(ruleset: Ruleset, state: State) -> World:
    world = World(ruleset, _map(state), False)
    world.recording, world.round = True, state["round"]
    world.characters = [_character(ruleset, *pair) for pair in enumerate(state["characters"])]
    world.knowledge = [_knowledge(world.grid, known) for known in state["knowledge"]]
    world.bulletin = _bulletin(state["bulletin"])
    world.loot = {room: _bag(ruleset, counts) for room, counts in state["loot"]}
    world.story_rooms, world.pools = state["story_rooms"], state["pools"]
    world.drawn, world.inward = dict(state["drawn"]), dict(state["inward"])
    world.standing = state["standing"]
    for room, kind, setter, known_to in state["traps"]:
        world.traps[room] = Trap(kind, setter)
        world.traps[room].known_to = known_to
    for room, by, clue in state["marks"]:
        world.marks.setdefault(room, []).append(Mark(Clue(*clue), by))
    return world


def _map(state: State) -> GameMap:
    game_map = GameMap(Grid(*state["size"]))
    game_map.kinds = state["kinds"]
    for a, b in state["passages"]:
        game_map.connect(a, b)
    for door in state["doors"]:
        game_map.set_door(Door(*door))
    for room in state["closed"]:
        game_map.close(room)
    return game_map


def _bag(ruleset: Ruleset, counts: dict[str, int]) -> Bag:
    bag = Bag()
    for item_id, count in counts.items():
        bag.add(ruleset.items[item_id], count)
    return bag


def _character(ruleset: Ruleset, who: int, saved: dict[str, Any]) -> Character:
    character = Character(Text(*saved["name"]), Kind(saved["kind"]), saved["life"], saved["room"])
    character.id, character.bag = who, _bag(ruleset, saved["bag"])
    for item_id in saved["equipped"]:
        character.equip(item_id)
    character.wounds, character.came_from = saved["wounds"], saved["came_from"]
    character.hidden, character.held = saved["hidden"], saved["held"]
    character.noise, character.din = saved["noise"], saved["din"]
    character.magazines = saved["magazines"]
    character.reached, character.vigils = saved["reached"], saved["vigils"]
    return character


def _knowledge(grid: Grid, saved: dict[str, Any]) -> Knowledge:
    known = Knowledge(grid)
    known.exits = {room: tuple(exits) for room, exits in saved["exits"]}
    known.kinds, known.traps = dict(saved["kinds"]), dict(saved["traps"])
    known.doors = {room: tuple(Door(*door) for door in doors) for room, doors in saved["doors"]}
    known.visited, known.unvisited = set(saved["visited"]), set(saved["unvisited"])
    known.searched, known.bare = set(saved["searched"]), set(saved["bare"])
    known.clues = {room: [Clue(*clue) for clue in clues] for room, clues in saved["clues"]}
    known.lit, known.turns = saved["lit"], saved["turns"]
    known.needle, known.needle_seeks = saved["compass"]
    return known


def _bulletin(saved: dict[str, Any]) -> Bulletin:
    bulletin = Bulletin()
    bulletin.places, bulletin.drops = saved["places"], saved["drops"]
    bulletin.doomed, bulletin.closed = dict(saved["doomed"]), frozenset(saved["closed"])
    bulletin.opened, bulletin.vigils = saved["opened"], saved["vigils"]
    return bulletin

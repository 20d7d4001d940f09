"""Copies a session for looking ahead. The copy shares nothing that can change."""

from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.turn import Turn
from turnwright.forest.rules.world import Trap, World


def fork_session(session: Session) -> Session:
    """The copy rolls from its own copy of the random stream, whatever dice the original has."""
    world = _fork_world(session.world)
    twin = Session(world, session.rng.fork())
    twin.phase = session.phase
    turn, old = session.turn, session.encounter
    if turn is not None:
        same = Turn(world.characters[turn.owner.id])
        same.explored, same.attacked, same.moved = turn.explored, turn.attacked, turn.moved
        twin.turn = same
    if old is not None:
        owner, other = world.characters[old.owner.id], world.characters[old.other.id]
        encounter = Encounter(owner, other, old.cause, old.began_in)
        encounter.round, encounter.choices = old.round, old.choices.copy()
        twin.encounter = encounter
    return twin


def _fork_world(world: World) -> World:
    twin = World(world.ruleset, world.map.fork(), False)
    twin.recording, twin.log, twin.round = world.recording, world.log.copy(), world.round
    twin.characters = [character.fork() for character in world.characters]
    twin.knowledge = [known.fork() for known in world.knowledge]
    twin.bulletin = world.bulletin.fork()
    loot: dict[int, Bag] = {room: pile.fork() for room, pile in world.loot.items()}
    twin.loot, twin.story_rooms = loot, world.story_rooms.copy()
    twin.pools = {kind: pool.copy() for kind, pool in world.pools.items()}
    twin.drawn, twin.deaths = world.drawn.copy(), world.deaths.copy()
    twin.marks = {room: marks.copy() for room, marks in world.marks.items()}
    twin.standing, twin.inward = world.standing.copy(), world.inward.copy()
    for room, trap in world.traps.items():
        twin.traps[room] = Trap(trap.kind, trap.setter)
        twin.traps[room].known_to = trap.known_to.copy()
    return twin

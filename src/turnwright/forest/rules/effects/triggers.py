"""Finds the effects that something sets off, and queues them."""

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.world import World


def set_off(world: World, trigger: int, actor: Character, other: int = -1) -> None:
    """The actor's own effects, and then those of its room."""
    if (actor.triggers | actor.bag.triggers) & trigger:
        world.queue_own(trigger, actor, other)
    if world.room_triggers & trigger:
        kind = world.ruleset.rooms.get(world.map.kinds[actor.room])
        if kind is not None:
            world.queue(kind.effects, trigger, actor, other, -1)

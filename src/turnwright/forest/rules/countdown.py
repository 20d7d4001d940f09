"""Timed events. The clock is public; rooms are named as each event's warning begins."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.closing import close_due, shrink
from turnwright.forest.rules.effects.engine import settle
from turnwright.forest.rules.effects.words import Firing
from turnwright.forest.rules.features import CENTER, TimedEvent
from turnwright.forest.rules.world import World


def begin_round(world: World, dice: Dice, rng: Rng) -> None:
    """Gives the warnings and sets off the events of `world.round`. Anyone may die of it."""
    now = world.round
    for event in world.ruleset.countdown:
        if now == max(1, event.round - event.warning):
            _announce(world, event, rng)
        if event.closes > 0 and now >= event.round - event.warning:
            # A `shrink` in each round. The first makes up for warnings due before the match began.
            last = now + event.warning
            for due in range(event.round if now == 1 else last, last + 1):
                shrink(world, event.closes, event.keeps, due)
        if now == event.round:
            _begin(world, event)
            settle(world, dice, rng)
    if world.bulletin.doomed:
        close_due(world)
        settle(world, dice, rng)


def _announce(world: World, event: TimedEvent, rng: Rng) -> None:
    room = world.bulletin.places[CENTER]
    if event.drop:
        # In the inner half, which closes last, and not on the center, which may be sealed.
        standing = [r for r in world.standing if r not in world.bulletin.closed]
        inner = len(standing) // 2
        if inner > 0:
            room = standing[1 + rng.below(inner)]
        world.bulletin.drops[event.id] = room
    if world.recording and world.round < event.round:
        at = world.grid.position(room) if event.drop else None
        world.tell_all(events.EventAnnounced(event.id, event.round, at))


def _begin(world: World, event: TimedEvent) -> None:
    if world.recording:
        world.tell_all(events.EventBegan(event.id))
    room = world.bulletin.drops.get(event.id, world.bulletin.places[CENTER])
    for effect in event.effects:
        world.firings.append(Firing(effect, -1, -1, -1, room, -1))

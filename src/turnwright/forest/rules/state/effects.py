"""What effects leave in the world. The queue of firings is empty between two commands."""

from typing import Any

from turnwright.forest.rules.effects.words import Aura, Din, Effect, Firing, Fuse
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.world import World


def fork_effects(world: World, twin: World) -> None:
    twin.sounds, twin.lights = world.sounds.copy(), world.lights.copy()
    twin.fuses, twin.exhausted = world.fuses.copy(), world.exhausted.copy()
    twin.dins = world.dins.copy()


def effects_to_data(world: World) -> dict[str, Any]:
    return {
        "sounds": [[a.room, a.size, a.until] for a in world.sounds],
        "lights": [[a.room, a.size, a.until] for a in world.lights],
        "dins": [[din.amount, din.until] for din in world.dins],
        "fuses": [_fuse_to_data(fuse) for fuse in world.fuses],
        "exhausted": world.exhausted.copy(),
    }


def effects_from_data(world: World, saved: dict[str, Any]) -> None:
    world.sounds = [Aura(*aura) for aura in saved.get("sounds", [])]
    world.lights = [Aura(*aura) for aura in saved.get("lights", [])]
    world.dins = [Din(*din) for din in saved["dins"]] if "dins" in saved else _timed_dins(world)
    world.exhausted = saved.get("exhausted", [])
    for source, source_id, place, cast, due, times in saved.get("fuses", []):
        effect = _effects_of(world.ruleset, source, source_id)[place]
        world.fuses.append(Fuse(Firing(effect, *cast), due, times))


def _timed_dins(world: World) -> list[Din]:
    """An older save lists none, since only the countdown could cause them."""
    return [
        Din(event.exposure, event.round + event.lasts)
        for event in world.ruleset.countdown
        if event.exposure and event.round <= world.round < event.round + event.lasts
    ]


def _fuse_to_data(fuse: Fuse) -> list[Any]:
    f, effect = fuse.firing, fuse.firing.effect
    cast = [f.actor, f.other, f.owner, f.room, f.beyond]
    return [effect.source, effect.source_id, effect.place, cast, fuse.due, fuse.times]


def _effects_of(ruleset: Ruleset, source: str, source_id: str) -> tuple[Effect, ...]:
    if source == "item":
        return ruleset.items[source_id].effects
    if source == "status":
        return ruleset.statuses[source_id].effects
    if source == "trap":
        return ruleset.traps[source_id].effects
    if source == "room":
        return ruleset.rooms[source_id].effects
    return next(event.effects for event in ruleset.countdown if event.id == source_id)

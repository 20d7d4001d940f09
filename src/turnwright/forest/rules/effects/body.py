"""Steps on one character's body and statuses."""

from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import ENDED, Borne, Effect, Firing, Step
from turnwright.forest.rules.sight import look_around
from turnwright.forest.rules.world import World


def change_body(world: World, step: Step, target: Character) -> bool:
    """Says whether there is anything to tell. Whoever calls it buries the dead."""
    do = step.do
    if do == "noise":
        target.make_noise(step.amount)
        return False
    if do == "wound":
        target.wound(step.amount, world.ruleset.combat.wounds_per_life)
        world.leave_clue(target, "blood", "")
    elif do == "heal":
        if target.wounds == 0:
            return False
        target.wounds = max(0, target.wounds - step.amount)
    elif do == "damage":
        target.lose_life(step.amount)
    elif do == "restore":
        target.life += step.amount
    elif do == "hold":
        target.held = max(target.held, step.lasts + 1)
    elif target.hidden == (do == "hide"):
        return False
    else:
        target.hidden = do == "hide"
    return True


def run_shorthand(world: World, effects: tuple[Effect, ...], target: Character) -> None:
    """Runs at once and untold, since the event of its use or its springing has the outcome."""
    if effects and effects[0].shorthand:
        for step in effects[0].steps:
            change_body(world, step, target)


def affect(world: World, firing: Firing, step: Step, target: Character) -> None:
    was_hidden = target.hidden
    if change_body(world, step, target) and world.recording:
        effect, at = firing.effect, world.grid.position(target.room)
        amount = step.lasts if step.do == "hold" else step.amount
        source = f"{effect.source}:{effect.source_id}"
        event = events.Affected(target.id, at, step.do, source, amount, target.wounds, target.life)
        world.tell_onlookers(target, event, was_hidden and target.hidden)
    if not target.alive:
        world.bury(target, None if firing.owner < 0 else world.characters[firing.owner], "effect")


def apply_status(world: World, target: Character, status_id: str, turns: int, owner: int) -> None:
    """A status never stacks: applied again, it keeps the longer time."""
    status, old = world.ruleset.statuses[status_id], target.statuses.get(status_id)
    left = turns or status.turns
    if old is not None and left > 0:
        left = 0 if old.left == 0 else max(left, old.left)
    target.statuses[status_id] = Borne(status, left, owner)
    if old is None:
        target.refit()
        look_around(world, target)
        if world.recording:
            began = events.StatusBegan(target.id, world.grid.position(target.room), status_id)
            world.tell_onlookers(target, began, target.hidden)


def remove_status(world: World, target: Character, status_id: str) -> None:
    if status_id in target.statuses:
        del target.statuses[status_id]
        target.refit()
        look_around(world, target)
        if world.recording:
            ended = events.StatusEnded(target.id, world.grid.position(target.room), status_id)
            world.tell_onlookers(target, ended, target.hidden)


def run_down(world: World, bearer: Character, status_ids: list[str]) -> None:
    """Counts a turn off each of these statuses."""
    for status_id in status_ids:
        borne = bearer.statuses.get(status_id)
        if borne is not None and borne.left == 1:
            remove_status(world, bearer, status_id)
            world.queue(borne.status.effects, ENDED, bearer, -1, borne.owner)
        elif borne is not None and borne.left > 1:
            borne.left -= 1

"""Finds the steps that can do nothing in a scene."""

from dataclasses import replace

from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.verbs.motion import Leap, Slide, Swap
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings import facts as known
from turnwright.packs.autochess.warnings.facts import Asker, Facts, Impossible, joined
from turnwright.packs.autochess.warnings.firing import Scene, lasting, unmet
from turnwright.packs.autochess.warnings.flaw import Flaw, idle_term
from turnwright.packs.autochess.warnings.survey import any_unknown, number
from turnwright.packs.autochess.warnings.values import value_flaw
from turnwright.packs.autochess.warnings.verbs import Deed, verb_flaw

_ON_THE_DEAD = Flaw(
    (),
    Text(
        "its holder is dead by then, and only `summon` works on the dead",
        "此时持有者已经死亡，而只有 `summon` 能作用于死者",
    ),
    Text(
        "Send the step to another piece, or to `each` of a crowd",
        "请让这一步作用于别的棋子，或用 `each` 作用于周围的棋子",
    ),
)


def step_flaw(asker: Asker, recipe: Recipe, scene: Scene, index: int) -> Flaw | None:
    step = recipe.steps[index]
    if any_unknown(each.verb for each in recipe.steps[: index + 1]):
        return None
    flaw = _flaw(asker, recipe, scene, index)
    if flaw is None:
        return None
    # Only the first step's obstacle makes a target illegal.
    stops = flaw.stops and index == 0 and step.is_plain
    return replace(flaw, at=("steps", index, step.verb.name, *flaw.at), stops=stops)


def _flaw(asker: Asker, recipe: Recipe, scene: Scene, index: int) -> Flaw | None:
    step = recipe.steps[index]
    holder, target = _still_true(recipe, scene, index)
    for key, facts in (("if_self", holder), ("if_target", target)):
        try:
            asker.given(facts, getattr(step, key))
        except Impossible as reason:
            return unmet((key,), reason)
    on_itself = step.at_self or scene.aims_at_itself
    recipient = holder if on_itself else target
    if step.crowd is not None:
        # Several may die together, but only the holder can be a dead centre.
        if number(asker.numbers, step.crowd.within_slot) == 0 and not scene.may_be_dead:
            return idle_term(("each", "within"), recipe.terms[step.crowd.within_slot])
        try:
            asker.given(known.STANDING, step.crowd.where)
        except Impossible as reason:
            return unmet(("each", "where"), reason)
        on_itself, recipient = False, {}
    elif on_itself and scene.is_dead and not step.verb.works_on_the_dead:
        return None if step.verb.name == "wait" else _ON_THE_DEAD
    deed = Deed(asker, recipe, scene, step.verb, on_itself, recipient)
    return verb_flaw(deed) or value_flaw(deed, holder, target)


def _still_true(recipe: Recipe, scene: Scene, index: int) -> tuple[Facts, Facts]:
    """Of the holder and the target. The step itself may have run for another target."""
    step, so_far = recipe.steps[index], [each.verb for each in recipe.steps[: index + 1]]
    shared = {} if any(verb.name == "damage" for verb in so_far) else {"dealt": known.NONE}
    holder = joined(lasting(scene.holder), shared, known.ITSELF)
    if scene.aims_at_itself:
        return holder, holder
    target = joined(lasting(scene.target), shared)
    movers = [verb for verb in so_far if isinstance(verb, Slide | Leap | Swap)]
    # A leap or a pull cannot itself change a distance that leaves it nothing to do.
    closes_in = step.is_plain and step.verb.name in ("leap", "pull")
    if not movers or (closes_in and len(movers) == 1):
        target |= known.only(scene.target, ["distance"])
    return holder, target

"""Finds the steps that can do nothing in a scene."""

from dataclasses import replace

from turnwright.autochess.battle.recipe import Recipe, Step
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.groups import Group, flattened
from turnwright.autochess.battle.verbs.motion import Leap, Slide, Swap
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings import facts as known
from turnwright.packs.autochess.warnings.facts import Asker, Facts, Impossible, joined
from turnwright.packs.autochess.warnings.firing import Scene, lasting, unmet
from turnwright.packs.autochess.warnings.flaw import Flaw, idle_term
from turnwright.packs.autochess.warnings.survey import any_unknown, number
from turnwright.packs.autochess.warnings.values import value_flaw
from turnwright.packs.autochess.warnings.verbs import Deed, verb_flaw

_ON_THE_DEAD = Text(
    "the piece is dead by then, and `{verb}` does nothing to the dead",
    "此时这枚棋子已经死亡，而 `{verb}` 对死者没有作用",
)
_SEND_IT_ON = Text(
    "Send the step to another piece, or to `each` of a crowd",
    "请让这一步作用于别的棋子，或用 `each` 作用于周围的棋子",
)


def step_flaws(asker: Asker, recipe: Recipe, scene: Scene, index: int) -> list[Flaw]:
    """Those of one of the recipe's steps, or of the steps inside it."""
    # All of these may have run, since a step runs for each target and each repeat.
    so_far = [step.verb for step in flattened(recipe.steps[: index + 1])]
    if any_unknown(so_far):
        return []
    step = recipe.steps[index]
    # Only the first step's obstacle makes a target illegal.
    leads = index == 0 and step.is_plain and not isinstance(step.verb, Group)
    return [
        replace(flaw, at=("steps", index, step.verb.name, *flaw.at), stops=flaw.stops and leads)
        for flaw in _flaws(asker, recipe, scene, step, so_far)
    ]


def _flaws(
    asker: Asker, recipe: Recipe, scene: Scene, step: Step, so_far: list[Verb]
) -> list[Flaw]:
    holder, target = _still_true(scene, step, so_far)
    if flaw := _never_runs(asker, recipe, step, holder, target) or _empty_crowd(
        asker, recipe, scene, step
    ):
        return [flaw]
    scene = _aimed_by(step, replace(scene, target=target), holder)
    verb = step.verb
    if isinstance(verb, Group):
        return [
            replace(flaw, at=("steps", index, inner.verb.name, *flaw.at))
            for index, inner in enumerate(verb.steps)
            for flaw in _flaws(asker, recipe, scene, inner, so_far)
        ]
    if scene.target_is_dead and not verb.works_on_the_dead:
        return (
            []
            if verb.name == "wait"
            else [Flaw((), _ON_THE_DEAD.fill(verb=verb.name), _SEND_IT_ON)]
        )
    deed = Deed(asker, recipe, scene, verb)
    flaw = verb_flaw(deed) or value_flaw(deed, holder, target)
    return [flaw] if flaw else []


def _never_runs(
    asker: Asker, recipe: Recipe, step: Step, holder: Facts, target: Facts
) -> Flaw | None:
    for key, facts in (("if_self", holder), ("if_target", target)):
        try:
            asker.given(facts, getattr(step, key))
        except Impossible as reason:
            return unmet((key,), reason)
    if number(asker.numbers, step.chance_slot) == 0:
        return idle_term(("chance",), recipe.terms[step.chance_slot])
    if step.repeat is not None and asker.fixed(step.repeat) == 0:
        return idle_term(("repeat",), recipe.terms[step.repeat.slot])
    return None


def _empty_crowd(asker: Asker, recipe: Recipe, scene: Scene, step: Step) -> Flaw | None:
    if step.crowd is None:
        return None
    # Another may stand on a dead centre's cell.
    may_be_free = scene.may_be_dead or scene.target_may_be_dead
    if number(asker.numbers, step.crowd.within_slot) == 0 and not may_be_free:
        return idle_term(("each", "within"), recipe.terms[step.crowd.within_slot])
    try:
        asker.given(known.STANDING, step.crowd.where)
    except Impossible as reason:
        return unmet(("each", "where"), reason)
    return None


def _aimed_by(step: Step, scene: Scene, holder: Facts) -> Scene:
    """The scene whose target is the piece that the step acts on."""
    if step.crowd is not None:
        return replace(scene, target={}, aims_at_itself=False, target_is_dead=False)
    if step.at_self:
        return replace(scene, target=holder, aims_at_itself=True, target_is_dead=scene.is_dead)
    return scene


def _still_true(scene: Scene, step: Step, so_far: list[Verb]) -> tuple[Facts, Facts]:
    """Of the holder and the target."""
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

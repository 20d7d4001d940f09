"""All that is wrong with one recipe, given its numbers and its holder."""

from dataclasses import replace

from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.packs.autochess.warnings.facts import STANDING, Asker, Facts, Impossible
from turnwright.packs.autochess.warnings.firing import Stopped, scene_at, unmet
from turnwright.packs.autochess.warnings.flaw import Flaw
from turnwright.packs.autochess.warnings.moments import Moment, moments_of
from turnwright.packs.autochess.warnings.steps import step_flaws
from turnwright.packs.autochess.warnings.survey import verbs_of


def flaws_of(asker: Asker, recipe: Recipe, held_by: Facts) -> list[Flaw]:
    stopped: list[Flaw] = []
    firing: list[list[Flaw]] = []
    for moment in asker.survey.ask(lambda survey: moments_of(survey, recipe)):
        try:
            firing.append(_idle_steps(asker, recipe, moment, held_by))
        except Stopped as stop:
            stopped.append(replace(stop.flaw, trigger=moment.name))
    if not firing and len({flaw.at for flaw in stopped}) == 1:
        return [replace(stopped[0], trigger="")]
    # A failed settlement ends maintained results, which may be what a trigger is there for.
    maintains = any(isinstance(v, Modify) and not v.rule.accumulates for v in verbs_of([recipe]))
    stopped = [flaw for flaw in stopped if flaw.trigger and not (firing and maintains)]
    return [*stopped, *common(firing), *_idle_preference(asker, recipe)]


def common(findings: list[list[Flaw]]) -> list[Flaw]:
    """Those of the first finding that all the others have too."""
    rest = [{(flaw.at, flaw.trigger) for flaw in flaws} for flaws in findings[1:]]
    first = findings[0] if findings else []
    return [flaw for flaw in first if all((flaw.at, flaw.trigger) in other for other in rest)]


def _idle_steps(asker: Asker, recipe: Recipe, moment: Moment, held_by: Facts) -> list[Flaw]:
    if not moment.is_known:
        return []
    scene = scene_at(asker, recipe, moment, held_by)
    found = [flaw for n in range(len(recipe.steps)) for flaw in step_flaws(asker, recipe, scene, n)]
    if found and found[0].stops:
        raise Stopped(found[0])
    return found


def _idle_preference(asker: Asker, recipe: Recipe) -> list[Flaw]:
    try:
        asker.given(STANDING, recipe.prefers.where if recipe.prefers else ())
    except Impossible as reason:
        return [unmet(("prefers", "where"), reason)]
    return []

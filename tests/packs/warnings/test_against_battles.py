"""No warning is false: real battles never do what one rules out."""

from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

from tests.packs.warnings.generated import Writer, catalog_with, played, story
from turnwright.autochess.battle.events import Used
from turnwright.autochess.battle.verbs.buffs import Wait
from turnwright.packs.autochess.warnings import find_warnings
from turnwright.packs.document import Document


def without_step(steps, path):
    """`path` is `steps`, a place, a verb, and what is inside. The step keeps its rolls."""
    steps = list(map(copy, steps))
    step = steps[path[1]]
    if path[3:4] == ("steps",):
        step.verb = type(step.verb)(without_step(step.verb.steps, path[3:]))
    else:
        step.verb = Wait()
    return tuple(steps)


def try_warnings(shipped, seed, recipes, battles):
    """Counts the warnings that were put to the test."""
    rng, tried = Random(seed), Counter()
    written = {f"r{n}": Writer(rng).recipe() for n in range(recipes)}
    catalog = catalog_with(shipped, written)
    for warning in find_warnings(catalog, Document({})):
        if warning.path[0] != "behaviors":
            continue
        recipe, path = catalog.recipes[warning.path[1]], warning.path
        blame = (warning.text().en, written[recipe.id])
        if "never fires" in warning.cause.en:
            tried["recipes"] += 1
            for battle in range(battles):
                told = played(catalog, recipe, Random(battle))
                assert not any(isinstance(e, Used) and e.recipe == recipe.id for e in told), blame
        elif path[-1] != "per" and not (path[3] == 0 and recipe.steps[0].verb.can_be_stopped):
            tried["steps"] += 1
            for battle in range(battles):
                both = (recipe, replace(recipe, steps=without_step(recipe.steps, path[2:])))
                whole, cut = [story(played(catalog, each, Random(battle))) for each in both]
                assert whole == cut, blame
    return tried


def test_nothing_that_is_warned_of_ever_happens(shipped):
    tried = try_warnings(shipped, 1, 300, 2)
    assert tried["recipes"] > 30
    assert tried["steps"] > 10

"""Every shipped behavior has a scenario, which notices if the behavior does nothing."""

from dataclasses import replace
from pathlib import Path

import pytest

from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.verbs.buffs import Wait
from turnwright.packs.content import load_autochess
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import prepare

DOCUMENTS = [
    document
    for path in sorted(Path(__file__).with_name("files").glob("recipes/*.yaml"))
    for document in read_yaml(path)
]
# Choosing targets looks at a first step, so an emptied recipe keeps one that does nothing.
NOTHING = (Step(Wait(), False, None, (), ()),)


def emptied(content, recipe_id):
    recipes = dict(content.autochess.recipes)
    recipe = replace(recipes[recipe_id], steps=NOTHING, prefers=None)
    if recipe.buff_type == "control":
        # Waiting is how a control works, so it must also stop taking its holder's actions.
        spent = replace(recipe.limit, uses_slot=len(recipe.terms))
        recipe = replace(
            recipe, terms=(*recipe.terms, "uses"), values=(*recipe.values, 0), limit=spent
        )
    recipes[recipe_id] = recipe
    traits = {
        key: replace(trait, levels=tuple(lending(level, recipes) for level in trait.levels))
        for key, trait in content.autochess.traits.items()
    }
    return replace(content, autochess=replace(content.autochess, recipes=recipes, traits=traits))


def lending(level, recipes):
    passives = [replace(entry, recipe=recipes[entry.recipe.id]) for entry in level.passives]
    return replace(level, passives=tuple(passives))


@pytest.mark.parametrize("recipe_id", load_autochess().recipes)
def test_a_scenario_fails_when_its_recipe_is_emptied(recipe_id, content):
    documents = [d for d in DOCUMENTS if d.data["title"].startswith(f"{recipe_id}: ")]
    assert documents, f"files/recipes needs a scenario titled `{recipe_id}: ...`"
    broken = emptied(content, recipe_id)
    assert not all(prepare(document, broken).run().passed for document in documents)

"""Every shipped behavior has a scenario, which notices if the behavior does nothing."""

from pathlib import Path

import pytest

from tests.scenarios.emptying import emptied
from turnwright.packs.content import load_autochess
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import prepare

DOCUMENTS = [
    document
    for path in sorted(Path(__file__).with_name("files").glob("recipes/*.yaml"))
    for document in read_yaml(path)
]


@pytest.mark.parametrize("recipe_id", load_autochess().recipes)
def test_a_scenario_fails_when_its_recipe_is_emptied(recipe_id, content):
    documents = [d for d in DOCUMENTS if d.data["title"].startswith(f"{recipe_id}: ")]
    assert documents, f"files/recipes needs a scenario titled `{recipe_id}: ...`"
    broken = emptied(content, recipe_id)
    assert not all(prepare(document, broken).run().passed for document in documents)

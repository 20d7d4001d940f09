"""The example pack does what its README says."""

import re
from pathlib import Path

import pytest

from tests.scenarios.emptying import emptied
from turnwright.packs.content import load_content
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import prepare

PACK = Path(__file__).parents[2] / "examples/packs/toy_box"
README = (PACK / "README.md").read_text(encoding="utf-8")
VERDICTS = dict(re.findall(r"\| `(toy_\w+)` \|.*\| (exact|approximate)", README))
DOCUMENTS = [d for path in sorted(PACK.glob("scenarios/*.yaml")) for d in read_yaml(path)]


@pytest.fixture(scope="module")
def toys():
    return load_content(PACK)


def test_it_has_no_warning_and_changes_nothing_that_ships(toys, content):
    assert [warning.text().en for warning in toys.warnings] == []
    for section, entries in content.data["autochess"].items():
        ours = toys.data["autochess"][section]
        assert {key: ours[key] for key in entries} == entries
        assert not any(key.startswith("toy_") for key in entries)


def test_the_readme_has_a_verdict_for_each_ability():
    assert {d.data["title"].partition(":")[0] for d in DOCUMENTS} == VERDICTS.keys()
    exact = list(VERDICTS.values()).count("exact")
    assert len(VERDICTS) == 55
    assert exact >= 50
    assert f"{exact} are exact" in README


@pytest.mark.parametrize("recipe", VERDICTS)
def test_its_scenarios_pass_and_need_the_recipe(toys, recipe):
    documents = [d for d in DOCUMENTS if d.data["title"].startswith(f"{recipe}: ")]
    assert [f.en for d in documents for f in prepare(d, toys).run().failures] == []
    broken = emptied(toys, recipe)
    assert not all(prepare(document, broken).run().passed for document in documents)

"""Every scenario in every file under files/ is a test."""

from pathlib import Path

import pytest

from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import prepare

CASES = [
    pytest.param(document, id=f"{path.stem}: {document.data['title']}")
    for path in sorted(Path(__file__).with_name("files").rglob("*.yaml"))
    for document in read_yaml(path)
]


@pytest.mark.parametrize("document", CASES)
def test_scenario(document, content):
    assert [failure.en for failure in prepare(document, content).run().failures] == []

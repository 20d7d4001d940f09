"""The examples in the public API's docstrings are true."""

import doctest
import importlib
import pkgutil

import pytest

from turnwright import api

MODULES = [api.__name__, *(m.name for m in pkgutil.walk_packages(api.__path__, "turnwright.api."))]
EXAMPLES = [
    test
    for name in MODULES
    for test in doctest.DocTestFinder().find(importlib.import_module(name))
    if test.examples
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_the_example_is_true(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # An example may use its game's public names, and no others.
    game = getattr(api, [*example.name.split("."), ""][2], api)
    example.globs = {name: getattr(game, name) for name in game.__all__}
    assert doctest.DocTestRunner().run(example).failed == 0


def test_both_games_have_examples():
    assert {e.name.split(".")[2] for e in EXAMPLES[1:]} == {"autochess", "forest"}

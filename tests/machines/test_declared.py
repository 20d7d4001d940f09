"""pyproject.toml names each package that Turnwright imports, and its lowest version."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import turnwright

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
EXTRAS = PROJECT["optional-dependencies"]
# Only this code may count on an extra.
EXTRA_OF = {"envs/": "rl", "lab/batch/cluster": "cluster"}
PACKAGE = Path(turnwright.__file__).parent


def statements_in(node):
    """At any depth. Expressions, which are most of a tree, hold no import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from statements_in(child)


def imported_by(file):
    for node in statements_in(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def declared_for(place):
    extras = [EXTRAS[extra] for start, extra in EXTRA_OF.items() if place.startswith(start)]
    lines = [line for group in [PROJECT["dependencies"], *extras] for line in group]
    return {canonicalize_name(Requirement(line).name) for line in lines}


def test_each_import_is_declared():
    providers, undeclared = packages_distributions(), []
    for file in PACKAGE.rglob("*.py"):
        place = file.relative_to(PACKAGE).as_posix()
        for module in set(imported_by(file)) - sys.stdlib_module_names - {"turnwright"}:
            if declared_for(place).isdisjoint(map(canonicalize_name, providers.get(module, []))):
                undeclared.append((place, module))
    assert undeclared == []


@pytest.mark.parametrize("group", [PROJECT["dependencies"], *EXTRAS.values()])
def test_each_dependency_has_a_lowest_version(group):
    assert [line for line in group if ">=" not in str(Requirement(line).specifier)] == []

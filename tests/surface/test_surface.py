"""Pins the public functions, classes, arguments, flags and routes."""

import pytest

from tests.surface.describe import promised, surface, worth_promising


@pytest.fixture(scope="module")
def present(content, tmp_path_factory):
    return surface(content, tmp_path_factory.mktemp("data"))


def test_all_that_was_promised_is_still_there(present):
    assert sorted(promised() - present) == [], "Programs rely on these. Bring them back."


def test_nothing_has_become_public_by_accident(present):
    advice = "If these are meant to last for ever, run: python -m tests.surface.describe"
    assert sorted(worth_promising(present) - promised()) == [], advice

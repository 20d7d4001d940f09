from dataclasses import replace

import pytest

from turnwright.lab.simulate import simulate


@pytest.mark.parametrize("game", ["autochess", "forest"])
def test_one_seed_gives_one_summary_whatever_the_workers(game, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")  # For the workers; this process has another.
    alone, shared = (simulate(game, 19, 5, workers=workers) for workers in (1, 2))
    assert replace(shared, seconds=alone.seconds) == alone
    assert simulate(game, 19, 6).digest != alone.digest

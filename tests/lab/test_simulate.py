from collections import Counter
from dataclasses import replace

import pytest

from turnwright.lab.batch.crew import Crew
from turnwright.lab.batch.job import Chunk
from turnwright.lab.batch.simulate import simulate


@pytest.mark.parametrize("game", ["autochess", "forest"])
def test_one_seed_gives_one_summary_whatever_the_workers(game, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")  # For the workers; this process has another.
    alone, shared = (simulate(game, 9, 5, workers=workers) for workers in (1, 2))
    assert replace(shared, seconds=alone.seconds) == alone
    assert simulate(game, 9, 6).digest != alone.digest


@pytest.mark.parametrize("speed", [0.0, 0.001, 5.0])
@pytest.mark.parametrize("size", [1, 3])
def test_chunks_cover_each_game_once_in_order_and_follow_the_speed(speed, size):
    ordered = []

    def order(indices):
        ordered.append(indices)
        return lambda: Chunk(len(indices), 0, Counter(), b"", b"", speed * len(indices))

    chunks = list(Crew(size, "python", order).play(range(7, 3000)))
    assert [index for indices in ordered for index in indices] == list(range(7, 3000))
    largest = max(chunk.games for chunk in chunks)
    assert {0.0: largest > 200, 0.001: 90 < largest <= 100, 5.0: largest == 1}[speed]

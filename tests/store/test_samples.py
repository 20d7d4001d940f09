"""A save of every format that has ever been written still plays to its end."""

import shutil
from pathlib import Path

import pytest

from tests.store.playing import Player, server_on
from turnwright.store import FORMAT_VERSION, Saves


@pytest.mark.parametrize("kind", ["forest", "run"])
@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_sample_plays_to_the_end(content, tmp_path, version, kind):
    shutil.copy(Path(__file__).parent / f"samples/format-{version}/{kind}-sample.sqlite", tmp_path)
    (info,) = Saves(tmp_path).listing()
    assert (info.problem, info.over) == (None, False)
    player = Player(server_on(content, tmp_path), kind, info.id, info.summary["token"])
    assert player.view()["version"] == 30
    player.play(5000, hurry=True)
    assert Saves(tmp_path).listing()[0].over
    assert player.ask("/record" if kind == "forest" else "/battles/1").status_code == 200

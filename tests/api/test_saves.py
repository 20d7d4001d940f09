"""The Python API and the server keep one format."""

import shutil
from pathlib import Path

import pytest

from tests.api import test_autochess, test_forest
from turnwright.api import SaveError, autochess, forest

SAMPLES = Path(__file__).parents[1] / "store/samples/format-1"


def test_the_server_plays_on_what_python_saved(woods, shop, server, tmp_path):
    match = test_forest.play(forest.start_match(woods, seed=8), 10_000)
    run = test_autochess.play(autochess.start_run(shop, seed=8), 9)
    match.save(tmp_path / "forest-one.sqlite")
    run.save(tmp_path / "run-two.sqlite")
    keys = {
        save["id"]: {"Authorization": f"Bearer {save['token']}"}
        for save in server.get("/api/v1/saves").json()
    }
    record = server.get("/api/v1/forest/matches/one/record", headers=keys["one"]).json()
    assert record["rounds"][-1] == match.view().round
    seen = server.get("/api/v1/autochess/runs/two", headers=keys["two"]).json()
    assert (seen["day"], seen["gold"]) == (run.view().day, run.view().gold)


def test_python_finishes_the_kept_samples(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    assert test_forest.play(forest.load_match(tmp_path / "forest-sample.sqlite"), 10_000).over
    assert test_autochess.play(autochess.load_run(tmp_path / "run-sample.sqlite"), 10_000).over


def test_what_cannot_be_saved_or_loaded_is_named(woods, tmp_path):
    match = forest.start_match(woods)
    match.save(tmp_path / "match")
    (tmp_path / "notes").write_text("not a save")
    for attempt, said in [
        (lambda: match.save(tmp_path / "no folder/match"), "cannot be written"),
        (lambda: match.save(tmp_path), "cannot be written"),
        (lambda: forest.load_match(tmp_path / "missing"), "no file"),
        (lambda: forest.load_match(tmp_path / "notes"), "damaged"),
        (lambda: autochess.load_run(tmp_path / "match"), "other game"),
    ]:
        with pytest.raises(SaveError, match=said):
            attempt()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["match", "notes"]


def test_the_server_follows_a_save_that_python_replaces(shop, server, tmp_path):
    run = autochess.start_run(shop, seed=8)
    for _ in range(3):
        run.apply(autochess.Reroll())
        run.save(tmp_path / "run-mine.sqlite")
        key = {"Authorization": f"Bearer {server.get('/api/v1/saves').json()[0]['token']}"}
        seen = server.get("/api/v1/autochess/runs/mine", headers=key).json()
        assert seen["gold"] == run.view().gold

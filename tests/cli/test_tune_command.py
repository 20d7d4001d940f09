import json
from collections import Counter

import pytest

PIECES = "# My cat.\ntabby:\n  max_hp: {}  # well fed\n"


@pytest.fixture
def fat_cat(write, content, monkeypatch):
    """In place of battles, a piece wins half the time only with the hp that ships."""
    hp = content.autochess.pieces["tabby"].max_hp

    def play(catalog, trial, seed, indices):
        score = 0.5 if catalog.pieces["tabby"].max_hp == hp else 1
        return {"piece:tabby": Counter({(score, 1): len(indices)})}

    monkeypatch.setattr("turnwright.lab.tuning.autochess._play", play)
    write("pack/pack.yaml", "format: 1\nedition: 2\n")
    return write("pack/autochess/pieces/cats.yaml", PIECES.format(hp + 2)), hp


def test_tune_shows_a_change_and_writes_it_only_when_asked(run, fat_cat, tmp_path):
    (file, hp), command = (
        fat_cat,
        ("tune", "autochess", "--pack", tmp_path / "pack", "--workers", 1),
    )
    assert f"pieces/cats.yaml: pieces.tabby.max_hp: {hp + 2} → {hp}" in run(*command).out
    assert file.read_text("utf-8") == PIECES.format(hp + 2)
    data = json.loads(run(*command, "--write", "--json").out)
    assert (data["verdict"], data["written"]) == ("tuned", True)
    assert data["changes"][0]["file"] == "autochess/pieces/cats.yaml"
    assert file.read_text("utf-8") == PIECES.format(hp)


def test_tune_asks_for_a_pack(run):
    done = run("tune", "forest")
    assert (done.status, "--pack" in done.err) == (2, True)

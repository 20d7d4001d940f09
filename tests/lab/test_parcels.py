"""Content reaches a worker whole, and a worker imports little."""

import pickle
import subprocess
import sys

import pytest

from turnwright.lab import parcels
from turnwright.lab.batch.job import make_job
from turnwright.lab.build import core_in_use
from turnwright.lab.parcels import Parcel

pure = pytest.mark.skipif(core_in_use() != "python", reason="compiled classes are not sent")


def sent(content, game):
    return pickle.loads(pickle.dumps(Parcel.of(game, content.data[game])))


@pure
def test_a_piece_that_was_sent_has_not_grown(content):
    data, catalog = sent(content, "autochess").open()
    assert data == content.data["autochess"]
    assert catalog is not content.autochess
    assert {piece.has_grown for piece in catalog.pieces.values()} == {False}


def test_a_compiled_worker_builds_what_a_pure_one_sent(content, monkeypatch):
    parcel = Parcel("forest", sent(content, "forest").data, b"what it cannot read")
    monkeypatch.setattr(parcels, "core_in_use", lambda: "compiled")
    assert parcel.open() == (content.data["forest"], content.forest)


@pure
@pytest.mark.parametrize(("game", "other"), [("forest", "autochess"), ("autochess", "forest")])
def test_a_worker_imports_neither_the_checks_nor_the_other_game(game, other):
    script = "import pickle, sys; pickle.load(sys.stdin.buffer).bot_game(); print(*sys.modules)"
    job = pickle.dumps(make_job(game, 1))
    loaded = set(
        subprocess.check_output([sys.executable, "-c", script], input=job).decode().split()
    )
    assert f"turnwright.{game}" in loaded
    assert loaded.isdisjoint({"pydantic", "ruamel.yaml", f"turnwright.{other}"})

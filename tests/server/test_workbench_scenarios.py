import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from turnwright.core.rng import MAX_SEED
from turnwright.scenarios.runner import run_files
from turnwright.server import create_app
from turnwright.server.workbench import command_lines


@pytest.fixture(scope="module")
def api(content, tmp_path_factory):
    app = create_app(content, tmp_path_factory.mktemp("my data"))
    with TestClient(app, base_url="http://127.0.0.1:8000") as client:
        yield client


def position(api, seed=1):
    teams = api.post("/api/v1/autochess/random-teams", json={"seed": seed}).json()
    return {"left": teams["left"], "right": teams["right"], "seed": str(MAX_SEED - seed)}


def save(api, title, setup):
    return api.post("/internal/workbench/scenarios", json={"title": title, "setup": setup})


def test_the_command_that_it_gives_passes(api):
    command = shlex.split(save(api, "First", position(api)).json()["command"])
    ran = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\Users\小明\pack", r"C:\Users\小明\pack"),
        (r"C:\My Games\pack", r'"C:\My Games\pack"'),
        (r"C:\R&D\O'Neil,(1);100%", '"C:\\R&D\\O\'Neil,(1);100%"'),
        ("\\\\nas\\my games\\", r'"\\nas\my games\."'),
        (r"C:\$work\O'Neil", r"'C:\$work\O''Neil'"),
        (r"C:\%TEMP%", r"'C:\%TEMP%'"),
    ],
)
def test_on_windows_a_word_is_quoted_for_its_shells(monkeypatch, word, quoted):
    monkeypatch.setattr(command_lines, "sys", SimpleNamespace(platform="win32"))
    assert command_lines.command_line(["turnwright", word]) == f"turnwright {quoted}"


@pytest.mark.parametrize("seed", range(8))
def test_stars_lists_and_relics_are_kept(api, content, seed):
    setup = position(api, seed)
    setup["left"]["relics"] = [list(content.autochess.relics)[seed]]
    for index, unit in enumerate(setup["left"]["units"] + setup["right"]["units"]):
        unit["stars"] = index % 3 + 1
        if index % 2:
            own = content.autochess.pieces[unit["piece"]].actives
            unit["actives"] = ["claw", *(entry.recipe.id for entry in own)]
    file = Path(save(api, "Edited", setup).json()["file"])
    assert [outcome.failures for outcome in run_files([file], content)] == [[]]
    assert f"winner: {api.post('/api/v1/autochess/battles', json=setup).json()['winner']}" in (
        file.read_text("utf-8")
    )


@pytest.mark.parametrize("title", ["../up", "No", "12", "先手：推 #1", "???", "a: [b"])
def test_a_title_is_kept_and_never_overwrites(api, content, title):
    files = [Path(save(api, title, position(api)).json()["file"]) for _ in range(2)]
    assert files[0] != files[1]
    assert {file.parent for file in files} == {api.app.state.live.writer.folder / "scenarios"}
    assert [outcome.title for outcome in run_files(files, content)] == [title, title]


def test_a_blank_title_or_an_empty_side_is_refused(api):
    assert save(api, "  ", position(api)).status_code == 422
    assert save(api, "Alone", {**position(api), "right": {"units": []}}).status_code == 422

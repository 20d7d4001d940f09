import shutil

import pytest

from tests.docs.pages import ROOT, blocks
from turnwright.autochess.bots.runs import SHOPPERS


@pytest.fixture
def reader(write, tmp_path, monkeypatch):
    """Moves to a folder like a clone, with the files that the manual has its reader make."""
    monkeypatch.chdir(tmp_path)
    for folder in ("examples", "tools", "tests/scenarios/files"):
        shutil.copytree(ROOT / folder, folder)
    (tmp_path / "docs").mkdir()
    shutil.copy(ROOT / "tests/records/today/forest.replay.json.gz", "forest-7.replay.json")
    write("claw.yaml", blocks("docs/scenarios.md", "yaml")[0])
    write("my_bot.py", blocks("docs/bots.md", "python")[0])
    write("my-pack/forest/items.yaml", blocks("docs/packs.md", "yaml")[0])
    return tmp_path


@pytest.fixture
def quick_opponents(monkeypatch):
    """They fight no practice battles, which are most of a run's time."""
    for practising in ("reader", "tactician"):
        monkeypatch.setitem(SHOPPERS, practising, SHOPPERS["blind"])

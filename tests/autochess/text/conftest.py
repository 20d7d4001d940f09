from pathlib import Path

import pytest

from turnwright.packs.content import load_autochess


@pytest.fixture(scope="session")
def catalog():
    return load_autochess(Path(__file__).parent / "pack")

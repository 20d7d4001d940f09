import pytest
from fastapi.testclient import TestClient

from turnwright.api import autochess, forest
from turnwright.server import create_app


@pytest.fixture(scope="session")
def woods():
    return forest.load_content()


@pytest.fixture(scope="session")
def shop():
    return autochess.load_content()


@pytest.fixture
def server(content, tmp_path):
    """Its data folder is `tmp_path`."""
    with TestClient(create_app(content, tmp_path), base_url="http://127.0.0.1:8000") as client:
        yield client

import pytest
from fastapi.testclient import TestClient

from turnwright.packs.content import load_content
from turnwright.server import create_app


@pytest.fixture(scope="session")
def content():
    return load_content(None)


@pytest.fixture(scope="session")
def client(content):
    with TestClient(create_app(content), base_url="http://127.0.0.1:8000") as client:
        yield client

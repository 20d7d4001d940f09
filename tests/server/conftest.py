import pytest
from fastapi.testclient import TestClient

from turnwright.server import create_app


@pytest.fixture(scope="session")
def client(content, tmp_path_factory):
    app = create_app(content, tmp_path_factory.mktemp("data"))
    with TestClient(app, base_url="http://127.0.0.1:8000") as client:
        yield client

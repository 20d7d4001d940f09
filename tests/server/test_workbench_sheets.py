from base64 import b64decode

from fastapi.testclient import TestClient

from turnwright.server.app import create_app

SHEET = "/internal/workbench/sheet"
HIT = "匕首,weapon.hit,"


def test_export_import_and_undo(content, tmp_path):
    client = TestClient(create_app(content, tmp_path), base_url="http://127.0.0.1:8000")

    def exported():
        return b64decode(client.get(f"{SHEET}?kind=csv").json()["base64"]).decode()

    def imported(value):
        edited = first.replace(f"{HIT}25", f"{HIT}{value}") + "\n" * 300_000 + "[" * 40
        return client.post(f"{SHEET}?name=mine.csv", content=edited.encode())

    first = exported()
    refused = imported("many")
    assert refused.status_code == 422
    assert refused.json()["error"]["message"]["en"].startswith("mine.csv:")
    [change] = imported(31).json()["changes"]
    assert change["en"].endswith("25 -> 31")
    assert f"{HIT}31" in exported()
    undo = {"number": 1, "undone": True}
    assert client.post("/internal/workbench/history", json=undo).json() == []
    assert exported() == first

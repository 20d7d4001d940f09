import time

from fastapi.testclient import TestClient

from turnwright.server import create_app

JOB = "/internal/lab/job"
LONG = {"study": {"kind": "balance", "game": "forest"}, "games": 100_000}


def test_one_job_runs_at_a_time_and_a_failure_is_told(client):
    assert client.post(JOB, json=LONG).json()["state"] == "running"
    assert client.post(JOB, json=LONG).json()["error"]["code"] == "lab_busy"
    assert client.delete(JOB).json()["state"] == "cancelled"
    client.post(JOB, json={"study": {"kind": "improve", "team": "a", "opponent": "b"}})
    while (job := client.get(JOB).json())["state"] == "running":
        time.sleep(0.05)
    assert job["state"] == "failed"
    assert "team code" in job["error"]["en"]
    assert client.get("/internal/lab/report").status_code == 404


def test_a_guest_cannot_use_the_lab(content, tmp_path):
    app = create_app(content, tmp_path, host="0.0.0.0")
    with TestClient(app, base_url="http://127.0.0.1:8000") as guest:
        for method in ("GET", "POST", "DELETE"):
            assert guest.request(method, JOB, json=LONG).json()["error"]["code"] == "owner_only"

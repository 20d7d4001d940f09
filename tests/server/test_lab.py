import time
from copy import deepcopy

import pytest
from fastapi.testclient import TestClient

from turnwright.lab.effort import content_from
from turnwright.server import create_app
from turnwright.server.lab.jobs import Finished, LabJobs

JOB = "/internal/lab/job"
LONG = {"study": {"kind": "balance", "game": "forest"}, "games": 100_000}


def test_one_job_runs_at_a_time_and_a_failure_is_told(client):
    assert client.post(JOB, json=LONG).json()["state"] == "running"
    assert client.post(JOB, json=LONG).json()["error"]["code"] == "lab_busy"
    assert client.get(JOB).json()["kind"] == LONG["study"]["kind"]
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


@pytest.mark.parametrize(
    ("written", "whole", "values"),
    [
        ("1..6", True, [1, 2, 3, 4, 5, 6]),
        ("3..1，７", True, [1, 2, 3, 7]),
        ("1。。2、4…5, 7 .. 8、", True, [1, 2, 4, 5, 7, 8]),
        ("0.5, 1..2", False, [0.5, 1, 2]),
        *((bad, True, None) for bad in ("0.5, 1", "1e1, 2", "0x1, 2", "1..51", "4")),
    ],
)
def test_a_sweeps_values_are_read_as_the_command_reads_them(client, written, whole, values):
    answer = client.post("/internal/lab/values", json={"written": written, "whole": whole}).json()
    assert (answer == values) if values else (answer["error"]["code"] == "bad_values")


def test_only_a_change_to_its_own_game_outdates_a_report(content):
    jobs, data = LabJobs(), deepcopy(content.data)
    data["forest"]["traps"]["pit"]["wounds"] += 1
    for game, outdated in (("forest", True), ("autochess", False)):
        jobs.last = Finished({}, game, content)
        assert not jobs.status_given(content).outdated
        assert jobs.status_given(content_from(data)).outdated is outdated

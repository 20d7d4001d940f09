import os
import re
import signal
import subprocess
import sys
import time

import httpx
import psutil
import pytest

from turnwright.server import listening, serve


@pytest.fixture
def taken_port():
    with listening.listen("127.0.0.1", 0) as listener:
        yield listener.getsockname()[1]


def test_a_taken_port_is_named(taken_port, tmp_path):
    with pytest.raises(listening.PortTaken, match=f"Port {taken_port} is in use"):
        serve("127.0.0.1", taken_port, data_folder=tmp_path)


def test_another_port_is_found_when_none_was_asked_for(taken_port, monkeypatch):
    monkeypatch.setattr(listening, "USUAL_PORTS", [taken_port])
    with listening.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != taken_port


def test_an_impossible_port_is_explained():
    with pytest.raises(listening.CannotListen, match="port 70000"):
        listening.listen("127.0.0.1", 70000)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_serve_says_where_it_is_answers_there_and_stops_cleanly(tmp_path):
    command = [sys.executable, "-c", "from turnwright.cli import main; main()", "serve"]
    command += ["--port", "0", "--no-browser", "--data", str(tmp_path)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            assert httpx.get(f"{address}api/v1/health", trust_env=False).status_code == 200
            started = httpx.post(
                f"{address}api/v1/autochess/runs", json={}, trust_env=False, timeout=90
            )
            assert started.status_code == 200
            workers = psutil.Process(server.pid).children()
            assert workers
            # Twice, and to the whole group, as from an impatient user's terminal.
            os.killpg(server.pid, signal.SIGINT)
            time.sleep(0.02)
            os.killpg(server.pid, signal.SIGINT)
            assert server.wait(timeout=30) == 0
            assert server.stderr.read() == ""
            assert not any(worker.is_running() for worker in workers)
        finally:
            server.kill()

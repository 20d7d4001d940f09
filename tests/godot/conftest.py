"""A real server on 127.0.0.1, and a copy of the Godot project, run headless."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.godot.window import Window
from tests.serving import serving
from turnwright.server import create_app

HERE = Path(__file__).parent
PROJECT = HERE.parents[1] / "examples/godot"
PATIENCE_SECONDS = 30
HOMES = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")


@contextmanager
def visiting(app):
    with serving(app) as address, httpx.Client(base_url=address, timeout=60) as site:
        site.get("/api/v1/health")
        yield site


@pytest.fixture(scope="session")
def site(content, tmp_path_factory):
    """A client of the server."""
    with visiting(create_app(content, tmp_path_factory.mktemp("data"))) as site:
        yield site


@pytest.fixture
def serve():
    """Serves an app for one test, and gives a client of it."""
    with ExitStack() as servers:
        yield lambda app: servers.enter_context(visiting(app))


@pytest.fixture(scope="session")
def godot():
    path = shutil.which("godot3-server")
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("These tests need godot3-server on PATH.")
    return path


@pytest.fixture
def launch(godot, tmp_path):
    """Starts the client against an address. Any error that Godot prints fails the test."""
    project = shutil.copytree(PROJECT, tmp_path / "project")
    shutil.copy(HERE / "driver.gd", project)
    (project / "override.cfg").write_text('[autoload]\nDriver="res://driver.gd"\n')
    log = tmp_path / "godot.log"

    @contextmanager
    def running(server, *arguments):
        with socket.create_server(("127.0.0.1", 0)) as listener, log.open("ab") as output:
            listener.settimeout(PATIENCE_SECONDS)
            environment = {
                "PATH": os.environ["PATH"],
                "LANG": "en_US.UTF-8",
                "DRIVER_PORT": str(listener.getsockname()[1]),
                **dict.fromkeys(HOMES, str(tmp_path)),
            }
            command = [godot, "--path", project, f"--server={server}", *arguments]
            process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
            try:
                connection, _ = listener.accept()
                connection.settimeout(PATIENCE_SECONDS)
                with connection, closing(Window(connection)) as window:
                    yield window
                assert process.wait(PATIENCE_SECONDS) == 0
            finally:
                process.kill()
                process.wait()

    with ExitStack() as windows:
        yield lambda *arguments: windows.enter_context(running(*arguments))
    printed = log.read_text(errors="replace")
    assert not re.search("ERROR|WARNING", printed), printed

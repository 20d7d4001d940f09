"""Uses of a library that one of its releases broke, or that no other quick test reaches."""

import subprocess
import sys
import warnings

import pytest
import typer

from turnwright.cli.app import app
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text
from turnwright.lab.batch.simulate import simulate
from turnwright.server.network import _interfaces


def commands(command, words=()):
    yield words
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*words, word))


@pytest.mark.parametrize("words", list(commands(typer.main.get_command(app))), ids=" ".join)
def test_each_command_shows_its_help(run, words):
    shown = run(*words, "--help")
    assert shown.status == 0
    assert " ".join(words) in shown.out
    assert "Usage" in shown.out


def test_a_person_sees_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("FORCE_COLOR", "1")
    with terminal.gauge(Text("Playing", "对局中")) as tell:
        tell(3, 4)
    assert "75%" in capsys.readouterr().err


def test_this_machines_interfaces_are_listed():
    assert "127.0.0.1" in [address for _, address in _interfaces()]


def test_a_cluster_plays_what_one_process_does():
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    # Over TCP, so that each task is pickled as for another process.
    here = {"processes": False, "protocol": "tcp://"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **here, **loopback) as cluster:
        there = simulate("autochess", 4, 5, scheduler=cluster.scheduler_address)
    assert there.digest == simulate("autochess", 4, 5).digest


def test_a_deprecated_call_fails_here_and_in_a_child_process():
    with pytest.raises(DeprecationWarning):
        warnings.warn("old", DeprecationWarning, stacklevel=1)
    code = "import warnings; warnings.warn('old', DeprecationWarning)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 1

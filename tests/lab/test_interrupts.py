"""Any number of Ctrl-Cs ends a command and its workers, with no traceback."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest

from turnwright.lab import interrupts

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
ENDLESS = """
import pathlib, time
class Endless:
    def propose(self, view):
        while True:
            try:
                pathlib.Path("stuck").touch()
                time.sleep(1000)
            except BaseException:
                pass
"""


def interrupted(folder, words, ready, start="-m turnwright"):
    """Presses Ctrl-C again and again, which a terminal sends to the whole group."""
    with subprocess.Popen(
        [sys.executable, *start.split(" ", 1), *words.split()],
        cwd=folder,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            deadline = time.monotonic() + 120
            while not ready(psutil.Process(command.pid)):
                assert (command.poll(), time.monotonic() < deadline) == (None, True)
                time.sleep(0.01)
            while command.poll() is None:
                assert time.monotonic() < deadline
                os.killpg(command.pid, signal.SIGINT)
                time.sleep(0.02)
            # Every worker holds this pipe, so its end shows that none is left.
            said = command.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(command.pid, signal.SIGKILL)
    assert (command.returncode, "Traceback" in said) == (130, False), said
    return said


@posix
def test_workers_stuck_in_a_bot_are_ended(tmp_path, write):
    write("bot.py", ENDLESS)
    words = "simulate autochess --workers 2 --bot bot.py --out rows.csv --lang en"
    assert "Stopped" in interrupted(tmp_path, words, lambda _: (tmp_path / "stuck").exists())
    assert not list(tmp_path.glob("*rows*"))


@posix
def test_a_report_stops_while_its_workers_start(tmp_path):
    words = "balance autochess --workers 2"
    assert not interrupted(tmp_path, words, lambda process: len(process.children()) > 1).strip()


@posix
def test_code_that_swallows_the_first_cannot_outlast_the_second(tmp_path):
    start = "-c from turnwright.lab import interrupts as i\ni._GRACE_SECONDS = 0.1\n"
    start += f"{ENDLESS}\nwith i.stopping_once(): Endless().propose(0)"
    assert not interrupted(tmp_path, "", lambda _: (tmp_path / "stuck").exists(), start)


def test_a_held_ctrl_c_comes_after_the_step():
    steps = []
    before = signal.signal(signal.SIGINT, lambda *_: steps.append("heard"))
    try:
        with interrupts.holding_ctrl_c():
            signal.raise_signal(signal.SIGINT)
            steps.append("whole")
    finally:
        signal.signal(signal.SIGINT, before)
    assert steps == ["whole", "heard"]


def test_on_windows_the_console_is_deaf_while_workers_start(monkeypatch):
    calls = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda *given: calls.append(given))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(interrupts, "sys", SimpleNamespace(platform="win32"))
    with interrupts.deaf_to_ctrl_c():
        calls.append("start")
    assert calls == [(None, True), "start", (None, False)]

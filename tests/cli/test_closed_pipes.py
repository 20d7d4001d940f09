"""Windows reports a closed pipe as an invalid argument."""

import errno
import io
import os
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from turnwright.cli import main
from turnwright.core.text import Text

terminal_module = import_module("turnwright.cli.terminal")


class AsOnWindows(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    with io.TextIOWrapper(io.BufferedWriter(AsOnWindows(writing, "w")), "utf-8") as pipe:
        yield pipe
        terminal_module._discard(pipe)


def print_to(pipe, platform, monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe)
    system = SimpleNamespace(platform=platform, stdout=pipe, stderr=sys.stderr)
    monkeypatch.setattr(terminal_module, "sys", system)


def test_the_rest_of_the_output_is_dropped(closed_pipe, monkeypatch):
    print_to(closed_pipe, "win32", monkeypatch)
    terminal_module.Terminal().say(Text("unread", "unread"))
    assert os.write(closed_pipe.fileno(), b"more") == 4


def test_the_help_ends_without_a_traceback(closed_pipe, monkeypatch):
    print_to(closed_pipe, "win32", monkeypatch)
    monkeypatch.setattr(sys, "argv", ["turnwright", "--help"])
    with pytest.raises(SystemExit):
        main()


@pytest.mark.skipif(sys.platform == "win32", reason="stands in for another system")
def test_elsewhere_an_invalid_argument_is_not_hidden(closed_pipe, monkeypatch):
    print_to(closed_pipe, "linux", monkeypatch)
    with pytest.raises(OSError, match="Invalid argument"):
        terminal_module.Terminal().say(Text("unread", "unread"))

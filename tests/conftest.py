import os
import sys
from types import SimpleNamespace

import pytest

from turnwright.cli.app import main
from turnwright.packs.content import load_content


def pytest_configure(config):
    """The processes that tests start are as strict about warnings as the tests."""
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, in an English locale."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["turnwright", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code or 0, out=out, err=err)

    return run_command


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write_file

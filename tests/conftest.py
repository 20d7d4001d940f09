import gc
import os
import sys
from importlib import import_module
from pkgutil import walk_packages
from types import SimpleNamespace

import pytest

# Some systems turn bytecode off, and each process that a test starts would compile all it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Where npm fails, no test goes on to Pyodide's real release.
os.environ["TURNWRIGHT_PYODIDE_URL"] = "file:///no-release-in-tests"


def pytest_configure(config):
    """The processes that tests start are as strict about warnings as the tests."""
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))
    gc.set_threshold(50_000, 10, 20)


def pytest_collection_modifyitems(items):
    """The longest go first. Idle workers take from the end, so few start a browser of their own."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/browser/"))


def pytest_collection_finish():
    import turnwright

    # A module that was first imported during a test would keep that test's stand-ins for good.
    for module in walk_packages(turnwright.__path__, "turnwright."):
        if module.name != "turnwright.__main__":
            import_module(module.name)
    gc.freeze()  # The collector would scan every module and test again and again, and free none.


@pytest.fixture(scope="session")
def content():
    from turnwright.packs.content import load_content

    return load_content()


@pytest.fixture(scope="session")
def quick_runs(content):
    """For whole runs in which the opponents' skill is not the point."""
    from tests.small_content import against_blind

    return against_blind(content)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, in an English locale."""
    from turnwright.cli.app import main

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

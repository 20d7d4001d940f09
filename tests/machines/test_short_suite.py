"""A renamed test is noticed here, and not only when CI runs the short suite."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


def exists(entry):
    file, _, test = entry.partition("[")[0].partition("::")
    path = ROOT / file
    return path.exists() and (not test or f"def {test}(" in path.read_text("utf-8"))


def test_each_listed_test_exists():
    entries = (ROOT / "tests/short.txt").read_text("utf-8").splitlines()
    assert [entry for entry in entries if not exists(entry)] == []

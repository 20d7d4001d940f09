"""A renamed test is noticed here, and not only when CI runs one of its lists."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def exists(entry):
    file, _, test = entry.removeprefix("--ignore=").partition("[")[0].partition("::")
    path = ROOT / file
    return path.exists() and (not test or f"def {test}(" in path.read_text("utf-8"))


@pytest.mark.parametrize("listing", ["short.txt", "compiled.txt"])
def test_each_listed_test_exists(listing):
    entries = (ROOT / "tests" / listing).read_text("utf-8").splitlines()
    assert [entry for entry in entries if not exists(entry)] == []

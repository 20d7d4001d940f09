"""The Python in the manual runs."""

import random

import pytest

from tests.docs.pages import PAGES, blocks
from tests.serving import serving
from turnwright.server import create_app

# That page's snippets are edits to Turnwright's own files.
SNIPPETS = {
    f"{page} {number}": block
    for page in PAGES
    for number, block in enumerate(blocks(page, "python"), 1)
    if page != "docs/adding-a-verb.md"
}


@pytest.mark.parametrize("name", SNIPPETS)
def test_the_snippet_runs(name, content, quick_opponents, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(random, "choice", random.Random(0).choice)
    with serving(create_app(content, tmp_path / "data")) as address:
        exec(SNIPPETS[name].replace("http://127.0.0.1:8000", address), {})
    assert bool(capsys.readouterr().out) == ("print(" in SNIPPETS[name])

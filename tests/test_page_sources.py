"""What can be told of the pages from their source."""

import re
from pathlib import Path

import pytest

import turnwright

WEB = Path(turnwright.__file__).parent / "web"
# Safari, or the oldest Chrome that the pages take, knows these only with the prefix.
PREFIXED = re.compile(
    "user-select|backdrop-filter|text-size-adjust|hyphens|line-clamp|box-decoration-break"
    "|initial-letter|mask(-image|-size|-position|-repeat)?"
)


def lacking_prefixes(sheet):
    for rule in re.findall(r"\{([^{}]*)\}", re.sub(r"(?s)/\*.*?\*/", "", sheet)):
        declared = {re.sub(r"\s", "", each) for each in rule.split(";")}
        for each in sorted(declared):
            if PREFIXED.fullmatch(each.partition(":")[0]) and f"-webkit-{each}" not in declared:
                yield each


@pytest.mark.parametrize(
    ("sheet", "lacking"),
    [
        ("a { -webkit-user-select: none; user-select: none }", []),
        ("a { -webkit-user-select: none } b { user-select: none }", ["user-select:none"]),
        ("@media print { a { /* why */ mask: none; -webkit-mask: url(a) } }", ["mask:none"]),
    ],
)
def test_a_prefix_counts_only_in_the_same_rule_with_the_same_value(sheet, lacking):
    assert list(lacking_prefixes(sheet)) == lacking


def test_no_rule_lacks_safaris_prefix():
    found = {path: list(lacking_prefixes(path.read_text("utf-8"))) for path in WEB.rglob("*.css")}
    assert found
    assert {path: lacking for path, lacking in found.items() if lacking} == {}


def test_no_rule_makes_a_change_anywhere_restyle_the_whole_page():
    costly = re.compile(r"(?<![\w.-])(?:html|body|:root|#app)[^\s,{]*:has\(")
    assert costly.search("#app.screen:has(.camp) * {}")
    assert [path for path in WEB.rglob("*.css") if costly.search(path.read_text("utf-8"))] == []


def test_every_page_fills_a_phone_has_the_gate_and_links_by_relative_addresses():
    pages = list(WEB.rglob("index.html"))
    assert pages
    for page in pages:
        source = page.read_text("utf-8")
        links = re.findall(r'(?:href|src)="([^"]+)"', source)
        files = [(page.parent / link).resolve() for link in links]
        assert "viewport-fit=cover" in source, page
        assert (WEB / "shell" / "gate.js").resolve() in files, page
        assert all(file.is_file() for file in files), page

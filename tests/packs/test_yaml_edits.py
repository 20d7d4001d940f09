import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import main

from tests.packs.odd_yaml import OddWriter, altered, any_mapping
from turnwright.packs.faults import ContentError
from turnwright.packs.overrides import same
from turnwright.packs.yaml_edits import YamlText
from turnwright.packs.yaml_source import Source


@pytest.fixture(scope="module", autouse=True, params=["with clib", "without clib"])
def parser(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "without clib":
            patch.setattr(main, "CParser", None)
        yield


def read(text):
    return YamlText(Path("a.yaml"), Source(text))


def edit(text, **changes):
    return read(text).with_entries(changes).source.saved


@pytest.mark.parametrize(
    ("text", "entry", "expected"),
    [
        ("a:\n  hit: 7\t# note\n", {"hit": 8}, "a:\n  hit: 8\t# note\n"),
        ("a:\t{t: 1:30,\tx: 1}", {"t": "1:30", "x": 2}, "a:\t{t: 1:30,\tx: 2}"),
        ("a:\r\n    x:\xa01\t\n    y: 2\r", {"x": 5, "y": 2}, "a:\r\n    x:\xa05\t\n    y: 2\r"),
        ("a:\r\n    x: 1 # c\r\n", {"x": 1, "y": [2]}, "a:\r\n    x: 1 # c\r\n    y: [2]\r\n"),
        ("a:\n  x: 1\n  # On y\n  y: 2\n", {"y": 2}, "a:\n  # On y\n  y: 2\n"),
        ("a:\n- 1 # one\n- 3 # three\n", [1, 2, 3], "a:\n- 1 # one\n- 2\n- 3 # three\n"),
        ("a:\n  - x: 1\n    y: 2\n", [{"y": 2}], "a:\n  - y: 2\n"),
        ('a: {n: "x", m: 1}\n', {"n": "y"}, 'a: {n: "y"}\n'),
        ("a: |  # map\n    ..\n    ..\n", "..\n.#\n", "a: |  # map\n    ..\n    .#\n"),
        ("b: 1\n\na: 2\n\nc: 3\n", None, "b: 1\n\nc: 3\n"),
        ("b: 1\n# end", {"x": 1}, "b: 1\n# end\n\na:\n  x: 1\n"),
        ("b: |\n  x", 1, "b: x\n\na: 1\n"),
        ("b: &b {x: 1}\na: {<<: *b}\n", {"x": 2}, "b: &b {x: 1}\na: {<<: *b, x: 2}\n"),
        ("b: &b {x: 1, y: 2}\na: {<<: *b}\n", {"y": 2}, "b: &b {x: 1, y: 2}\na: {y: 2}\n"),
        ("b: &b [1]\na: *b\n", [1, 2], "b: &b [1]\na: [1, 2]\n"),
        ("a: &a {x: 1}\nb: {<<: *a, x: 3}\n", {"x": 2}, "a: &a {x: 2}\nb: {<<: *a, x: 3}\n"),
        ("a: [x: 1]\n", [{"x": 1, "y": 2}], "a: [{x: 1, y: 2}]\n"),
        ("a: {x, y: 1}\n", {"x": 2, "y": 1}, "a: {x: 2, y: 1}\n"),
        ("a: x", "p\nq\n", "a: |\n  p\n  q\n"),
        ('{"a":1}', "x", '{"a": x}'),
    ],
)
def test_only_what_changed_is_touched(text, entry, expected):
    assert edit(text, a=entry) == expected


def test_an_entry_is_added_below_a_changed_one_that_ends_in_blanks():
    assert edit("a:\n  \n", a=1, b=2) == "a: 1\n\nb: 2\n"


@pytest.mark.parametrize("entry", [{"x": 5}, None])
def test_an_edit_never_reaches_another_entry_through_an_anchor(entry):
    with pytest.raises(ContentError, match=r"a\.yaml:2: .* the anchor &base"):
        edit("# Ours\na: &base {x: 1}\nb: {<<: *base, y: 2}\n", a=entry)


@pytest.mark.parametrize(
    ("text", "entry", "cause"),
    [
        ("a: 1\n", float("nan"), "`a` would not read back"),
        ("a: 1\n", 10**30, "over 20 digits"),
        ("a: 1\nb:\n\tc: 2\n", 2, "tab"),
        ("a: 1\na: 2\n", 3, "written twice"),
    ],
)
def test_a_refusal_names_its_own_cause(text, entry, cause):
    with pytest.raises(ContentError, match=cause):
        edit(text, a=entry)


def check_odd_file(rng):
    entries = {key: any_mapping(rng) for key in rng.sample("abcd", rng.randrange(4))}
    text = OddWriter(rng).file(entries)
    assert same(read(text).entries, entries)
    changes = {key: altered(rng, entries.get(key)) for key in rng.sample("abcd", 3)}
    edited = edit(text, **changes)
    wanted = {key: entry for key, entry in (entries | changes).items() if entry is not None}
    assert same(read(edited).entries, wanted)
    assert sorted(re.findall(r"# note\d+;", edited)) == sorted(re.findall(r"# note\d+;", text))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_whatever_loads_can_be_edited_and_keeps_its_comments(rng):
    check_odd_file(rng)

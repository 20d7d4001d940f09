import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnwright.packs.faults import ContentError
from turnwright.packs.text_files import MAX_FILE_BYTES
from turnwright.packs.yaml_files import read_yaml

CLEAN = "cat:\n  name: 黑猫\n\n  at: [1, 2]\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 30)}]\n" for n in range(9)
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("yaml") / "file.yaml"

    def write_and_read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path)

    return write_and_read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\n", "\u3000\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, newline):
    (document,) = read(CLEAN.replace("\n", newline).encode(encoding))
    assert document.data == {"cat": {"name": "黑猫", "at": [1, 2]}}
    assert document.place(("cat", "at", 1)).line == 4
    assert document.place(("cat", "absent")).line == 1


def test_no_break_spaces_from_a_web_page_are_spaces(read):
    assert read(CLEAN.replace(" ", "\xa0"))[0].data == {"cat": {"name": "黑猫", "at": [1, 2]}}


def test_scalars_follow_yaml_1_2(read):
    (document,) = read("[No, on, 010, 1.5, '3', true, ~, 2024-01-02, 1:30, !!str 4, {1: a}]")
    assert document.data == [
        *("No", "on", 10, 1.5, "3", True, None, "2024-01-02", "1:30", "4", {"1": "a"})
    ]


def test_an_emoji_written_as_json_escapes_is_one_character(read):
    assert read(r'"\ud83d\ude00"')[0].data == "😀"


def test_empty_documents_are_left_out(read):
    assert [document.data for document in read("---\na: 1\n---\n# none\n---\nb: 2\n---\n")] == [
        {"a": 1},
        {"b": 2},
    ]


def test_aliases_and_merges_are_copies_that_keep_their_lines(read):
    (document,) = read("a: &a {x: [1], y: 2}\nb:\n  <<: *a\n  y: 3\n")
    assert document.data["b"] == {"x": [1], "y": 3}
    assert document.data["b"]["x"] is not document.data["a"]["x"]
    assert [document.place(("b", key)).line for key in "xy"] == [1, 4]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\nb: 2\na: 3\n", 3, "written twice"),
        ("a: 1\nb：2\nc: 3\n", 2, "full-width `：`"),
        ("a：\n  # note\n  b: 1\n", 1, "full-width `：`"),
        ("a: 1\nb: {c：1}\n", 2, "full-width `：`"),
        ("a: {b: 1，c: 2}\n", 1, "full-width `，`"),
        ("a: 1\nb:2\nc: 3\n", 2, "space after the colon"),
        ("a: 1\nb:\u30002\nc: 3\n", 2, "space after the colon"),
        ("```yaml\na: 1\n```\n", 1, "``` lines"),
        ("a:\n\u3000b: 1\n", 2, "U+3000"),
        ("a: 1\nb: \x1b\n", 2, "U+001B"),
        ("a: [1, 2\nb: 3\n", 1, "is closed"),
        ("a: 1\nb: 'x\nc: 3\n", 2, "Close the quotes"),
        ("a:\n  b: 1\n c: 2\n", 3, "indentation"),
        ("a: !!python/name:print x\n", 1, "tags"),
        ("a: &a [*a]\n", 1, "no anchor"),
        ("[a]: 1\n", 1, "a key must"),
        ("a: 1e999\n", 1, "digits"),
        pytest.param("a: " + "9" * 5000, 1, "digits", id="huge number"),
        pytest.param("[" * 100_000, 1, "nested", id="deep"),
        pytest.param(ALIAS_BOMB, 5, "alias", id="alias bomb"),
        pytest.param("#" * (MAX_FILE_BYTES + 1), 0, "bytes", id="huge file"),
        (b"a: 1\nb: \xff\xff", 2, "UTF-8"),
    ],
)
def test_a_bad_file_gives_the_line_and_the_cause(read, content, line, words):
    with pytest.raises(ContentError) as caught:
        read(content)
    (fault,) = caught.value.faults
    assert fault.place.line == line
    assert words in fault.text().en


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "claw.yaml").touch()
    with pytest.raises(ContentError, match=r"no such file\. Did you mean `claw\.yaml`"):
        read_yaml(tmp_path / "claw.yml")


PIECES = [*"a1 \n\t:-[]{},'\"#|>?!%\\：", "&a ", "*a", "<<: ", ": ", "- ", "---\n", "%YAML 1.3\n"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.binary(max_size=20))
def test_any_file_gives_plain_data_or_a_fault(read, content):
    with contextlib.suppress(ContentError):
        for document in read(content):
            assert isinstance(document.data, dict | list | str | int | float)

import pytest

from turnwright.packs import folders
from turnwright.packs.faults import ContentError
from turnwright.packs.layers import read_game

SHIPPED = {
    "items.yaml": "knife:\n  stats: {hit: 1, reach: 2}\n  tags: [a, b]\nlamp: {glow: 3}\n",
    "maps/one.yaml": "one: {size: 1}\n",
}
KNIFE = {"stats": {"hit": 1, "reach": 2}, "tags": ["a", "b"]}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.fixture
def lay(tmp_path, monkeypatch):
    shipped = write(tmp_path / "shipped", SHIPPED)
    monkeypatch.setattr(folders, "shipped_folder", lambda game: shipped)
    return lambda files: read_game("forest", write(tmp_path / "pack", files))


def test_mappings_merge_and_the_rest_is_replaced(lay, tmp_path):
    document = lay({"forest/items.yaml": "knife:\n  tags: [c]\n  stats: {hit: 9}\nrope: {}\n"})
    assert document.faults == ()
    assert document.data == {
        "items": {
            "knife": {"stats": {"hit": 9, "reach": 2}, "tags": ["c"]},
            "lamp": {"glow": 3},
            "rope": {},
        },
        "maps": {"one": {"size": 1}},
    }
    hit, reach = (document.place(("items", "knife", "stats", key)) for key in ("hit", "reach"))
    assert str(hit) == f"{tmp_path / 'pack/forest/items.yaml'}:3"
    assert str(reach) == f"{tmp_path / 'shipped/items.yaml'}:2"


def test_an_entry_can_be_removed(lay):
    assert lay({"forest/items/x.yaml": "lamp: {remove: true}"}).data["items"] == {"knife": KNIFE}


def test_names_of_files_may_have_any_case_and_either_suffix(lay):
    assert "rope" in lay({"Forest/Items.YML": "rope: {}"}).data["items"]


def test_other_files_in_a_pack_are_left_alone(lay):
    names = ["notes.txt", ".git/x.yaml", "forest/._items.yaml", "scenarios/a.yaml"]
    assert lay({"pack.yaml": "format: 1", **dict.fromkeys(names, "[")}).faults == ()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"forest/items.yaml": "lam: {remove: true}"}, "Did you mean `lamp`?"),
        ({"forest/items.yaml": "lamp: {remove: true, glow: 1}"}, "stand alone"),
        ({"forest/items.yaml": "lamp: {remove: yes}"}, "must be true"),
        ({"forest/items.yaml": "knife: {stats: {hitt: {remove: true}}}"}, "Did you mean `hit`?"),
        ({"forest/items.yaml": "rope: {stats: {hit: {remove: true}}}"}, "no such key to remove"),
        ({"forest/items.yaml": "- lamp"}, "expected a mapping"),
        ({"forest/items.yaml": "a: {}", "forest/items/b.yaml": "a: {}"}, "written twice"),
        ({"forest/item.yaml": "a: {}"}, "Did you mean `items`?"),
        ({"forrest/items.yaml": "a: {}"}, "Did you mean `forest`?"),
        ({"items.yaml": "a: {}"}, "Move it"),
    ],
)
def test_a_mistake_is_never_passed_over(lay, files, words):
    (fault,) = lay(files).faults
    assert words in fault.text().en


def test_a_broken_file_leaves_the_others_readable(lay):
    document = lay({"forest/items.yaml": "a: [", "forest/maps.yaml": "two: {}\ntwo: {}"})
    assert [fault.place.line for fault in document.faults] == [1, 2]
    assert "two" in document.data["maps"]


def test_a_broken_manifest_does_not_hide_other_faults(lay):
    assert len(lay({"pack.yaml": "formatt: 1", "forest/items.yaml": "a: ["}).faults) == 2


def test_a_newer_format_is_refused_with_both_versions(lay):
    with pytest.raises(ContentError, match=r"format 2, .* reads format 1") as caught:
        lay({"pack.yaml": "format: 2\nnovelty: 1", "forest/novelties.yaml": "a: 1"})
    assert len(caught.value.faults) == 1


@pytest.mark.parametrize("removal", ["{remove: true}", "{Remove: TRUE}", "{remove: 'true'}"])
def test_a_key_can_be_removed_at_any_depth(tmp_path, removal):
    text = f"standard: {{sight: {removal}, human: {{bag: {{compass: {removal}}}}}}}"
    document = read_game("forest", write(tmp_path, {"forest/rulesets.yaml": text}))
    standard = document.data["rulesets"]["standard"]
    assert "sight" not in standard
    assert standard["human"]["bag"] == {"dagger": 1}


def test_a_count_of_one_is_no_removal(lay):
    knife = lay({"forest/items.yaml": "knife: {stats: {remove: 1}}"}).data["items"]["knife"]
    assert knife["stats"] == {"hit": 1, "reach": 2, "remove": 1}


@pytest.mark.parametrize("written", ["'0.25'", "０．２５"])
def test_a_decimal_written_as_text_is_a_number(tmp_path, written):
    text = f"standard: {{match: {{extra_passage_chance: {written}}}}}"
    document = read_game("forest", write(tmp_path, {"forest/rulesets.yaml": text}))
    assert document.data["rulesets"]["standard"]["match"]["extra_passage_chance"] == 0.25

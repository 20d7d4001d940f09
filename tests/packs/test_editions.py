"""An old pack means what it did, and a new one gets today's content."""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

import turnwright
from tests.packs.test_layers import write
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.packs import layers
from turnwright.packs.content import load_content
from turnwright.packs.editions import FIRST, TODAY, first_entries
from turnwright.packs.faults import ContentError
from turnwright.packs.history import RecordingWriter
from turnwright.packs.layers import _shipped_entries, shipped_entries
from turnwright.packs.migration import migrate
from turnwright.packs.sheets.exporting import export_sheet
from turnwright.packs.sheets.importing import import_sheet
from turnwright.packs.sheets.numbers import numbers_of
from turnwright.packs.writing import Change, PackWriter

SAMPLES = Path(__file__).with_name("samples")
OLD, NOW = first_entries("autochess"), shipped_entries("autochess")
GONE = {"remove": True}
JAB = {"kind": "active", "terms": {"range": 1, "damage": 2}, "steps": [{"damage": "damage"}]}
TRAIT = next(iter(NOW["traits"]))
SNACK = next(key for key, it in NOW["behaviors"].items() if "consumable" in it.get("tags", []))
SNACK_TERM = next(iter(NOW["behaviors"][SNACK]["terms"]))
NEW_TERM = next(key for key in NOW["terms"] if key not in OLD["terms"])
ALL_GONE = {section: dict.fromkeys(OLD[section], GONE) for section in OLD if section != "economy"}
CONVERSION = {
    **ALL_GONE,
    "terms": {key: GONE for key in OLD["terms"] if key not in JAB["terms"]},
    "behaviors": {**ALL_GONE["behaviors"], "my_jab": JAB},
    "pieces": {**ALL_GONE["pieces"], "my_imp": {"max_hp": 5, "actives": ["my_jab"]}},
    "economy": {"shop": {"unsold": []}, "merging": {"power_terms": []}},
}


def pack_of(folder, manifest=None, **sections):
    files = {f"autochess/{name}.yaml": json.dumps(it, indent=1) for name, it in sections.items()}
    return write(folder, files | ({"pack.yaml": manifest} if manifest else {}))


def test_the_first_edition_never_changes():
    text = json.dumps([first_entries("autochess"), first_entries("forest")])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "fd402eb79f21201a"


def test_a_wheel_is_told_to_hold_it():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["turnwright"]
    held = {file.name for each in patterns for file in Path(turnwright.__file__).parent.glob(each)}
    assert {"autochess.json", "forest.json"} <= held


@pytest.mark.parametrize(
    ("sections", "reason"),
    [
        ({"behaviors": {SNACK: JAB}}, "now ships"),
        ({"pieces": {"tabby": OLD["pieces"]["tabby"]}}, "now also has `traits`"),
        ({"economy": OLD["economy"]}, "on sale"),
        (CONVERSION, "removes all"),
    ],
)
def test_an_old_pack_that_does_not_fit_gets_just_what_it_did(tmp_path, sections, reason):
    content = load_content(pack_of(tmp_path, "format: 1", **sections))
    assert content.editions == {"autochess": FIRST, "forest": TODAY}
    for section, entries in OLD.items():
        merged = entries | sections.get(section, {})
        if section != "economy":
            kept = {key: entry for key, entry in merged.items() if entry != GONE}
            assert content.data["autochess"][section] == kept
    warning = content.warnings[0].text().en
    assert all(words in warning for words in (str(tmp_path), reason, "`edition: 2`"))
    write(tmp_path, {"pack.yaml": "edition: 1"})
    pinned = load_content(tmp_path)
    assert (pinned.data["autochess"], pinned.misfits) == (content.data["autochess"], ())


@pytest.mark.parametrize("item", [{"name": "Banger"}, {"name": "Banger", "heals": 1}])
def test_an_old_darkforest_item_is_not_merged_with_a_newer_namesake(tmp_path, item):
    files = {"forest/items.yaml": json.dumps({"firecracker": item})}
    content = load_content(write(tmp_path, files))
    assert content.editions == {"autochess": TODAY, "forest": FIRST}
    assert content.data["forest"]["items"]["firecracker"] == item


@pytest.fixture
def shipping(monkeypatch):
    """Adds entries to today's edition, of kinds that it may have none of."""

    def ship(folder, **sections):
        files = layers.shipped_files("autochess")
        for name in sections:
            files[name].append(pack_of(folder, **sections) / f"autochess/{name}.yaml")
        real = layers.shipped_files
        monkeypatch.setattr(
            layers, "shipped_files", lambda g: files if g == "autochess" else real(g)
        )
        _shipped_entries.cache_clear()

    yield ship
    _shipped_entries.cache_clear()


@pytest.mark.parametrize(
    ("sections", "edition"),
    [
        ({"pieces": {"glimmer": {"tier": 0, "max_hp": 3}}}, FIRST),
        ({"pieces": {"glimmer": {"max_hp": 3}}}, TODAY),
        ({"families": {"mist": {}}, "behaviors": {"my_jab": {**JAB, "family": "mist"}}}, FIRST),
        ({"families": {"mist": {"name": "Fog"}}}, TODAY),
        ({"behaviors": {"my_jab": {**JAB, "family": "mist"}}}, TODAY),
        ({"relics": {"binding_rope": GONE}}, TODAY),
        ({"pieces": {"tabby": GONE}}, FIRST),
    ],
)
def test_newer_summons_and_families_and_what_they_need(tmp_path, shipping, sections, edition):
    call = {"kind": "active", "target": "self", "steps": [{"summon": {"piece": "tabby"}}]}
    glimmer = {"tier": 0, "max_hp": 1, "actives": ["call_cat"]}
    shipping(
        tmp_path / "a",
        pieces={"glimmer": glimmer},
        families={"mist": {}},
        behaviors={"call_cat": call},
    )
    content = load_content(pack_of(tmp_path / "b", **sections))
    assert content.editions["autochess"] == edition
    assert len(content.misfits) == (edition == FIRST)


@pytest.mark.parametrize(
    ("manifest", "sections"),
    [
        (None, {"pieces": {"tabby": {"max_hp": 9}}, "behaviors": {"my_jab": JAB}}),
        (None, {"terms": {NEW_TERM: {"name": "mine"}}}),
        ("format: 1", {"behaviors": {SNACK: {"terms": {SNACK_TERM: 9}}}}),
        ("format: 1", {"traits": {TRAIT: {"levels": [{"count": 1}]}}}),
        (None, {"pieces": {"tabby": OLD["pieces"]["tabby"], "goat": {"traits": [TRAIT]}}}),
        ("edition: 2", {"pieces": {"tabby": OLD["pieces"]["tabby"]}}),
    ],
)
def test_any_other_pack_gets_todays_content(tmp_path, manifest, sections):
    content = load_content(pack_of(tmp_path, manifest, **sections))
    assert (content.editions["autochess"], content.misfits) == (TODAY, ())
    assert content.autochess.recipes[SNACK].is_consumable


def test_an_old_packs_own_fault_stands_alone_and_can_be_migrated(tmp_path):
    recipes = {**CONVERSION["behaviors"], "my_jab": {**JAB, "target": {"pick": "nearest"}}}
    pack_of(tmp_path, **{**CONVERSION, "behaviors": recipes}, traits={"my_kin": {}})
    with pytest.raises(ContentError) as caught:
        load_content(tmp_path)
    assert [fault.path[:2] for fault in caught.value.faults] == [("behaviors", "my_jab")]
    assert len(migrate(tmp_path)) == 1
    assert [*load_content(tmp_path).autochess.traits] == ["my_kin"]


def test_an_unknown_edition_is_a_fault(tmp_path):
    with pytest.raises(ContentError, match=r"pack\.yaml:1: edition"):
        load_content(pack_of(tmp_path, "edition: 3"))


@pytest.mark.parametrize("manifest", [None, "# mine\nformat: 1\n"])
def test_a_save_never_takes_a_pack_back_an_edition(tmp_path, manifest):
    writer = PackWriter(pack_of(tmp_path, manifest))
    shop = {**NOW["economy"]["shop"], "unsold": []}
    writer.apply([Change("autochess", "economy", "shop", shop)])
    assert (tmp_path / "pack.yaml").read_text() == (manifest or "format: 1\n") + "\nedition: 2\n"
    assert load_content(tmp_path).autochess.traits.keys() == NOW["traits"].keys()


def test_a_save_over_the_first_edition_says_only_what_differs_from_that(tmp_path):
    writer = RecordingWriter(pack_of(tmp_path, behaviors={SNACK: JAB}), "import")
    writer.apply([Change("autochess", "pieces", "tabby", {**OLD["pieces"]["tabby"], "max_hp": 9})])
    assert (tmp_path / "autochess/pieces.yaml").read_text().split() == ["tabby:", "max_hp:", "9"]
    with pytest.raises(ContentError, match="kind"):  # Today's entry would have lent it the rest.
        writer.apply([Change("autochess", "behaviors", SNACK, {"name": "Jab"})])
    writer.apply([Change("autochess", "behaviors", SNACK, None)])
    moved = load_content(tmp_path)
    assert (moved.editions["autochess"], moved.autochess.pieces["tabby"].max_hp) == (TODAY, 9)


def test_an_old_sheet_changes_only_what_it_lists(tmp_path, content):
    edits = import_sheet(SAMPLES / "format-1.csv", PackWriter(tmp_path), "old.csv")
    after = load_content(tmp_path)
    before = {number.address: number.value for number in numbers_of(content)}
    now = {number.address: number.value for number in numbers_of(after)}
    assert now == before | {edit.number.address: edit.new for edit in edits}
    for key, piece in content.autochess.pieces.items():
        kept = after.autochess.pieces[key]
        assert kept.traits == piece.traits
        assert recipe_ids(kept.actives + kept.passives) == recipe_ids(
            piece.actives + piece.passives
        )


def test_a_new_sheet_carries_the_numbers_of_traits_and_consumables(tmp_path, content):
    rows = export_sheet(content, "csv").decode("utf-8-sig").splitlines()
    edited = rows[:1]
    for start in (f"autochess,traits,{TRAIT},", f"autochess,behaviors,{SNACK},"):
        cells = [row for row in rows if row.startswith(start)][-1].split(",")
        edited.append(",".join([*cells[:6], "7", *cells[7:]]))
    sheet = write(tmp_path, {"new.csv": "\n".join(edited)}) / "new.csv"
    edits = import_sheet(sheet, PackWriter(tmp_path / "pack"), "new.csv")
    now = {number.address: number.value for number in numbers_of(load_content(tmp_path / "pack"))}
    assert [now[edit.number.address] for edit in edits] == [7, 7]

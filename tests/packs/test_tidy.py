from pathlib import Path

import pytest

from turnwright.packs.content import load_content, load_forest
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.games import GAMES
from turnwright.packs.layers import read_game
from turnwright.packs.tidy import tidy, tidy_section
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import FORMATS, prepare

SCENARIOS = sorted((Path(__file__).parent.parent / "scenarios" / "files").glob("*.yaml"))
PROSE = {"en", "zh", "title", "drawing", "icon", "text", "blurb", "names"}


def wide(word):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in word)


def respelt(data, names=()):
    """In full-width capitals, with spaces around all that is no name, prose or map symbol."""
    if isinstance(data, dict):
        return {
            respelt(key, names): value
            if key in PROSE or (key == "name" and isinstance(value, str))
            else respelt(value, names)
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [respelt(item, names) for item in data]
    if data is None or isinstance(data, float) or data in names:
        return data
    return data if isinstance(data, str) and len(data) == 1 else f" {wide(str(data).upper())} "


def items_pack(folder, text):
    (folder / "Ｆorest").mkdir()
    (folder / "Ｆorest" / "Items.yaml").write_text(text, encoding="utf-8")
    (folder / "pack.yaml").write_text("Format: １\n", encoding="utf-8")
    return folder


@pytest.mark.parametrize("game", GAMES)
def test_all_shipped_content_may_be_respelt(game):
    for section, entries in read_game(game).data.items():
        assert tidy_section(Document(respelt(entries)), game, section).data == entries


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenarios_may_be_respelt(path):
    content = load_content()
    for clean in read_yaml(path):
        data = clean.data
        teams = [data[side].get("pieces", []) for side in ("left", "right") if side in data]
        cast = data.get("characters") or [piece for team in teams for piece in team]
        names = ["Nobody", *(member["name"] for member in cast)]
        if "#" in str(data.get("expect")):
            names += [name for part in data["expect"].values() for name in part if "#" in name]
        # In a shop's steps an id stands where a name may, and so is taken as it is written.
        shop = data.get("shop", {})
        names += [
            kind["name"]
            for kind in shop.get("bench", []) + shop.get("offers", [])
            if "name" in kind
        ]
        exact = {"steps": data["steps"]} if data["game"] == "autochess" and "steps" in data else {}
        messy = Document(respelt({k: v for k, v in data.items() if k not in exact}, names) | exact)
        assert tidy(messy, FORMATS[data["game"]]).data == data
    assert prepare(messy, content).run().passed


def test_a_respelt_id_changes_the_shipped_entry_and_names_stay(tmp_path):
    text = "Dagger: {NAME: Ｎo, Weapon: {ＨＩＴ: ４１}}\n"
    dagger = load_forest(items_pack(tmp_path, text)).items["dagger"]
    assert (dagger.name.en, dagger.weapon.hit) == ("Ｎo", 41)


def test_remove_may_be_respelt(tmp_path):
    pack = items_pack(tmp_path, "DAGGER: {Remove: Ｔrue}\n")
    assert "dagger" not in read_game("forest", pack).data["items"]


@pytest.mark.parametrize(
    "text", ["dagger: {}\nDagger: {}\n", "dagger: {icon: a,\n  Ｉcon: b}\n"], ids=["id", "key"]
)
def test_two_keys_that_become_one_are_a_duplicate(tmp_path, text):
    with pytest.raises(ContentError) as caught:
        load_forest(items_pack(tmp_path, text))
    (fault,) = caught.value.faults
    assert fault.place.line == 2
    assert fault.cause.en.startswith("written twice")


def test_an_own_key_wins_over_an_inherited_one(tmp_path):
    pack = items_pack(tmp_path, "dagger: {weapon: {<<: {hit: 1}, Hit: 2}}\n")
    assert load_forest(pack).items["dagger"].weapon.hit == 2

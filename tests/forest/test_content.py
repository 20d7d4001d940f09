"""Faults in DarkForest's content and scenarios, and scenarios that fail."""

import pytest

from tests.forest.support import content
from turnwright.packs.content import load_forest
from turnwright.packs.faults import ContentError
from turnwright.packs.forest import listing
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.scenarios.forest.play import prepare

POSITION = """\
game: forest
title: T
map: {width: 2, height: 1}
characters: [{name: P, at: [0, 0]}, {name: N, at: [0, 0]}]
steps:
"""


def pack(folder, **sections):
    (folder / "forest").mkdir()
    for section, text in sections.items():
        (folder / "forest" / f"{section}.yaml").write_text(text, encoding="utf-8")
    return folder


def scenario(folder, text):
    (folder / "s.yaml").write_text(text, encoding="utf-8")
    return prepare(read_yaml_leniently(folder / "s.yaml")[0], content())


def test_a_pack_changes_a_number_and_adds_an_item(tmp_path):
    items = "dagger: {weapon: {hit: 60}}\ncloak: {name: Cloak, slot: body, agility: 2}\n"
    loaded = load_forest(pack(tmp_path, items=items))
    assert loaded.standard.items["dagger"].weapon.hit == 60
    assert "cloak" in [item["id"] for item in listing(loaded)["items"]]


def test_every_fault_is_told_at_once_with_its_line(tmp_path):
    items = """\
dagger: {weapon: {hit: 101}}
revolver: {weapon: {ammo: bulet}}
charm: {name: Charm, agility: 1}
club: {name: Club, slot: weapon}
"""
    rulesets = """\
standard:
  npc: {hide: often}
  human: {equip: [compass]}
  match: {spawn_distance: 50}
  combat: {lowest_chance: 60, highest_chance: 50}
classic: {remove: true}
"""
    with pytest.raises(ContentError) as caught:
        load_forest(pack(tmp_path, items=items, rulesets=rulesets))
    lines = sorted((fault.path[0], fault.place.line) for fault in caught.value.faults)
    assert lines == [("items", n) for n in (1, 2, 3, 4)] + [
        ("rulesets", n) for n in (0, 2, 3, 4, 5)
    ]
    assert "`bullet`" in str(caught.value)


@pytest.mark.parametrize(
    "step",
    [
        "{expect: {lief: {P: 1}}}",
        "{expect: {life: {Q: 1}}}",
        "{expect: {strikes: [Q]}}",
        "{expect: {hit_chance: {P: {Q: 1}}}}",
        "{expect: {bag: {P: {dager: 0}}}}",
        "{expect: {loot: [{at: [2, 0], items: {}}]}}",
        "{expect: {}, refused: true}",
        "{expect: {}, do: hide}",
        "{do: dance}",
        "{do: move}",
        "{do: hide, to: [0, 0]}",
        "{do: fight, choices: {P: flee, N: attack}}",
    ],
)
def test_a_faulty_step_is_told_with_its_line(tmp_path, step):
    with pytest.raises(ContentError, match=r"s\.yaml:6: steps\.0"):
        scenario(tmp_path, f"{POSITION}  - {step}\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("width: 2", "width: 100000"),
        ("height: 1", "height: 1, walls: [[[0, 0], [0, 0]]]"),
        ("height: 1", "height: 1, closed: [[0, 1]]"),
        ("name: N", "name: P"),
        ("N, at: [0, 0]", "N, at: [-1, 0]"),
        ("name: N", "name: N, equip: [helmet]"),
        ("name: N", "name: N, equip: [compass]"),
        ("name: N", "name: N, wounds: 3"),
        ("name: N", "name: N, magazine: {revolver: 1}"),
        ("name: N", "name: N, bag: {revolver: 1}, magazine: {revolver: 6}"),
        ("title: T", "title: T\nrolls: [100]"),
        ("title: T", "title: T\nruleset: modern"),
    ],
)
def test_a_faulty_position_is_told_with_its_line(tmp_path, old, new):
    with pytest.raises(ContentError, match=r"s\.yaml:[34]: "):
        scenario(tmp_path, POSITION.replace(old, new) + "  - {do: hide}\n")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{do: hide}", "was refused"),
        ("{do: begin_turn, who: P, refused: true}", "should have been refused"),
        ("{expect: {life: {P: 2}}}", "life.P: expected 2, got 1"),
        ("{expect: {rolls_left: 1}}", "expected 1, got 0"),
        ("{expect: {began_in: action}}", "began_in"),
        ("{expect: {hears: {P: [here]}}}", "hears.P"),
        ("{expect: {loot: [{at: [0, 0], items: {bullet: 1}}]}}", "loot"),
    ],
)
def test_a_wrong_step_fails(tmp_path, step, words):
    [failure] = scenario(tmp_path, f"{POSITION}  - {step}\n")()
    assert failure.en.startswith("step 1 (line 6)")
    assert words in failure.en

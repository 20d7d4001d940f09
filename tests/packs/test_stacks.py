import json

import pytest

from tests.packs.stacking import SPEAR, TINY, flags, pack
from turnwright.api import autochess, forest
from turnwright.packs.content import load_content
from turnwright.packs.editions import FIRST, TODAY
from turnwright.packs.faults import ContentError
from turnwright.packs.history import RecordingWriter
from turnwright.packs.stack import read_stack
from turnwright.packs.writing import Change

PIECES, ITEMS = "autochess/pieces.yaml", "forest/items.yaml"


@pytest.fixture
def mice(tmp_path):
    return pack(tmp_path / "mice", "name: Mice\nbase: none\n", TINY)


@pytest.fixture
def more(tmp_path):
    return pack(tmp_path / "more", "needs: [mice]\n", {PIECES: "mouse: {max_hp: 12}\n"})


def test_the_last_pack_lies_on_top(tmp_path):
    one = pack(tmp_path / "one", "", {ITEMS: SPEAR[ITEMS] + "dagger: {weapon: {hit: 41}}"})
    two = pack(tmp_path / "two", "", {ITEMS: "dagger: {weapon: {hit: 42}}"})
    for stack, hit in (([one, two], 42), ((str(two), str(one)), 41)):
        items = load_content(stack).forest.items
        assert (items["dagger"].weapon.hit, "spear" in items) == (hit, True)


@pytest.mark.parametrize(
    ("manifests", "words"),
    [
        (["needs: [z]"], "a/pack.yaml:1: needs.0: `a` needs the pack `z`, which is not loaded"),
        (["name: forests", "needs: [forrests]"], "Did you mean `forests`?"),
        (["needs: b", ""], "`a` needs the pack `b`, which lies above it"),
        (["needs: [b]", "needs: [c]", "needs: [a]"], "in a circle: a -> b -> c -> a"),
        (["needs: [a]"], "in a circle: a -> a"),
        (["name: X", "name: x"], "b/pack.yaml:1: name: a is also named `x`"),
        (["", "games: [chess]"], "b/pack.yaml:1: games.0"),
        (["games: []"], "a/pack.yaml:1: games"),
        (["base: nothing"], "a/pack.yaml:1: base"),
        (["", "needs: [a>=1.0]"], "with no versions"),
        (["", "needs: {a: 1.0}"], "with no versions"),
        (["", "needs: [{name: a, version: 1}]"], "with no versions"),
        (["", "", "needs: a, b"], "as in `needs: [mice, cats]`"),
        (["description: Mice"], "Did you mean `tagline`?"),
    ],
)
def test_a_stack_that_cannot_be(tmp_path, monkeypatch, manifests, words):
    monkeypatch.chdir(tmp_path)
    stack = [pack(tmp_path / name, text).name for name, text in zip("abc", manifests, strict=False)]
    with pytest.raises(ContentError) as refused:
        load_content(stack)
    assert [words in fault.text().en.replace("\\", "/") for fault in refused.value.faults] == [True]


def test_one_pack_twice_is_refused_however_it_is_spelt(mice):
    with pytest.raises(ContentError, match="given twice"):
        load_content([mice, mice / "autochess" / ".."])


def test_a_fault_in_the_manifest_brings_no_others(tmp_path):
    files = {"forest/rulesets.yaml": "classic: {based_on: standard, name: Mine}"}
    with pytest.raises(ContentError) as refused:
        load_content(pack(tmp_path, "base: none\nnmae: x\n", files))
    assert [fault.path for fault in refused.value.faults] == [("nmae",)]


@pytest.mark.parametrize(
    "text",
    [
        "name: 鼠\nversion: 1.10\ngames: [forest]\nbase: none\n",
        "NAME: ' 鼠 '\r\nVersion: 1.10 # new\r\nGames: Forest\r\nBase: None\r\nneeds:\r\n",
        "{name: 鼠, version: 1.10, games: [ｆｏｒｅｓｔ], base: none}",
    ],
)
def test_a_manifest_as_people_write_it(tmp_path, text):
    stack = read_stack(pack(tmp_path, text))
    assert (stack.faults, stack.games, stack.is_blank) == ((), ["forest"], True)
    assert (stack.packs[0].name, stack.packs[0].manifest.version) == ("鼠", "1.10")


def test_the_advised_order_can_be_pasted(tmp_path):
    needy = pack(tmp_path / "My Game", "needs: [mice]")
    with pytest.raises(ContentError, match=r'--pack DIR --pack ".*My Game"'):
        load_content(needy)


def test_each_fault_is_in_the_pack_that_stated_the_value(mice, more):
    pack(mice, "name: mice\nbase: none", {PIECES: "mouse: {speed: fast, max_hp: 3}"})
    pack(more, "", {PIECES: "mouse: {max_hp: lots}"})
    with pytest.raises(ContentError) as refused:
        load_content([mice, more])
    places = {fault.path[-1]: fault.place.file for fault in refused.value.faults}
    assert places == {"speed": str(mice / PIECES), "max_hp": str(more / PIECES)}


def test_the_manifests_overrides_are_listed(tmp_path):
    stated = [
        "name: a\nversion: 1\ntitle: A\ngames: forest\ncolours: {text: '#fff', accent: '#ff0'}",
        "games: [forest]\ncolours: {accent: '#0ff'}",
        "name: c\nversion: 2\ntitle: C\ngames: autochess\ncolors: {text: '#FFFFFF'}",
    ]
    stack = [pack(tmp_path / name, text) for name, text in zip("abc", stated, strict=True)]
    assert [(note.path, note.cause.en[:17]) for note in load_content(stack).overrides] == [
        (("colours", "accent"), "`b` overrides `a`"),
        (("games",), "`c` overrides `b`"),
        (("title",), "`c` overrides `a`"),
    ]


def test_check_lists_what_one_pack_overrides_in_another(run, tmp_path):
    lower = SPEAR[ITEMS] + "dagger: {weapon: {hit: 41}}\nrock: {name: Rock}\n"
    upper = "spear: {icon: X, weapon: {hit: 35}}\ndagger: {weapon: {hit: 42, noise: 2}}\n"
    one = pack(tmp_path / "one", "", {ITEMS: lower})
    two = pack(tmp_path / "two", "", {ITEMS: upper + "rock: {remove: true}"})
    result = run("content", "check", one, two)
    told = [line.split(": ")[1] for line in result.out.splitlines() if "`two` overrides" in line]
    assert (result.status, told) == (
        0,
        ["items.spear.icon", "items.dagger.weapon.hit", "items.rock"],
    )
    assert f"`one` ({one / ITEMS}:2): 41 -> 42" in result.out
    assert run("content", "check", two, "--pack", one).out == result.out


@pytest.mark.parametrize(
    ("lower", "upper", "files", "edition", "warned"),
    [
        ("edition: 1", "", {}, FIRST, 0),
        ("edition: 1", "edition: 2", {}, FIRST, 1),
        ("edition: 1", "edition: 2", {ITEMS: "firecracker: {icon: X}"}, TODAY, 1),
        ("edition: 2", "", SPEAR, TODAY, 0),
        ("", "", {ITEMS: "firecracker: {name: Mine}"}, FIRST, 1),
    ],
)
def test_a_stack_lies_over_one_edition(tmp_path, lower, upper, files, edition, warned):
    stack = [pack(tmp_path / "a", lower + "\ngames: [forest]"), pack(tmp_path / "b", upper, files)]
    content = load_content(stack)
    assert (content.editions["forest"], len(content.misfits)) == (edition, warned)


def test_a_save_goes_to_the_top_and_a_value_from_beneath_leaves_it(mice, more):
    before, writer = (mice / PIECES).read_bytes(), RecordingWriter([mice, more], "save")
    mouse = load_content([mice, more]).data["autochess"]["pieces"]["mouse"]
    writer.apply([Change("autochess", "pieces", "mouse", mouse | {"max_hp": 10, "speed": 4})])
    assert (more / PIECES).read_text() == "mouse: {speed: 4}\n"
    writer.turn(1, undone=True)
    assert (more / PIECES).read_text() == "mouse: {max_hp: 12}\n"
    assert (mice / PIECES).read_bytes() == before


def test_an_import_makes_a_new_top_pack(run, mice, tmp_path):
    sheet, top = tmp_path / "numbers.csv", tmp_path / "top"
    run("content", "export", sheet, *flags(mice))
    pack(mice, "base: none", {PIECES: TINY[PIECES].replace("10", "11")})
    assert run("content", "import", sheet, *flags(mice, top)).status == 0
    assert "".join((top / PIECES).read_text().split()) == "mouse:max_hp:10"


def test_commands_and_python_take_a_stack(run, mice, more, tmp_path):
    def digest(*packs):
        asked = ("simulate", "autochess", "--games", 3, "--workers", 1, "--json")
        return json.loads(run(*asked, *flags(*packs)).out)["digest"]

    whole = pack(
        tmp_path / "whole", "base: none", TINY | {PIECES: TINY[PIECES].replace("10", "30")}
    )
    pack(more, "", {PIECES: "mouse: {max_hp: 30}"})
    assert digest(mice, more) == digest(whole) != digest(mice)
    assert [*autochess.load_content([mice, more]).pieces] == ["mouse"]
    assert [*forest.load_content([mice, pack(tmp_path / "wood", "", SPEAR)]).rulesets] == [
        "standard"
    ]


def test_a_comparison_may_start_from_a_stack(run, mice, more, tmp_path):
    pack(more, "", {PIECES: "rat: {tier: 1, max_hp: 9, actives: [bite]}"})
    top = pack(tmp_path / "top", "", {PIECES: "rat: {max_hp: 90}"})
    asked = (
        "balance",
        "autochess",
        "--games",
        8,
        "--workers",
        1,
        "--json",
        *flags(mice, more, top),
    )
    named = run(*asked, "--against", mice, "--against", more)
    assert (named.status, named.out) == (0, run(*asked, "--against", "beneath").out)
    rat = json.loads(named.out)["figures"]["piece:rat"]
    assert rat["before"] < rat["after"] == 1


def test_a_command_takes_the_same_pack_twice_as_the_first_release_did(mice, run):
    assert run("content", "list", *flags(mice, mice)) == run("content", "list", *flags(mice))

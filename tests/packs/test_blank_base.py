import json
from hashlib import sha256

import pytest

from tests.packs.stacking import SPEAR, TINY, flags, pack
from turnwright.api import autochess
from turnwright.lab.effort import content_in, shipment_of
from turnwright.packs import layers
from turnwright.packs.blank_base import BLANK_BASE
from turnwright.packs.content import Content, load_content, load_forest
from turnwright.packs.fitting import earliest_fit
from turnwright.packs.games import GameLeftOut

ARMED = {"forest/rulesets.yaml": "standard: {human: {bag: {spear: 1}, equip: [spear]}}"}


@pytest.fixture
def tiny(tmp_path):
    return pack(tmp_path / "tiny", "base: none", TINY)


def test_it_never_changes():
    assert sha256(json.dumps(BLANK_BASE).encode()).hexdigest()[:16] == "e4dec3c2400f7da5"


def test_no_shipped_file_is_read(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(layers, "_read_shipped", None)
    content = load_content([pack(tmp_path / "wood", "", SPEAR), tiny])
    held = {s: [*ids] for data in content.data.values() for s, ids in data.items() if ids}
    assert "damage" in held.pop("terms")
    assert "shop" in held.pop("economy")
    assert held == {
        "behaviors": ["bite"],
        "pieces": ["mouse"],
        "items": ["spear"],
        "rulesets": ["standard"],
    }
    assert content.warnings == ()


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_one_recipe_and_one_piece_make_a_run(tiny, difficulty):
    run = autochess.start_run(autochess.load_content(tiny), seed=3, difficulty=difficulty)
    while legal := run.legal_commands():
        wanted = (autochess.Buy, autochess.Fight)
        run.apply(next(c for kind in wanted for c in legal if isinstance(c, kind)))
    assert run.view().day >= 5


def test_one_weapon_makes_a_match(run, tmp_path):
    wood = pack(tmp_path, "base: none", SPEAR | ARMED)
    played = run("simulate", "forest", "--games", 2, "--workers", 1, "--json", *flags(wood))
    assert json.loads(played.out)["outcomes"]["last_alive"] > 0
    assert [*load_forest(wood, earliest_fit).items] == ["spear"]


@pytest.mark.parametrize(
    ("manifest", "files", "games"),
    [
        ("base: none", {}, ()),
        ("base: none\ngames: [autochess, forest]", TINY, ("autochess",)),
        ("games: [forest]", {"autochess/pieces.yaml": "["}, ("forest",)),
    ],
)
def test_a_missing_game_is_no_fault_and_stays_missing_elsewhere(
    run, tmp_path, manifest, files, games
):
    content = load_content(pack(tmp_path, manifest, files))
    for copy in (content, Content.from_data(content.data), content_in(shipment_of(content))):
        assert copy.games == games
        for game in {"autochess", "forest"} - set(games):
            with pytest.raises(GameLeftOut):
                getattr(copy, game)
    assert run("content", "check", tmp_path).status == 0
    listed = json.loads(run("content", "list", "--json", *flags(tmp_path)).out)
    assert (bool(listed["pieces"]), bool(listed["items"])) == (
        "autochess" in games,
        "forest" in games,
    )


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{verb} {game}"
            for verb in ("simulate", "log", "balance", "tune")
            for game in ("autochess", "forest")
        ),
        "balance autochess --runs 1",
        "balance forest --against shipped",
        "sweep bite damage --values 1,2",
        "sweep forest rulesets.standard.human.life --values 1,2",
        "improve a b",
    ],
)
def test_each_command_says_that_a_game_is_missing(run, tmp_path, line):
    result = run(*line.split(), *flags(pack(tmp_path, "base: none")))
    assert (result.status, result.out) == (2, "")
    assert "These packs do not have" in result.err


def test_a_scenario_is_played_by_the_standard_ruleset_or_told_of_its_game(
    run, tiny, tmp_path, write
):
    file = write(
        "one.yaml",
        "game: forest\ntitle: T\nmap: {width: 2, height: 1}\n"
        "characters: [{name: A, at: [0, 0]}]\nsteps: [{expect: {life: {A: 1}}}]",
    )
    assert run("scenario", file, *flags(pack(tmp_path / "wood", "base: none", SPEAR))).status == 0
    told = run("scenario", file, *flags(tiny)).err
    assert f"{file}:1: game: These packs do not have DarkForest" in told

"""`content new --base none` gives a game that plays."""

import json

import pytest
from jsonschema import Draft202012Validator

from turnwright.autochess.bots.runs import play_out, start_run
from turnwright.packs.content import load_content
from turnwright.packs.yaml_files import read_yaml


@pytest.fixture
def start(run, tmp_path):
    def started(game):
        pack = tmp_path / "老鼠 #1"
        assert run("content", "new", pack, "--base", "none", "--game", game).status == 0
        content = load_content(pack)
        assert content.warnings == ()
        assert (content.identity["name"], content.identity["games"]) == (pack.name, [game])
        assert content.identity["cover"] in content.pictures
        assert len(content.pictures) == len(list(pack.glob("art/*"))) == 2
        assert {path.name for path in pack.iterdir()} == {
            *("pack.yaml", "art", "scenarios", "schemas"),
            game,
        }
        assert run("scenario", *pack.glob("scenarios/*"), "--pack", pack).status == 0
        for file in pack.rglob("*.yaml"):
            hint = file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
            schema = json.loads((file.parent / hint).read_bytes())
            Draft202012Validator(schema).validate(read_yaml(file)[0].data)
        return pack, content

    return started


def test_the_auto_chess_is_played_to_its_end(start):
    _, content = start("autochess")
    playing = start_run(content.autochess, 1, "easy")
    play_out(playing, "reader")
    assert playing.outcome == "won"


def test_the_maze_can_be_won_both_ways(start, run):
    pack, _ = start("forest")
    played = run("simulate", "forest", "--games", 12, "--workers", 1, "--json", "--pack", pack)
    outcomes = json.loads(played.out)["outcomes"]
    assert {way for way, count in outcomes.items() if count} == {"story", "last_alive"}


def test_a_game_is_chosen_only_for_a_start_from_nothing(run, tmp_path):
    refused = run("content", "new", tmp_path / "pack", "--game", "forest")
    assert (refused.status, list(tmp_path.iterdir())) == (2, [])
    assert "--base none" in refused.err


def test_advice_names_no_recipe_that_the_game_lacks(write):
    pack = write("pack.yaml", "base: none").parent
    dig = "dig: {kind: active, name: Dig, terms: {range: 1, damage: 3}, steps: [{damage: damage}]}"
    write("autochess/behaviors.yaml", dig)
    mole = "{name: Mole, tier: 1, max_hp: 9, speed: 3"
    write("autochess/pieces.yaml", f"a: {mole}, actives: [dig]}}\nb: {mole}}}")
    never_walks, only_stands = (each.fix.en for each in load_content(pack).warnings)
    assert "move: toward" in never_walks
    assert "approach" not in never_walks + only_stands

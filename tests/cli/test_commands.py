import json
import re

import pytest

from turnwright import server

GAMES = ["autochess", "forest"]


def test_version_names_the_core(run):
    assert re.fullmatch(r"turnwright \d\S+ \((python|compiled)\)\n", run("--version").out)


def test_the_bare_command_serves_and_opens_the_browser(run, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *arguments: calls.append(arguments))
    run()
    run("serve", "--port", 8123, "--no-browser", "--data", tmp_path, "--pack", tmp_path)
    assert calls == [
        ("127.0.0.1", None, None, True, "en", None),
        ("127.0.0.1", 8123, [tmp_path], False, "en", tmp_path),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_simulate_prints_one_json_value(run, game):
    summary = json.loads(run("simulate", game, "--games", 3, "--seed", 1, "--json").out)
    assert (
        " ".join(summary)
        == "games actions seconds core outcomes digest bots stopped game ruleset seed"
    )
    assert sum(summary["outcomes"].values()) == summary["games"] == 3
    assert summary["digest"] in run("simulate", game, "--games", 3, "--seed", 1, "--workers", 1).out


@pytest.mark.parametrize(
    ("words", "workers"),
    [("--games 19", 1), ("--games 100", 4), ("--games 3 --bot npc", 3), ("--workers 7", 7)],
)
def test_only_a_batch_that_is_worth_them_gets_workers(run, monkeypatch, words, workers):
    asked = []

    def stop(*_, workers, **__):
        asked.append(workers)
        raise KeyboardInterrupt

    monkeypatch.setattr("turnwright.lab.batch.workers.every_core", lambda: 4)
    monkeypatch.setattr("turnwright.lab.batch.simulate.simulate", stop)
    run("simulate", "forest", *words.split())
    assert asked == [workers]


@pytest.mark.parametrize("game", GAMES)
def test_a_log_tells_one_game_in_either_language(run, game):
    english, chinese = (run("log", game, "--seed", 3, "--lang", to).out for to in ("en", "zh"))
    assert english.count("\n") == chinese.count("\n") > 10
    assert english != chinese
    assert english != run("log", game, "--seed", 4).out


@pytest.mark.parametrize(
    "command",
    [
        "simulate chess",
        "simulate forest --games 0",
        "simulate forest --seed -1",
        "simulate forest --workers 0",
        "simulate forest --pack no-such-folder",
        "content check no-such-folder",
        "content check one --pack other",
        "--pack . content list",
        "scenario",
    ],
)
def test_bad_usage_exits_2(run, command):
    result = run(*command.split())
    assert (result.status, result.out) == (2, "")
    assert result.err


def test_content_list_has_both_games(run):
    listed = json.loads(run("content", "list", "--json").out)
    assert {"verbs", "terms", "behaviors", "pieces", "relics", "items"} <= listed.keys()
    assert "claw" in [behavior["id"] for behavior in listed["behaviors"]]
    assert "dagger" in run("content", "list").out


def test_content_list_has_the_shops_verbs_and_the_traits(run, write, tmp_path):
    write("autochess/traits.yaml", "my_kin: {}")
    write("autochess/pieces.yaml", "tabby: {traits: [my_kin]}")
    tip = "when: sold, terms: {gold: 1}, steps: [all_of: [gold: {add: gold}]]"
    write("autochess/behaviors.yaml", f"my_tip: {{kind: passive, {tip}}}")
    listed = json.loads(run("content", "list", "--json", "--pack", tmp_path).out)
    assert len(listed["verbs"]) == 23
    assert sorted(listed["shop_verbs"]) == ["gain", "gold", "lives", "offer", "price"]
    assert listed["traits"][-1] == listed["pieces"][0]["traits"][0] == "my_kin"
    behaviors = {each["id"]: (each["in_shop"], each["verbs"]) for each in listed["behaviors"]}
    assert (behaviors["my_tip"], behaviors["claw"]) == ((True, ["gold"]), (False, ["damage"]))
    chinese = run("content", "list", "--pack", tmp_path, "--lang", "zh").out
    assert "my_kin" in chinese
    assert not [line for line in chinese.splitlines() if line[0] != " " and line[0].isascii()]


def test_the_shipped_content_has_no_faults(run):
    assert run("content", "check").status == 0


def test_check_reports_the_faults_of_every_file_and_both_games(run, write, tmp_path):
    places = [
        f"{write('autochess/pieces/a.yaml', 'a: [')}:1:",
        f"{write('autochess/pieces/b.yaml', 'b: {sped: 1}')}:1:",
        f"{write('forest/items.yaml', 'dagger: {colour: red}')}:1:",
    ]
    stray = write("stray.yaml", "a: 1")
    result = run("content", "check", tmp_path)
    assert result.status == 1
    assert [place for place in places if place not in result.err] == []
    assert result.err.count(str(stray)) == 1
    assert run("content", "list", "--pack", tmp_path).status == 2

"""Whole matches in the real scene, held against the server's own view after every command."""

import random
import re

from tests.godot.seats import Seat
from tests.godot.window import unaimed
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules.commands import command_from_data, command_to_data
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import start_match
from turnwright.packs.content import load_content
from turnwright.server import create_app

# As a float each would round to 2**64, and as Godot's int it would overflow.
HUGE_SEEDS = range(2**64 - 140, 2**64 - 1000, -1)
EVERY_VERB = {
    *("explore", "attack", "equip", "unequip", "use", "reload", "set_trap", "disarm"),
    *("unlock", "start_movement", "move", "hide", "choose", "throw", "use_on"),
}
UNTOLD = {"round_began", "turn_began", "rooms_doomed", "room_closed"}
DAWDLING = {"equip", "unequip", "hide", "set_trap"}
WELL_EQUIPPED = """
standard:
  human:
    life: 3
    bag: {revolver: 1, bullet: 6, bandage: 1, snare: 1, iron_key: 2, flashlight: 1,
      pebble: 2, chock: 1}
    equip: [revolver, flashlight]
  story: errands
  match: {width: 4, height: 4, spawn_distance: 1, clearance: 0}
"""
ERRANDS = """
errands:
  name: Errands
  text: Much to do.
  goals:
    all: {text: Do it all., kills: {human: 4}, visits: [center], round: 50}
  endings: {done: {name: Done, text: It ends., goals: [all]}}
"""
AIMED_ITEMS = """
pebble: {name: Pebble, range: 2, effects: [{when: thrown, steps: [{do: light, rounds: 1}]}]}
chock:
  name: Chock
  effects:
    - when: used_on_passage
      steps: [{do: bar, rounds: 1}, {do: apply, who: self, status: braced}]
"""


def kind_of(command):
    return (command["do"], command.get("choice"))


def pick(legal, tried, rng):
    """Tries each kind of command once, and otherwise presses on."""
    deeds = [command for command in legal if command["do"] != "start_movement"]
    untried = [command for command in deeds if kind_of(command) not in tried]
    onward = [command for command in deeds if command["do"] not in DAWDLING]
    return rng.choice(untried or onward or legal[:1])


def rehearse(ruleset, seed, most):
    """Plays as these tests do, without Godot. Gives the verbs, and whether the player lives."""
    match = start_match(ruleset, seed, 1)
    bots, tried, rng = seat_npcs(match, seed), set(), random.Random(0)
    for _ in range(most):
        play_bots(match, bots)
        if 0 not in match.waiting_for():
            break
        command = pick([*map(command_to_data, legal_commands(match.view(0)))], tried, rng)
        tried.add(kind_of(command))
        match.apply(0, command_from_data(command))
    return {do for do, _ in tried}, 0 in match.notices.alive


def seed_for(ruleset, seeds, most, verbs, lives):
    """The first that brings the verbs within `most` commands, since seeds drift with content."""
    for seed in seeds:
        done, alive = rehearse(ruleset, seed, most)
        if verbs <= done and alive == lives:
            return seed
    raise AssertionError(f"No seed brings {verbs}")


def assert_shows(window, view, language):
    legal = [unaimed(command) for command in view["legal"]]
    once = [command for place, command in enumerate(legal) if command not in legal[:place]]
    assert sorted(window.commands, key=legal.index) == once
    me, text = view["me"], window.text
    for status in me["statuses"]:
        assert view["status_kinds"][status]["name"][language] in text
    assert f"{view['round']}/{view['round_limit']}" in text
    assert f" {me['wounds']}/{view['wounds_per_life']}" in text
    told = [event["text"] for event in view["events"] if event["data"]["type"] not in UNTOLD]
    assert {line[language] for line in told} <= set(window.labels)
    for item, count in me["bag"].items():
        name = view["items"][item]["name"][language]
        assert (name if count == 1 else f"{name} ×{count}") in window.labels
        assert {line[language] for line in view["items"][item]["lines"]} <= set(window.labels)
    goals = view["story"]["goals"] if view["story"] else []
    timed = [event for event in view["countdown"] if event["state"] == "active"]
    coming = [event for event in view["countdown"] if event["state"] == "coming"]
    timed += sorted(coming, key=lambda event: event["round"])[:1]
    names = [] if view["over"] else [event["name"] for event in timed]
    for words in [goal["text"] for goal in goals] + names:
        assert words[language] in text
    if fight := view["encounter"]:
        mine = text.index(
            f"{fight['my_chance']}%", text.index({"en": "Enc", "zh": "遭遇："}[language])
        )
        opponent = view["characters"][fight["opponent"]["id"]]["name"][language]
        assert f"{fight['their_chance']}%" in text[text.index(opponent, mine) :].splitlines()[1]


def play_out(window, seat, carry_out, language):
    """Gives the commands that it took."""
    commands, rng = [], random.Random(0)
    while True:
        view = seat.get()
        assert view["version"] == len(commands)
        assert_shows(window, view, language)
        if view["over"]:
            assert window.labels.count(view["events"][-1]["text"][language]) == 2
            return commands
        commands.append(pick(view["legal"], set(map(kind_of, commands)), rng))
        carry_out(commands[-1], view["me"]["at"])


def test_a_match_by_keyboard_with_a_huge_seed_is_the_one_that_python_plays(launch, site, content):
    verbs = {"move", "explore", "choose", "equip", "unlock"}
    seed = seed_for(content.forest.rulesets["standard"], HUGE_SEEDS, 45, verbs, lives=False)
    window = launch(site.base_url, f"--seed={seed}")
    seat = Seat.last_played(site)
    commands = play_out(window, seat, window.type_command, "en")
    assert verbs <= {c["do"] for c in commands}
    assert "The forest takes you" in window.labels

    twin = Seat.new(site, seed=seed)
    for version, command in enumerate(commands):
        twin.send(version, command)
    record = seat.get("/record")
    assert record["seed"] == str(seed)
    assert record == twin.get("/record")


def test_a_match_by_mouse_in_chinese_and_then_another(launch, site, content):
    def click(command, _):
        if "item" in command or "to" not in command:
            window.click_command(unaimed(command))
        if "to" in command:
            window.click_room(command["to"])

    verbs = {"move", "explore", "choose"}
    seed = seed_for(content.forest.rulesets["map_a"], range(999), 30, verbs, lives=False)
    window = launch(site.base_url, "--ruleset=map_a", f"--seed={seed}")
    window.click("中文")
    play_out(window, Seat.last_played(site), click, "zh")
    assert "森林吞没了你" in window.labels

    window.click("再来一局")
    window.fill("Seed", "2")
    window.click("开始")
    view = Seat.last_played(site).get()
    assert (view["ruleset"], view["version"]) == ("map_a", 0)
    assert_shows(window, view, "zh")
    assert "森林吞没了你" not in window.labels


def test_every_kind_of_command_has_a_key_that_gives_it(launch, serve, write, tmp_path):
    write("pack/forest/rulesets.yaml", WELL_EQUIPPED)
    write("pack/forest/items.yaml", AIMED_ITEMS)
    write("pack/forest/stories.yaml", ERRANDS)
    write("pack/forest/statuses.yaml", "braced: {name: Braced, turns: 2, agility: 1}")
    content = load_content(tmp_path / "pack")
    seed = seed_for(
        content.forest.rulesets["standard"], range(173, 999), 34, EVERY_VERB, lives=True
    )
    site = serve(create_app(content, tmp_path / "data"))
    window = launch(site.base_url, f"--seed={seed}")
    seat, twin = Seat.last_played(site), Seat.new(site, seed=seed)
    view, tried, rng = seat.get(), set(), random.Random(0)
    window.press(window.key_for({"do": "throw", "item": "pebble"}))
    assert "Pebble: choose a room" in window.labels
    assert re.search(r"Do it all\. .+ 0/4 Places [01]/1 Rounds 1/50", window.text)
    window.press("Escape")
    assert_shows(window, view, "en")
    for _ in range(34):
        command = pick(view["legal"], tried, rng)
        tried.add(kind_of(command))
        window.type_command(command, view["me"]["at"])
        expected, view = twin.send(view["version"], command), seat.get()
        assert view["events"] == expected["events"]
        assert_shows(window, view, "en")
    assert {do for do, _ in tried} == EVERY_VERB


def test_only_a_legal_key_acts_and_only_once(launch, site):
    window = launch(site.base_url, "--ruleset=classic", "--seed=1")
    seat = Seat.last_played(site)
    window.press("Up", "H", "F", "R", "L", "9")
    window.press("N")
    window.press("E")
    window.press("Escape")
    assert seat.get()["version"] == 0
    window.press("E", "E", "Space")
    view = seat.get()
    assert (view["version"], view["turn"]["explored"]) == (1, True)
    assert_shows(window, view, "en")
    assert "moved on" not in window.text

    window.press("Tab")
    window.press("Enter")
    assert seat.get()["phase"] == "movement"

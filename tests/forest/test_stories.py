"""Goals for kills, visits and survival: their rules, their secrets, their checks and their bots."""

import json

import pytest

from tests.forest.secrets_scramble import scramble
from tests.forest.secrets_support import moves, observe
from tests.forest.support import arena
from tests.forest.test_content import pack
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules import commands
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.match import match_from_data, match_to_data
from turnwright.forest.rules.view_data import view_to_data
from turnwright.packs.content import load_content, load_forest
from turnwright.packs.faults import ContentError
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.scenarios.forest.play import prepare

STAG = "{id: stag, name: Stag, icon: 🦌, life: 1, bag: {}, equip: [], drops: {pelt: 1}}"
PAINTED = """\
hall:
  name: Hall
  rooms: {S: {spawn: true}}
  drawing: |
    +-+-+-+-+-+-+
    |ROW|
    +-+-+-+-+-+-+
"""


def tale(folder, goal, rest=f"wanderers: [{STAG}]", match="", story="tale", **sections):
    """A pack whose ruleset `own` has a story that ends with the goal `last`."""
    stories = (
        "tale:\n  name: Tale\n  text: A tale.\n"
        "  endings: {home: {name: Home, text: It ends., goals: [last]}}\n"
        "  goals:\n    first: {text: Begin., has: {pelt: 1}}\n"
        f"    last: {{text: Go., {goal}}}\n"
    )
    rulesets = f"own:\n  based_on: standard\n  story: {story}\n  match: {{{match}}}\n  {rest}\n"
    return pack(folder, stories=stories, rulesets=rulesets, items="pelt: {name: Pelt}", **sections)


def own(folder, goal, **more):
    return load_forest(tale(folder, goal, **more)).rulesets["own"]


def progress(match, seat):
    return view_to_data(match.view(seat))["story"]["goals"][-1]


def turn(match, command=commands.HIDE):
    (seat,) = match.waiting_for()
    match.apply(seat, commands.START_MOVEMENT)
    match.apply(seat, command)


def slay(match, killer, victim):
    match.apply(killer, commands.Attack(victim))
    match.apply(killer, commands.FIGHT)
    match.apply(victim, commands.FIGHT)


def hunt(ruleset):
    return arena(
        (3, 1), (0, 0), (2, 0), {"at": (0, 0), "wanderer": "stag"}, ruleset=ruleset, rolls=[0]
    )


@pytest.mark.parametrize(
    ("target", "counts"), [("stag", True), ("wanderer", True), ("anyone", True), ("human", False)]
)
def test_a_kill_counts_for_what_the_victim_is(tmp_path, target, counts):
    match = hunt(own(tmp_path, f"kills: {{{target}: 1}}"))
    slay(match, 0, 2)
    assert match.notices.winner == (0 if counts else None)
    assert match.world.loot[0].counts() == {"pelt": 1}


def test_a_rivals_kill_shows_only_as_a_death_and_the_goal_is_given_up(tmp_path):
    match = hunt(own(tmp_path, "kills: {stag: 1}, at: center"))
    slay(match, 0, 2)
    saved = match_from_data(match.world.ruleset, json.loads(json.dumps(match_to_data(match))))
    for each in (match, match.fork(), saved):
        tallies = [progress(each, seat)["kills"][0] for seat in (0, 1)]
        assert [(tally["done"], tally["alive"]) for tally in tallies] == [(1, 0), (0, 0)]
        assert [each.view(seat).goal.id for seat in (0, 1)] == ["last", "first"]


def test_a_death_out_of_the_killers_sight_is_not_credited(tmp_path):
    world = hunt(own(tmp_path, "kills: {stag: 1}")).world
    world.characters[2].life = 0
    world.bury(world.characters[2], world.characters[1], "wounds")
    assert world.characters[1].kills == ()


def test_survival_is_reached_by_all_as_the_round_begins(tmp_path):
    ruleset = own(tmp_path, "round: 2, at: center")
    match = arena((3, 1), (0, 0), (1, 0), ruleset=ruleset)
    turn(match)
    assert not match.over
    turn(match)
    assert (match.notices.winner, match.notices.round) == (1, 2)


@pytest.mark.parametrize(("after", "visited"), [("[]", True), ("[first]", False)])
def test_a_visit_counts_once_its_goal_is_open(tmp_path, after, visited):
    ruleset = own(tmp_path, f"after: {after}, visits: [center], round: 9")
    match = arena((3, 1), (0, 0), (2, 0), ruleset=ruleset)
    turn(match, commands.Move((1, 0)))
    assert [progress(match, seat)["visits"][0]["visited"] for seat in (0, 1)] == [visited, False]


def test_a_visitor_who_is_driven_off_has_still_been_there(tmp_path):
    match = arena((3, 1), (0, 0), (1, 0), ruleset=own(tmp_path, "visits: [center], round: 9"))
    turn(match, commands.Move((1, 0)))
    match.apply(0, commands.RETREAT)
    match.apply(1, commands.FIGHT)
    assert match.view(0).room == 0
    assert progress(match, 0)["visits"][0]["visited"]


@pytest.mark.parametrize(
    "goal", ["kills: {stag: 1}, at: center", "visits: [well, oak]", "round: 9, at: well"]
)
def test_hunters_finish_such_stories(tmp_path, goal):
    folder = tale(tmp_path, goal, match="humans: 2, bots: [hunter], places: [well, oak]")
    ruleset = load_forest(folder).rulesets["own"]
    outcomes = []
    for seed in range(24):
        match = start_match(ruleset, seed, recording=False)
        play_bots(match, seat_npcs(match, seed))
        outcomes.append(match.notices.outcome)
    # Up to a third end sooner, as one of the two dies. The bound leaves room for luck in that.
    assert set(outcomes) <= {"story", "last_alive"}
    assert outcomes.count("story") >= 10


@pytest.mark.parametrize(
    ("goal", "en", "zh"),
    [
        ("has: {pelt: 1}", "Get Pelt.", "取得Pelt。"),
        (
            "has: {ember: 2}, at: center, hold: 2",
            "Bring Ember ×2 to the center; hold out for 2 turns.",
            "把火种×2带到地图中心，坚守 2 回合。",
        ),
        (
            "kills: {stag: 1, human: 2}, visits: [old_well], round: 9",
            "Kill Stag, 2 players; visit the old well; survive to round 9.",
            "击杀Stag、玩家×2，到访“old well”，存活到第 9 回合。",
        ),
    ],
)
def test_a_goal_with_no_text_is_worded(tmp_path, goal, en, zh):
    folder = tale(tmp_path, goal, match="places: [old_well]")
    stories = folder / "forest/stories.yaml"
    stories.write_text(stories.read_text("utf-8").replace("text: Go., ", ""), "utf-8")
    written, worded = load_forest(folder).rulesets["own"].story.goals
    assert (written.text.en, worded.text.en, worded.text.zh) == ("Begin.", en, zh)


def test_progress_keeps_every_secret(tmp_path):
    goal = "kills: {anyone: 2}, visits: [well, center], round: 3"
    match = start_match(own(tmp_path, goal, match="places: [well]"), 1)
    for done, move in enumerate(moves(match, 1)):
        if done % 150 == 0:
            twin = match.fork()
            scramble(twin, move[0], done)
            assert observe(twin, move[0]) == observe(match, move[0])
        match.apply(*move)


def test_a_pelt_in_a_fleeing_stags_bag_can_be_won(tmp_path):
    stag = "wanderers: [{name: Stag, life: 1, bag: {pelt: 1}, equip: [], bot: always_flee}]"
    loaded = load_content(
        tale(tmp_path, "after: [first], has: {pelt: 1}, at: center, hold: 1", stag)
    )
    assert loaded.warnings == ()
    outcomes = set()
    for seed in range(4):
        match = start_match(loaded.forest.rulesets["own"], seed, recording=False)
        play_bots(match, seat_npcs(match, seed))
        outcomes.add(match.notices.ending)
    assert "home" in outcomes


@pytest.mark.parametrize(
    ("goal", "doubt"),
    [
        ("has: {revolver: 1}", "rests on luck"),  # from cards and the crate
        ("has: {compass: 3}", "rests on luck"),  # from dead rivals
        ("round: 5", "only waiting"),
    ],
)
def test_an_ending_in_doubt_loads_with_a_warning(tmp_path, goal, doubt):
    (warning,) = load_content(tale(tmp_path, goal)).warnings
    assert doubt in warning.cause.en
    assert "rulesets.yaml:3" in warning.text().en


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("has: {pelt: 2}", "set `story` to `none`"),
        ("kills: {stag: 2}", "and 1 can be"),
        ("kills: {human: 5}", "and 4 can be"),
        ("kills: {stga: 1}", "no wanderer with the id"),
        ("visits: [center, well]", "no place"),
        ("round: 61", "longer than the match"),
    ],
)
def test_an_ending_that_no_luck_could_bring_is_refused(tmp_path, goal, cause):
    with pytest.raises(ContentError, match=cause):
        own(tmp_path, goal)


@pytest.mark.parametrize(
    ("row", "story", "warned"),
    [("S . . . . S", "beacon", 0), ("S . . . S|.", "beacon", 1), ("S . . . S|.", "none", 0)],
)
def test_a_painted_map_loads_with_the_inherited_embers_or_with_no_story(
    tmp_path, row, story, warned
):
    maps = PAINTED.replace("ROW", row)
    loaded = load_content(tale(tmp_path, "at: center", "map: hall", "humans: 2", story, maps=maps))
    assert len(loaded.warnings) == warned
    assert (loaded.forest.rulesets["own"].story is None) == (story == "none")


def test_an_item_that_only_an_effect_gives_is_a_doubt_if_that_effect_is_in_play(tmp_path):
    rooms = (
        "shrine: {name: Shrine, depth: 0, cards: [], "
        "effects: [{when: searched, steps: [{do: give, items: {pelt: 1}}]}]}"
    )
    for name in ("in", "out"):
        (tmp_path / name).mkdir()
    used = tale(tmp_path / "in", "has: {pelt: 3}", match="rooms: {shrine: 1}", rooms=rooms)
    assert ["rests on luck" in each.cause.en for each in load_content(used).warnings] == [True]
    with pytest.raises(ContentError, match="cannot be earned"):
        own(tmp_path / "out", "has: {pelt: 3}", rooms=rooms)


def test_a_scenario_seats_a_wanderer_by_its_id(tmp_path):
    wolf = "{id: wolf, name: Wolf, life: 3, bag: {}, equip: []}"
    content = load_forest(tale(tmp_path, "kills: {stag: 1}", f"wanderers: [{wolf}, {STAG}]"))
    (tmp_path / "s.yaml").write_text(
        "game: forest\ntitle: T\nruleset: own\nmap: {width: 2, height: 1}\nsteps: []\n"
        "characters: [{name: P, at: [0, 0]}, {name: S, at: [0, 0], wanderer: stga}]\n"
    )
    with pytest.raises(ContentError, match=r"(?s)no wanderer with the id.*stag"):
        prepare(read_yaml_leniently(tmp_path / "s.yaml")[0], content)

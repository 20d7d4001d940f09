import copy
import json
import pickle
import random
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.secrets_support import reachable
from turnwright.api import ContentError, InvalidSetup, Refused, Text, forest
from turnwright.forest.rules.commands import command_to_data


def play(match, steps, seed=0):
    dice = random.Random(seed)
    for _ in range(steps):
        if not match.over:
            seat = match.waiting_for[0]
            match.apply(dice.choice(match.legal_commands(seat)), seat)
    return match


def test_python_and_http_show_one_match_alike(woods, server):
    match, dice = forest.start_match(woods, seed=2**64 - 1), random.Random(1)
    ticket = server.post("/api/v1/forest/matches", json={"seed": str(match.seed)}).json()
    url, key = (
        f"/api/v1/forest/matches/{ticket['id']}",
        {"Authorization": f"Bearer {ticket['token']}"},
    )
    for _ in range(12):
        command = dice.choice(match.legal_commands())
        body = {"version": server.get(url, headers=key).json()["version"]}
        body["command"] = command_to_data(command)
        sent = server.post(f"{url}/commands", json=body, headers=key).json()
        match.apply(command)
    view = match.view()
    mine = json.loads(json.dumps(asdict(view), default=str))
    assert [e["text"] for e in mine.pop("events")] == [e["text"] for e in sent["events"]]
    assert len(mine.pop("legal")) == len(sent["legal"])
    assert mine == {name: sent[name] for name in mine}


@settings(max_examples=8, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**64 - 1), players=st.integers(1, 3), steps=st.integers(0, 120))
def test_a_fork_and_a_save_play_on_alike_and_apart(woods, tmp_path_factory, seed, players, steps):
    match = play(forest.start_match(woods, seed=seed, players=players), steps)
    path, before = tmp_path_factory.mktemp("save") / "a match.sav", match.view()
    match.save(path)
    match.save(path)
    twins = [match.fork(), copy.deepcopy(match), forest.load_match(path)]
    ends = [play(twin, 40, 1).view(players - 1) for twin in twins]
    assert match.view() == before
    assert ends == [play(match, 40, 1).view(players - 1)] * 3


def test_a_view_is_a_copy_that_leads_nowhere(woods):
    match = play(forest.start_match(woods, seed=3), 30)
    view, state = match.view(), reachable(match._sitting)
    shared = {type(thing) for key, thing in reachable(view).items() if key in state}
    assert shared <= {Text, tuple}
    before = pickle.loads(pickle.dumps(view))
    for held in (view.rooms, view.items, view.me.bag, view.hints, view.events, view.legal):
        held.clear()
    assert match.view() == before


def test_apply_gives_just_the_news(woods):
    match, dice = forest.start_match(woods, seed=4), random.Random(4)
    told = match.view().events
    while not match.over:
        told += match.apply(dice.choice(match.legal_commands()))
    assert told == match.view().events
    assert all(event.text.en and event.text.zh for event in told)


def test_a_preview_is_what_follows_and_draws_nothing(woods):
    previewed = set()
    for seed in range(3):
        match, dice = forest.start_match(woods, seed=seed, players=6), random.Random(seed)
        while not match.over:
            seat = match.waiting_for[0]
            legal, rng = match.legal_commands(seat), match._sitting.match.session.rng
            command = dice.choice([c for c in legal if isinstance(c, forest.Attack)] or legal)
            fresh = type(command) not in previewed or isinstance(command, forest.Attack)
            preview, rolls = match.preview(command, seat) if fresh else None, rng.state()
            match.apply(command, seat)
            if preview is not None:
                assert (preview, rolls) == (match.view(seat), rng.state())
                previewed.add(type(command))
    assert previewed >= {forest.Attack, forest.Equip, forest.StartMovement}


def test_a_better_light_has_no_preview(woods):
    def finds_a_light_that_shows_someone(seed):
        trial = forest.start_match(woods, seed=seed)
        trial.apply(forest.Explore())
        if forest.Equip("flashlight") not in trial.view().legal:
            return False
        trial.apply(forest.Equip("flashlight"))
        return bool(trial.view().sightings)

    match = forest.start_match(
        woods, seed=next(filter(finds_a_light_that_shows_someone, range(2000)))
    )
    match.apply(forest.Explore())
    assert match.preview(forest.Equip("flashlight")) is None
    match.apply(forest.Equip("flashlight"))
    assert match.view().sightings
    assert match.preview(forest.Unequip("flashlight")).sightings == []


def learned(view):
    """A worse light reads fewer clues. One from this round may be of a fight just witnessed."""
    rooms = {repr(replace(room, clues=[])) for room in view.rooms}
    clues = {(room.at, clue) for room in view.rooms for clue in room.clues if clue.age}
    return {*rooms, *clues, *view.sightings, *view.hints, *(other.id for other in view.others)}


def test_no_preview_shows_what_the_seat_has_not_seen(write, tmp_path):
    bag = "{dagger: 1, torch: 1, flashlight: 1, kerosene_lamp: 1, snare: 3, iron_key: 1}"
    write("pack/forest/rulesets.yaml", f"standard: {{human: {{bag: {bag}}}}}")
    match = forest.start_match(forest.load_content(tmp_path / "pack"), seed=10, players=6)
    dice, shown, withheld = random.Random(0), set(), set()
    for _ in range(250):
        seat = match.waiting_for[0]
        view = match.view(seat)
        for command in view.legal:
            preview = match.preview(command, seat)
            (withheld if preview is None else shown).add(type(command))
            if preview is not None:
                assert learned(preview) <= learned(view)
        onward = [c for c in view.legal if isinstance(c, forest.StartMovement | forest.Move)]
        match.apply(dice.choice(view.legal + onward * 3), seat)
    assert shown >= {forest.Equip, forest.Unequip}
    assert withheld >= {forest.Equip, forest.SetTrap, forest.Unlock}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (forest.Hide(), "wrong_phase"),
        (forest.Attack(2**70), "target_not_seen"),
        (forest.Unlock((-(2**70), 0)), "no_locked_door"),
        (forest.Equip("no such thing"), "not_in_bag"),
        (forest.Explore, "malformed_command"),
        (forest.Command(), "malformed_command"),
        ({"do": "explore"}, "malformed_command"),
        (None, "malformed_command"),
    ],
)
def test_a_refusal_changes_nothing(woods, command, code):
    match = forest.start_match(woods, seed=1)
    before = match.view()
    for attempt in (match.apply, match.preview):
        with pytest.raises(Refused) as refusal:
            attempt(command)
        assert refusal.value.code == code
    assert match.view() == before


@pytest.mark.parametrize(
    "wish", [{"seed": -1}, {"seed": 2**64}, {"seed": "7"}, {"players": 0}, {"ruleset": "Classic"}]
)
def test_a_bad_argument_is_named(woods, wish):
    with pytest.raises(InvalidSetup, match=f"`{next(iter(wish))}` must be"):
        forest.start_match(woods, **wish)


def test_a_bots_seat_cannot_be_read(woods):
    with pytest.raises(InvalidSetup, match="`seat` must be a whole number from 0 to 0"):
        forest.start_match(woods).view(1)


def test_a_pack_is_played_and_travels_in_the_save(tmp_path):
    rulesets = tmp_path / "pack/forest/rulesets.yaml"
    rulesets.parent.mkdir(parents=True)
    rulesets.write_text("standard: {human: {life: 9}}")
    forest.start_match(forest.load_content(str(tmp_path / "pack"))).save(tmp_path / "save")
    rulesets.write_text("standard: {human: {lief: 9}}")
    with pytest.raises(ContentError, match=r"rulesets\.yaml:1"):
        forest.load_content(tmp_path / "pack")
    assert forest.load_match(tmp_path / "save").view().me.life == 9

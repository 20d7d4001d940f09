import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnwright.api import InvalidSetup, Refused, autochess
from turnwright.api.autochess import Team, Unit

TABBY = Team([Unit("tabby", (2, 1))])


def pick(run, dice):
    """Each kind of command is as likely as the next, so that days end."""
    legal = run.legal_commands()
    kind = dice.choice(sorted({type(command).__name__ for command in legal}))
    return dice.choice([command for command in legal if type(command).__name__ == kind])


def play(run, steps, seed=0):
    dice = random.Random(seed)
    for _ in range(steps):
        if not run.over:
            run.apply(pick(run, dice))
    return run


@settings(max_examples=8, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**64 - 1), steps=st.integers(0, 30))
def test_a_fork_and_a_save_play_on_alike_and_apart(shop, tmp_path_factory, seed, steps):
    run = play(autochess.start_run(shop, seed=seed, difficulty="easy"), steps)
    path, before = tmp_path_factory.mktemp("save") / "run", run.view()
    run.save(path)
    run.save(path)
    twins = [run.fork(), copy.deepcopy(run), autochess.load_run(path)]
    ends = [play(twin, 20, 1).view() for twin in twins]
    assert run.view() == before
    assert ends == [play(run, 20, 1).view()] * 3


def test_a_preview_is_what_follows_and_each_battle_can_be_watched(shop):
    run, dice = autochess.start_run(shop, seed=3, difficulty="easy"), random.Random(3)
    while not run.over:
        command, before = pick(run, dice), run.view()
        preview = run.preview(command)
        assert run.view() == before
        stream = run._sitting.run.camp.rng.state()
        run.apply(command)
        is_sure = stream == run._sitting.run.camp.rng.state() and command != autochess.Fight()
        assert preview == (run.view() if is_sure else None)
    results = run.view().results
    winners = [run.battle(day).play() for day in range(1, len(results) + 1)]
    assert winners == [{"won": "left", "lost": "right", "drawn": "draw"}[each] for each in results]
    for refused in (lambda: run.battle(0), lambda: run.preview(autochess.Fight())):
        with pytest.raises(Refused):
            refused()


@pytest.mark.parametrize(
    "command",
    [autochess.Buy(-1), autochess.Buy(2**70), autochess.Sell(1), autochess.Fight, "fight", None],
)
def test_a_refusal_changes_nothing(shop, command):
    run = autochess.start_run(shop, seed=1)
    before = run.view()
    for attempt in (run.apply, run.preview):
        with pytest.raises(Refused):
            attempt(command)
    assert run.view() == before


def test_a_battle_steps_forks_and_previews(shop):
    foes = Team([Unit("wolf_cub", (2, 1)), Unit("tabby", (0, 0))])
    battle = autochess.start_battle(shop, TABBY, foes, seed=5)
    assert [piece.at for piece in battle.view().pieces] == [(2, 1), (3, 1), (5, 0)]
    told, planned = battle.step(), battle.preview(0)
    twin, before = battle.fork(), battle.view()
    winner = twin.play()
    assert battle.view() == before
    while not battle.over:
        told += battle.step()
    assert (battle.view().winner, told) == (winner, twin.events)
    used = next(e for e in told if e.type == "used" and e.data["piece"] == 0 and e.data["active"])
    hit = next(e for e in told if e.type == "damaged" and e.data["entry"] == used.data["entry"])
    assert (planned.recipe, planned.numbers[0].total) == ("claw", hit.data["sum"]["total"])
    with pytest.raises(Refused):
        battle.step()


def test_a_team_survives_its_code(shop):
    team = Team(
        (Unit("tabby", (1, 2), 2, ("approach", "fireball"), ()),), (next(iter(shop.relics)),)
    )
    assert autochess.decode_team(shop, autochess.encode_team(shop, team)) == team
    with pytest.raises(InvalidSetup, match="TW1-"):
        autochess.decode_team(shop, "hello")


@pytest.mark.parametrize(
    ("team", "place"),
    [
        (Team([]), "right.units:"),
        (Team([Unit("tabbby", (0, 0))]), "right.units.0.piece:"),
        (Team([Unit("tabby", (3, 0))]), "right.units.0.at:"),
        (Team([Unit("tabby", (0, 0))] * 2), "right.units.1.at:"),
        (Team([Unit("tabby", (0, 0), stars=0)]), "right.units.0.stars:"),
        (Team([Unit("tabby", (0, 0), actives=["sharp_claws"])]), "right.units.0.actives:"),
        (Team([Unit("tabby", (0, 0), actives=["claw"] * 65)]), "right.units.0.actives:"),
        (Team([Unit("tabby", (0, 0))], ["nothing"]), "right.relics:"),
    ],
)
def test_a_fault_in_a_team_is_named(shop, team, place):
    for use in (autochess.start_battle, autochess.odds):
        with pytest.raises(InvalidSetup, match=f"^{place}"):
            use(shop, TABBY, team)

from itertools import pairwise

import pytest

from tests.forest.support import arena, changed, content, wearing
from turnwright.core.rng import Rng
from turnwright.forest.bots.npc import NpcController, retreat_chance
from turnwright.forest.rules import commands, events
from turnwright.forest.rules.commands import EXPLORE, FIGHT, HIDE, RETREAT, START_MOVEMENT, Attack


def walk(match, npc, turns):
    """Where seat 0 stands after each of its turns, while the others hide."""
    path = []
    while len(path) < turns:
        seat = match.waiting_for()[0]
        round_before = match.notices.round
        if seat == 0:
            match.apply(0, npc.propose(match.view(0)))
        else:
            match.apply(seat, START_MOVEMENT)
            match.apply(seat, HIDE)
        if match.notices.round > round_before:
            path.append(match.world.grid.position(match.view(0).room))
    return path


@pytest.mark.parametrize("seed", range(8))
def test_it_heads_for_the_nearest_unvisited_room_without_swinging(seed):
    xs = [x for x, _ in walk(arena((5, 1), (2, 0)), NpcController(Rng(seed)), 6)]
    assert xs in ([1, 0, 1, 2, 3, 4], [3, 4, 3, 2, 1, 0])


def test_equal_paths_vary():
    steps = {walk(arena((3, 3), (1, 1)), NpcController(Rng(seed)), 1)[0] for seed in range(30)}
    assert steps == {(1, 0), (0, 1), (2, 1), (1, 2)}


def test_with_every_room_visited_it_patrols_and_hides():
    path = walk(arena((2, 2), (0, 0)), NpcController(Rng(0)), 60)[3:]
    assert {a == b for a, b in pairwise(path)} == {True, False}


def test_it_draws_nothing_from_the_game():
    match = arena((3, 3), (1, 1))
    before = match.session.rng.state()
    walk(match, NpcController(Rng(0)), 20)
    assert match.session.rng.state() == before


def after_fleeing(size, seed):
    """The NPC has walked from (0, 0) into an enemy at (1, 0), and fled back. The enemy is gone."""
    timid = changed(content().rulesets["classic"], npc={"retreat": 100, "hide": 0})
    match, npc = arena(size, (0, 0), (1, 0), ruleset=timid), NpcController(Rng(seed))
    match.apply(0, START_MOVEMENT)
    match.apply(0, commands.Move((1, 0)))
    match.apply(0, npc.propose(match.view(0)))
    match.apply(1, FIGHT)
    match.apply(1, START_MOVEMENT)
    match.apply(1, HIDE)
    return match, npc


@pytest.mark.parametrize("seed", range(8))
def test_it_goes_around_the_room_of_a_fight(seed):
    assert walk(*after_fleeing((3, 2), seed), 4) == [(0, 1), (1, 1), (2, 1), (2, 0)]


def test_it_goes_through_that_room_when_there_is_no_other_way():
    assert walk(*after_fleeing((3, 1), 0), 1) == [(1, 0)]


def fear(me=(0, 0), foe=(0, 0)):
    match = arena((2, 1), me, foe)
    match.apply(0, Attack(1))
    view = match.view(0)
    return retreat_chance(view, view.encounter.opponent)


def test_what_makes_it_likelier_to_retreat():
    assert fear(me=wearing((0, 0), wounds=1)) > fear()
    assert fear(foe=wearing((0, 0), "helmet")) > fear()
    assert fear(foe=wearing((0, 0), "stealth_suit")) > fear()
    assert fear(wearing((0, 0), "stealth_suit"), wearing((0, 0), "revolver")) > fear()
    assert fear(me=wearing((0, 0), hidden=True)) < fear()


@pytest.mark.parametrize(("opening", "choice"), [(Attack(1), RETREAT), (EXPLORE, FIGHT)])
def test_it_retreats_only_when_it_may(opening, choice):
    match = arena(
        (2, 1), (0, 0), (0, 0), ruleset=changed(content().rulesets["classic"], npc={"retreat": 100})
    )
    match.apply(0, opening)
    assert NpcController(Rng(0)).propose(match.view(1)) == choice


def test_it_loots_arms_and_bandages_itself():
    loot = {"revolver": 1, "bullet": 2, "bandage": 1, "helmet": 1, "torch": 1}
    match = arena((1, 1), wearing((0, 0), wounds=1), loot=[{"at": (0, 0), "items": loot}])
    walk(match, NpcController(Rng(0)), 1)
    view = match.view(0)
    assert {item.id for item in view.me.equipment.values()} == {"revolver", "helmet"}
    assert (view.magazines, view.me.wounds) == ({"revolver": 2}, 0)
    assert sum(isinstance(event, events.Explored) for event in match.events) == 1

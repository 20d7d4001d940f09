"""A seat learns only what it witnesses."""

import pytest

from tests.forest.support import arena, seen_by, wearing
from turnwright.core.errors import Refused
from turnwright.forest.rules import commands, events
from turnwright.forest.rules.commands import EXPLORE, FIGHT, HIDE, RETREAT, START_MOVEMENT, Attack


def refusal(match, seat, command):
    with pytest.raises(Refused) as caught:
        match.apply(seat, command)
    return caught.value.code, caught.value.text


def test_a_hidden_enemy_shows_in_no_view_legal_command_or_refusal():
    lurking = arena((4, 1), (0, 0), wearing((0, 0), "helmet", hidden=True))
    far_off = arena((4, 1), (0, 0), (3, 0))
    assert seen_by(lurking, 0) == seen_by(far_off, 0)
    assert refusal(lurking, 0, Attack(1)) == refusal(far_off, 0, Attack(1))


def test_the_first_view_shows_no_loot_and_no_far_wall():
    rich = arena(
        (4, 1), (0, 0), (3, 0), loot=[{"at": (0, 0), "items": {"helmet": 1}}], closed=[(2, 0)]
    )
    assert seen_by(rich, 0) == seen_by(arena((4, 1), (0, 0), (3, 0)), 0)


def test_neither_the_count_of_events_nor_the_phase_tells_what_others_do():
    busy, idle = (arena((6, 1), (0, 0), (5, 0)) for _ in range(2))
    for command in (EXPLORE, commands.Unequip("dagger"), START_MOVEMENT):
        busy.apply(0, command)
        assert seen_by(busy, 1) == seen_by(idle, 1)
        for attempt in (EXPLORE, HIDE, FIGHT):
            assert refusal(busy, 1, attempt) == refusal(idle, 1, attempt)


def test_a_fight_out_of_earshot_shows_nothing():
    fighting, idle = (arena((6, 1), (0, 0), (0, 0), (5, 0), rolls=[99] * 3) for _ in range(2))
    for seat, command in ((0, Attack(1)), (0, FIGHT), (1, FIGHT)):
        fighting.apply(seat, command)
        assert seen_by(fighting, 2) == seen_by(idle, 2)
        assert refusal(fighting, 2, FIGHT) == refusal(idle, 2, FIGHT)


@pytest.mark.parametrize("first", [0, 1])
def test_a_choice_stays_secret_until_both_are_in(first):
    second = 1 - first
    match = arena((2, 1), (0, 0), (0, 0))
    match.apply(0, Attack(1))
    before = seen_by(match, second)
    match.apply(first, RETREAT)
    assert seen_by(match, second) == before
    assert refusal(match, first, FIGHT)[0] == "already_chosen"
    match.apply(second, RETREAT)
    assert events.ChoicesShown(1, (0, 1), ("retreat", "retreat")) in seen_by(match, second)[1]


def test_an_opponents_bag_and_magazine_do_not_show():
    gunner = wearing((0, 0), "revolver")
    stocked = {**gunner, "bag": {"revolver": 1, "bandage": 2}, "magazine": {"revolver": 5}}
    matches = [arena((1, 1), (0, 0), foe) for foe in (gunner, stocked)]
    for match in matches:
        match.apply(0, Attack(1))
    assert seen_by(matches[0], 0) == seen_by(matches[1], 0)


def test_staying_hidden_shows_nothing_to_the_room():
    matches = [arena((4, 1), wearing((x, 0), hidden=True), (0, 0)) for x in (0, 3)]
    for match in matches:
        match.apply(0, START_MOVEMENT)
        match.apply(0, HIDE)
    assert seen_by(matches[0], 1) == seen_by(matches[1], 1)


def test_a_far_death_is_announced_without_its_place():
    match = arena((6, 1), (0, 0), (0, 0), (5, 0), rolls=[0, 0])
    known = len(seen_by(match, 2)[1])
    for seat, command in ((0, Attack(1)), (0, FIGHT), (1, FIGHT)):
        match.apply(seat, command)
    assert seen_by(match, 2)[1][known:] == [events.DeathAnnounced(1, 2)]

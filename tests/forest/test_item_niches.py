"""For each of Standard's items with effects, an aim that no other item of Standard reaches.

Every item is tried in turn, with every command that it allows, and so is doing nothing.
"""

from dataclasses import replace

import pytest

from tests.forest.support import arena, content, wearing
from turnwright.forest.rules import commands
from turnwright.forest.rules.legal import legal_commands

QUIET = replace(content().standard, story=None, countdown=())


def on_a_path(me, other, **keys):
    return arena((6, 1), {"at": (1, 0), **me}, other, ruleset=QUIET, **keys)


def end_turn(match, seat, command=commands.HIDE):
    match.apply(seat, commands.START_MOVEMENT)
    match.apply(seat, command)


def far_off(me):
    return on_a_path(me, {"at": (5, 0)})


def next_door(me):
    return on_a_path(me, {"at": (2, 0)})


def lurking(me):
    return on_a_path(me, {"at": (3, 0), "hidden": True})


def held_at_knifepoint(me):
    match = on_a_path(me, wearing((1, 0), "dagger"), rolls=[1] * 4)
    match.world.characters[0].held = 2
    match.apply(0, commands.Attack(1))
    return match


def is_heard_where_it_is_not(match):
    end_turn(match, 0)
    end_turn(match, 1)
    return match.view(1).hints == ["west"] and not match.view(0).exposure


def leaves_unheard_and_untracked(match):
    if len(match.view(0).exits) < 2:
        return False
    end_turn(match, 0, commands.Move((0, 0)))
    end_turn(match, 1, commands.Move((1, 0)))
    view = match.view(1)
    return not view.hints and not [c for c in view.known.clues.get(1, []) if c.toward == "west"]


def sees_who_is_four_rooms_off(match):
    return [seen.id for seen in match.view(0).sightings] == [1]


def finds_the_one_in_hiding(match):
    return [told.room for told in match.view(0).known.tidings] == [3]


def learns_the_way_behind_a_wall(match):
    return 7 in match.view(0).known.exits and not match.view(0).known.lit


def behind_a_wall(me):
    return arena((6, 2), {"at": (1, 0), **me}, (5, 1), ruleset=QUIET, walls=[[[1, 0], [1, 1]]])


def gets_away(match):
    if match.session.encounter is not None and match.view(0).encounter.can_retreat:
        match.apply(0, commands.RETREAT)
        match.apply(1, commands.FIGHT)
    return match.world.characters[0].alive and match.session.encounter is None


def at_a_crossing(me):
    gunman = wearing((1, 1), "revolver", magazine={"revolver": 5})
    match = arena((3, 3), {"at": (1, 1), **me}, gunman, ruleset=QUIET, rolls=[1] * 4)
    match.world.characters[0].came_from = 3
    match.apply(0, commands.Attack(1))
    return match


def gets_back_the_way_it_came(match):
    return gets_away(match) and match.world.characters[0].room == 3


def cannot_be_followed(match):
    end_turn(match, 0)
    return 1 not in match.view(1).exits


def reaches(item, situation, aim):
    me = {"bag": {item: 1} if item else {}}
    uses = [c for c in legal_commands(situation(me).view(0)) if getattr(c, "item", None) == item]
    for use in uses if item else [None]:
        match = situation(me)
        if use is not None:
            match.apply(0, use)
        if aim(match):
            return True
    return False


NICHES = {
    "firecracker": (far_off, is_heard_where_it_is_not),
    "moss_wraps": (next_door, leaves_unheard_and_untracked),
    "skyrocket": (far_off, sees_who_is_four_rooms_off),
    "ear_trumpet": (lurking, finds_the_one_in_hiding),
    "ranger_chart": (behind_a_wall, learns_the_way_behind_a_wall),
    "ash_pouch": (at_a_crossing, gets_back_the_way_it_came),
    "climbing_rope": (held_at_knifepoint, gets_away),
    "door_spike": (next_door, cannot_be_followed),
}


@pytest.mark.parametrize("best", NICHES)
def test_only_this_item_will_do(best):
    assert [item for item in ["", *QUIET.items] if reaches(item, *NICHES[best])] == [best]


def test_each_item_with_effects_has_a_niche_and_can_be_found():
    written = {i.id for i in QUIET.items.values() if any(not e.shorthand for e in i.effects)}
    found = {item for room in QUIET.rooms.values() for card in room.cards for item in card.items}
    assert written == NICHES.keys() <= found

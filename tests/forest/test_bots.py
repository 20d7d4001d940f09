"""The shipped bots, and the measures taken from their matches."""

import json
from dataclasses import replace

import pytest

from tests.forest.invariants import play_checked
from tests.forest.support import arena, content, wearing
from turnwright.core.rng import Rng
from turnwright.forest.bots.driver import bot_names, play_bots, play_one, seat_npcs
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.bots.tactics import duel_chance
from turnwright.forest.rules import commands
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.match import match_to_data
from turnwright.lab.forest.facts import Death, MatchFacts, match_facts
from turnwright.lab.forest.gear import niches
from turnwright.lab.forest.measures import match_measures

QUIET = replace(content().standard, story=None, countdown=())


def turn_of(name, match):
    """The commands of seat 0, until it has moved, hidden or met someone."""
    bot, given = BOTS[name](Rng(0)), []
    while not given or not isinstance(given[-1], (commands.Move, commands.Hide)):
        given.append(bot.propose(match.view(0)))
        match.apply(0, given[-1])
        if match.session.encounter:
            break
    return given


@pytest.mark.parametrize("ruleset", ["standard", "map_a", "classic"])
def test_every_bot_plays_only_legal_commands_to_the_end(ruleset):
    names = list(BOTS)
    for seed in range(2):
        match = start_match(content().rulesets[ruleset], seed)
        humans = range(match.world.ruleset.match.humans)
        seated = {seat: names[(seat + 3 * seed) % len(names)] for seat in humans}
        play_checked(match, seat_npcs(match, seed, seated))


def test_a_ruleset_says_which_bots_fill_its_seats():
    match = start_match(content().standard, 0, players=1)
    assert bot_names(match) == dict(
        enumerate(["npc", "hunter", "hunter", "npc", "hunter", "wanderer"], 1)
    )


def test_a_fork_with_recalled_bots_plays_on_alike():
    match = start_match(content().standard, 3, recording=False)
    bots = seat_npcs(match, 3)
    for _ in range(200):
        play_one(match, bots)
    twin, fresh = match.fork(), seat_npcs(match, 99)
    for seat, bot in fresh.items():
        bot.recall(json.loads(json.dumps(bots[seat].memory())))
    play_bots(match, bots)
    play_bots(twin, fresh)
    assert match_to_data(twin) == match_to_data(match)


@pytest.mark.parametrize("name", sorted(set(BOTS) - {"random"}))
def test_every_thinking_bot_leaves_a_doomed_room_by_the_safe_side(name):
    match = arena((5, 1), (1, 0), (4, 0), ruleset=QUIET)
    match.world.bulletin.doomed.update({0: 3, 1: 3})
    assert turn_of(name, match)[-1] == commands.Move((2, 0))


def test_the_hunter_searches_by_the_torch_and_walks_by_the_flashlight():
    me = {"at": (0, 0), "bag": {"torch": 1, "flashlight": 1}}
    given = turn_of("hunter", arena((6, 1), me, (5, 0), ruleset=QUIET))
    assert given[:3] == [commands.Equip("torch"), commands.EXPLORE, commands.Equip("flashlight")]


def test_hearing_someone_the_hunter_goes_dark_sets_a_trap_and_lies_in_wait():
    me = wearing((0, 0), "torch") | {"bag": {"torch": 1, "snare": 1}}
    given = turn_of("hunter", arena((4, 1), me, wearing((2, 0), "torch"), ruleset=QUIET))
    assert given[0] == commands.Unequip("torch")
    assert given[-3:] == [commands.SetTrap("snare"), commands.START_MOVEMENT, commands.HIDE]


@pytest.mark.parametrize(("hidden", "attacks"), [(True, True), (False, False)])
def test_the_hunter_attacks_an_equal_only_from_ambush(hidden, attacks):
    match = arena((2, 1), wearing((0, 0), hidden=hidden), (0, 0), (1, 0), ruleset=QUIET)
    assert (commands.Attack(1) in turn_of("hunter", match)) == attacks


def test_the_hunter_follows_fresh_blood():
    match = arena((3, 3), (1, 1), (0, 0), ruleset=QUIET)
    bleeder = match.world.characters[1]
    bleeder.room = 4
    match.world.leave_clue(bleeder, "blood", "south")
    bleeder.room = 0
    match.apply(0, commands.Equip("dagger"))  # which has it look again
    assert turn_of("hunter", match)[-1] == commands.Move((1, 2))


def test_left_alone_the_hunter_finishes_the_story():
    embers = [{"at": at, "items": {"ember": 1}} for at in ((4, 0), (0, 4), (3, 3))]
    ruleset = replace(QUIET, story=content().standard.story)
    match = arena((5, 5), (0, 0), wearing((4, 4), hidden=True), loot=embers, ruleset=ruleset)
    hunter = {0: BOTS["hunter"](Rng(0))}
    while not match.over:
        if not play_one(match, hunter):
            match.apply(1, commands.START_MOVEMENT)
            match.apply(1, commands.HIDE)
    assert (match.notices.ending, match.notices.winner) == ("rescue", 0)


def test_the_wanderer_follows_noise():
    me = wearing((2, 1), kind="wanderer")
    match = arena((5, 3), me, wearing((0, 1), "torch"), (4, 2), ruleset=QUIET)
    assert turn_of("wanderer", match)[-1] == commands.Move((1, 1))


def test_a_duel_goes_to_the_first_hit():
    assert [duel_chance(50, 50, lead) for lead in (1, 0, -1)] == pytest.approx([2 / 3, 0.5, 1 / 3])
    assert (duel_chance(0, 0, 1), duel_chance(10, 0, -1)) == (0, 1)


def test_each_weapon_armor_and_light_is_the_best_somewhere():
    found = niches(content().standard)
    assert len(found) == 10
    assert [niche.item for niche in found if niche.situation is None] == []


def test_the_measures_of_two_known_matches():
    deaths = (Death(0, "strike", 5, 0), Death(1, "closing", 6, 0))
    won = MatchFacts(0, ("npc",) * 5, (), "story", 2, 20, deaths, 6, 1, 30, 10)
    drawn = replace(won, outcome="round_limit", winner=None, rounds=40, lethal_encounters=2)
    measures = match_measures([won, drawn])
    assert [m.value for m in measures] == pytest.approx([30, 50, 25, 100, 50, 20, 100 / 3])
    assert [m.met for m in measures] == [True, False, True, False, False, False, False]


def test_facts_count_each_human_turn_once():
    facts = match_facts(content().standard, 1)
    match = start_match(content().standard, 1, recording=False)
    play_bots(match, seat_npcs(match, 1))
    assert facts.turns == sum(known.turns for known in match.world.knowledge[:6])
    assert 0 < facts.turns_with_a_sign < facts.turns

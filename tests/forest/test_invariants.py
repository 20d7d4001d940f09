"""What holds through any game, tried by random play on a crowded map."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.invariants import Ledger
from tests.forest.support import content, crowded_match, random_play
from turnwright.core.errors import Refused
from turnwright.core.rng import Rng
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules import commands, events
from turnwright.forest.rules.errors import MalformedCommand
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.session import session_to_data
from turnwright.forest.rules.view_data import view_to_data
from turnwright.forest.text.describe import describe
from turnwright.forest.text.effect_sentences import EFFECT_SENTENCES
from turnwright.forest.text.sentences import SENTENCES

seeds = given(st.integers(0, 2**64 - 1))
seeded = settings(derandomize=True, deadline=None, max_examples=12)

ITEMS = ["dagger", "revolver", "helmet", "bandage", "bullet", "snare", "no_such_item"]
EVERY_COMMAND = {
    *(
        kind(item)
        for kind in (commands.Equip, commands.Unequip, commands.Use, commands.SetTrap)
        for item in ITEMS
    ),
    *(commands.Attack(who) for who in range(-1, 9)),
    *(
        kind((x, y))
        for kind in (commands.Move, commands.Unlock)
        for x in range(-1, 4)
        for y in range(-1, 4)
    ),
    *(commands.RELOAD, commands.EXPLORE, commands.START_MOVEMENT, commands.HIDE),
    *(commands.FIGHT, commands.RETREAT, commands.DISARM),
}


def is_refused(match, seat, command):
    """`pytest.raises` costs more than the refusal itself."""
    try:
        match.apply(seat, command)
    except Refused:
        return True
    return False


@seeded
@seeds
def test_items_are_conserved(seed):
    match = crowded_match(seed)
    ledger = Ledger(match)
    for _ in random_play(match, seed):
        ledger.check()
    ledger.check()


@seeded
@seeds
def test_what_is_not_legal_is_refused_and_changes_nothing(seed):
    match, rng = crowded_match(seed), Rng(seed)
    for _ in random_play(match, seed):
        if rng.below(4):
            continue
        before = session_to_data(match.session), match.actions, len(match.events), match.notices
        for seat in (match.waiting_for()[0], rng.below(8)):
            view = match.view(seat)
            harmless = [commands.Equip(item.id) for item in view.me.equipment.values()]
            for command in EVERY_COMMAND - {*legal_commands(view), *harmless}:
                assert is_refused(match, seat, command)
        assert (
            session_to_data(match.session),
            match.actions,
            len(match.events),
            match.notices,
        ) == before


@seeded
@seeds
def test_only_the_living_are_asked_and_only_they_have_commands(seed):
    match = crowded_match(seed)
    for _ in random_play(match, seed):
        alive = [c.id for c in match.world.characters if c.alive]
        assert list(match.notices.alive) == alive
        assert set(match.waiting_for()) == {s for s in alive if legal_commands(match.view(s))}
    assert not any(legal_commands(match.view(seat)) for seat in range(8))


@seeded
@seeds
def test_events_on_or_off_give_one_game(seed):
    told, silent = crowded_match(seed), crowded_match(seed, recording=False)
    for match in (told, silent):
        list(random_play(match, seed))
    assert session_to_data(told.session) == session_to_data(silent.session)
    assert view_to_data(told.view(0)) == view_to_data(silent.view(0))
    assert silent.events == silent.view(0).known.events == []


@seeded
@seeds
def test_the_events_tell_where_everyone_ends_and_with_what(seed):
    match = crowded_match(seed)
    list(random_play(match, seed))
    at, life, bags = {}, {}, {}
    for event in match.events:
        match event:
            case events.Spawned(who=who):
                at[who], life[who], bags[who] = event.at, event.life, Counter(event.bag)
            case events.Moved(who=who):
                at[who] = event.to
            case events.Appeared(who=who):
                at[who] = event.at
            case events.Affected(who=who):
                life[who] = event.life_left
            case events.Activated(who=who) | events.Threw(who=who) | events.UsedOn(who=who):
                item = match.world.ruleset.items[event.item]
                bags[who] -= Counter([] if item.charges or item.kept else [event.item])
            case events.RanOut(who=who, used_up=True):
                bags[who] -= Counter([event.item])
            case events.Struck(target=who) | events.Wounded(who=who) | events.TrapSprung(who=who):
                life[who] = event.life_left
            case events.Died(who=who):
                life[who] = 0
            case events.Explored(who=who) | events.TrapDisarmed(who=who):
                bags[who] += Counter(event.items)
            case events.Used(who=who) | events.TrapSet(who=who):
                bags[who] -= Counter([event.item])
            case events.Reloaded(who=who):
                bags[who] -= Counter(bullet=event.rounds)
            case events.Dropped(who=who):
                bags[who].clear()
    for c in match.world.characters:
        assert at[c.id] == match.world.grid.position(c.room)
        assert (life[c.id], bags[c.id]) == (c.life, c.bag.counts())


def test_every_kind_of_event_is_json_and_has_a_sentence_in_both_languages():
    kinds = set()
    for seed in range(12):
        match = start_match(content().rulesets["map_a" if seed % 2 else "standard"], seed)
        play_bots(match, seat_npcs(match, seed))
        for event in match.events:
            text = describe(event, match.notices.names, match.world.ruleset)
            assert text.en != text.zh
            kinds.add(json.loads(json.dumps(event.as_data()))["type"])
    plain = SENTENCES.keys() - EFFECT_SENTENCES.keys()  # test_effects.py has the rest
    assert kinds >= {key.split(".")[0] for key in plain}


def test_commands_survive_json():
    for command in EVERY_COMMAND:
        data = json.loads(json.dumps(commands.command_to_data(command)))
        assert commands.command_from_data(data) == command
    assert commands.command_from_data({"do": "move", "to": [1.0, 2.0]}) == commands.Move((1, 2))


@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        {},
        {"do": "fly"},
        {"do": "move"},
        {"do": "move", "to": [1]},
        {"do": "move", "to": [0.5, float("inf")]},
        {"do": "attack", "target": True},
        {"do": "equip", "item": 3},
        {"do": "hide", "item": "dagger"},
        {"do": "choose", "choice": "dance"},
    ],
)
def test_other_data_is_no_command(data):
    with pytest.raises(MalformedCommand):
        commands.command_from_data(data)

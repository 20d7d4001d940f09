"""Effects: the examples, others like them, their words, their faults, and any at all."""

import json
from dataclasses import replace
from itertools import islice

import pytest
from typer.testing import CliRunner

from tests.forest.effects_support import TRICKS, effects_ruleset, generated_ruleset, with_effects
from tests.forest.invariants import Ledger, check_state
from tests.forest.secrets_support import crowd, every_command, moves
from tests.forest.support import arena, changed, content, seen_by, wearing
from turnwright.api import forest
from turnwright.cli.app import app
from turnwright.core.errors import Refused
from turnwright.forest.rules import events
from turnwright.forest.rules.commands import (
    FIGHT,
    HIDE,
    RETREAT,
    START_MOVEMENT,
    Attack,
    Equip,
    Throw,
    Unequip,
    Use,
    UseOn,
)
from turnwright.forest.rules.effects.engine import BUDGET
from turnwright.forest.rules.effects.words import Aura
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.match import match_from_data, match_to_data
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.text.describe import describe
from turnwright.forest.text.journal import journal_line
from turnwright.packs.faults import ContentError


def play(size, *characters, ruleset=None, **keys):
    """With the pack's items, but no clock, and only the usual dagger to start with."""
    ruleset = changed(ruleset or effects_ruleset(), human={"bag": {"dagger": 1}})
    return arena(size, *characters, ruleset=replace(ruleset, countdown=()), **keys)


def holding(at, *items, **keys):
    return {"at": at, "bag": dict.fromkeys(items, 1), **keys}


def wait(match, turns):
    for _ in range(turns):
        seat = match.waiting_for()[0]
        match.apply(seat, START_MOVEMENT)
        match.apply(seat, HIDE)


def test_the_examples_do_what_their_scenarios_say():
    files = sorted(map(str, (TRICKS / "scenarios").glob("*.yaml")))
    result = CliRunner().invoke(app, ["scenario", *files, "--pack", str(TRICKS), "--lang", "en"])
    assert "11 passed, 0 failed" in result.output


@pytest.mark.parametrize("din", [-3, -1, 0, 1])
@pytest.mark.parametrize("x", range(4))
def test_a_decoy_sounds_exactly_like_a_person(x, din):
    decoyed = play((9, 1), (0, 0), (8, 0))
    decoyed.world.sounds.append(Aura(x, 3, 9))
    peopled = play((9, 1), (0, 0), holding((x, 0), hidden=True))
    peopled.world.characters[1].noise = 3
    for character in (*decoyed.world.characters, *peopled.world.characters):
        character.din = din
    decoyed.world.characters[1].noise = 3
    assert seen_by(decoyed, 0)[0] == seen_by(peopled, 0)[0]
    assert bool(decoyed.view(0).hints) == (x <= {-3: -1, -1: 1}.get(din, 2))


def test_a_net_cuts_off_a_retreat_that_was_already_chosen():
    match = play((2, 1), holding((0, 0), "net"), (0, 0), rolls=[99] * 3)
    for move in [(0, Attack(1)), (1, RETREAT), (0, Use("net")), (0, FIGHT)]:
        match.apply(*move)
    assert (match.view(1).room, match.view(1).encounter.round) == (0, 2)


def test_a_scroll_ends_a_fight():
    match = play((2, 1), (0, 0), holding((0, 0), "scroll"))
    match.apply(0, Attack(1))
    match.apply(1, Use("scroll"))
    assert (match.view(1).room, match.session.encounter, match.waiting_for()) == (1, None, [0])


def test_a_bomb_goes_off_where_it_was_left_and_names_no_killer():
    match = play((3, 1), holding((0, 0), "bomb", "scroll"), holding((0, 0), life=1), (2, 0))
    match.apply(0, Use("bomb"))
    match.apply(0, Use("scroll"))
    wait(match, 5)
    assert match.notices.alive == (0, 1, 2)
    wait(match, 1)
    assert match.notices.alive == (0, 2)
    assert events.Died(1, None, "effect", (0, 0)) in match.view(1).known.events


def test_a_cursed_ring_stays_on():
    match = play((2, 1), holding((0, 0), "cursed_ring", "glove"), (1, 0))
    match.apply(0, Equip("cursed_ring"))
    for command in (Unequip("cursed_ring"), Equip("glove")):
        assert command not in legal_commands(match.view(0))
        with pytest.raises(Refused, match="come off"):
            match.apply(0, command)


def test_a_glove_steals_and_thorns_wound_until_they_break():
    thief, spiky = wearing((0, 0), "glove"), wearing((0, 0), "thorns", life=9)
    spiky["bag"]["ember"] = 1
    match = play((1, 1), thief, spiky, rolls=[0, 0, 99] * 3)
    match.apply(0, Attack(1))
    for _ in range(3):
        match.apply(0, FIGHT)
        match.apply(1, FIGHT)
    assert (match.view(0).bag["ember"], match.view(0).me.wounds) == (1, 2)
    assert match.view(1).bag == {"dagger": 1}


def test_a_weapon_has_its_own_damage():
    match = play((1, 1), wearing((0, 0), "maul"), holding((0, 0), life=5), rolls=[99, 0])
    for move in [(0, Attack(1)), (0, FIGHT), (1, FIGHT)]:
        match.apply(*move)
    assert match.view(1).me.life == 3


def test_a_master_key_clears_a_bar_and_is_kept():
    match = play((2, 1), holding((0, 0), "wedge", "master_key"), (1, 0))
    match.apply(0, UseOn("wedge", (1, 0)))
    match.apply(0, UseOn("master_key", (1, 0)))
    assert (match.view(0).exits, match.view(0).bag["master_key"]) == ((1,), 1)
    assert UseOn("master_key", (1, 0)) not in legal_commands(match.view(0))


def test_a_throw_tells_the_thrower_nothing_of_whom_it_caught():
    caught, missed = (play((5, 1), holding((0, 0), "bola"), (x, 0)) for x in (1, 4))
    for match in (caught, missed):
        match.apply(0, Throw("bola", (1, 0)))
    assert seen_by(caught, 0) == seen_by(missed, 0)
    assert (caught.view(1).me.held, missed.view(1).me.held) == (3, 0)


def test_a_preview_does_not_read_a_map_for_free():
    match = forest.start_match(forest.load_content(TRICKS), seed=1, ruleset="tricks")
    assert match.preview(Use("map_scrap")) is None
    assert match.preview(Equip("soft_shoes")).me.equipment["feet"] == "soft_shoes"


def test_effects_that_set_each_other_off_come_to_an_end():
    hop = [{"do": "move", "to": "nearby"}]
    spring = {"name": "Spring", "effects": [{"when": w, "steps": hop} for w in ("hid", "entered")]}
    match = play(
        (2, 1), holding((0, 0), "hop"), (1, 0), ruleset=with_effects(items={"hop": spring})
    )
    wait(match, 1)
    assert sum(isinstance(event, events.Moved) for event in match.events) == 1 + BUDGET


def test_cards_are_worded_in_both_languages():
    legend = legend_of(effects_ruleset())
    (decoy,) = legend.items["decoy"].lines
    assert decoy.en == (
        "Thrown, up to 2 rooms away, next round: makes noise 3 there for 2 rounds, "
        "as a player would."
    )
    assert decoy.zh == "投掷，最远 2 格，下一回合：在那里发出 3 级噪音，持续 2 回合，与玩家无异。"
    assert legend_of(content().standard).items["bandage"].lines == []


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"when": "sprung"}, "`sprung` never happens"),
        ({"once": True}, "`once` is for a room"),
        ({"if": "posion"}, "no state, status or item"),
        ({"when": "ended"}, "no `charges` or `fuel`"),
        ({"steps": [{"do": "apply"}]}, "`apply` needs `status`"),
        ({"steps": [{"do": "apply", "status": "posion"}]}, "no status"),
        ({"steps": [{"do": "heal", "rounds": 2}]}, "`heal` takes no `rounds`"),
        ({"steps": [{"do": "wound", "who": "other"}]}, "no `other` here"),
        ({"steps": [{"do": "refill", "item": "torch"}]}, "no `charges` or `fuel`"),
    ],
)
def test_misuse_is_a_fault(keys, cause):
    effect = {"when": "used", "steps": [{"do": "heal"}]} | keys
    with pytest.raises(ContentError, match=cause):
        with_effects(items={"odd": {"name": "Odd", "effects": [effect]}})


def test_a_story_may_ask_for_what_only_an_effect_gives():
    goals = {"hold": {"text": "Hold it.", "has": {"pearl": 1}}}
    endings = {"rich": {"name": "Rich", "text": "It ends.", "goals": ["hold"]}}
    opening = {"when": "used", "steps": [{"do": "give", "items": {"pearl": 1}}]}

    def build(oysters):
        own = {"based_on": "classic", "name": "Pearls", "story": "pearls"}
        return with_effects(
            items={"pearl": {"name": "Pearl"}, "oyster": {"name": "Oyster", "effects": [opening]}},
            stories={"pearls": {"name": "P", "text": "P.", "goals": goals, "endings": endings}},
            rulesets={"effects": own | {"human": {"bag": {"oyster": oysters}}}},
        )

    assert build(1).story.id == "pearls"
    with pytest.raises(ContentError, match="pearl"):
        build(0)


@pytest.mark.parametrize("seed", range(4))
def test_any_effects_keep_the_invariants(seed):
    ruleset = crowd(generated_ruleset(seed))
    cards = legend_of(ruleset)
    for card in (*cards.items.values(), *cards.room_kinds.values(), *cards.status_kinds.values()):
        assert all(line.en != line.zh and "{" not in line.en + line.zh for line in card.lines)
    match, silent = start_match(ruleset, seed), start_match(ruleset, seed, recording=False)
    ledger = Ledger(match)
    for done, (seat, command) in enumerate(islice(moves(match, seed), 400)):
        if done % 50 == 0:
            view = match.view(seat)
            harmless = [Equip(item.id) for item in view.me.equipment.values()]
            for other in set(every_command(match)) - {*legal_commands(view), *harmless}:
                with pytest.raises(Refused):
                    match.apply(seat, other)
            silent = match_from_data(ruleset, json.loads(json.dumps(match_to_data(silent))))
            silent.world.recording = False
        match.apply(seat, command)
        silent.apply(seat, command)
        check_state(match)
        assert match.world.firings == []
    ledger.check()
    assert match_to_data(silent) == match_to_data(match)
    for event in match.events:
        assert describe(event, match.notices.names, ruleset).en
    view = match.view(0)
    assert all(journal_line(e, view).zh for e in view.known.events)

"""Bots use a designer's items by their effects: here the tricks pack's, under other ids."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.forest.effects_support import TRICKS, generated_ruleset
from tests.forest.support import arena, changed, wearing
from tests.forest.test_bots import turn_of
from turnwright.core.rng import Rng
from turnwright.forest.bots.driver import play_bots, play_one, seat_npcs
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Equip, SetTrap, Throw, Unequip, Use, UseOn
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.match import match_to_data
from turnwright.packs.content import rebuild
from turnwright.packs.layers import read_game, shipped_entries

BOMB = {"when": "thrown", "steps": [{"do": "wound"}]}
HEMLOCK = {"when": "used", "steps": [{"do": "apply", "status": "poison"}]}
AGAIN = {"when": "used", "steps": [{"do": "give", "items": {"penny": 1}}]}
SALVE = {"when": "used", "steps": [{"do": "apply", "status": "mending"}]}
CHARGE = {"when": "thrown", "steps": [{"do": "close"}]}
MORE = {"bomb": BOMB, "hemlock": HEMLOCK, "penny": AGAIN, "salve": SALVE, "charge": CHARGE}
MENDING = {"name": "Mending", "turns": 3, "effects": [{"when": "turn", "steps": [{"do": "heal"}]}]}


def x(name):
    return f"x{name[::-1]}"


@cache
def renamed():
    data, shipped = read_game("forest", TRICKS).data, shipped_entries("forest")
    data["items"] |= {key: {"name": "Thing", "effects": [it]} for key, it in MORE.items()}
    data["statuses"]["mending"] = MENDING
    ids = [key for part in ("items", "statuses") for key in data[part] if key not in shipped[part]]
    text = re.sub(f'"({"|".join(ids)})"', lambda found: f'"{x(found[1])}"', json.dumps(data))
    return rebuild("forest", json.loads(text)).rulesets


def holding(*items, at=(1, 0), **keys):
    return {"at": at, "bag": {x(item): 1 for item in items}, **keys}


def position(me, other=(6, 0), noise=0):
    quiet = replace(renamed()["standard"], story=None, countdown=())
    match = arena((7, 1), me, other, ruleset=quiet)
    match.world.characters[1].make_noise(noise)
    return match


@pytest.mark.parametrize("bot", ["hunter", "npc"])
@pytest.mark.parametrize(
    ("me", "command"),
    [
        (holding("antidote", statuses={x("poison"): 3}), Use(x("antidote"))),
        (holding("map_scrap"), Use(x("map_scrap"))),
        (holding("soft_shoes"), Equip(x("soft_shoes"))),
        (holding("poisoned_blade"), Equip(x("poisoned_blade"))),
        (holding("oil_lantern", "lamp_oil", charges={x("oil_lantern"): 0}), Use(x("lamp_oil"))),
    ],
)
def test_alone_it_cures_scouts_equips_and_refills(bot, me, command):
    assert command in turn_of(bot, position(me))


@pytest.mark.parametrize(
    ("item", "kind"),
    [
        ("flare", Throw),
        ("decoy", Throw),
        ("bomb", Throw),
        ("charge", Throw),
        ("stimulant", Use),
        ("wedge", UseOn),
        ("bell", SetTrap),
    ],
)
def test_it_saves_a_trick_until_it_senses_company(item, kind):
    def uses(match):
        return [c for c in turn_of("hunter", match) if getattr(c, "item", "") == x(item)]

    assert uses(position(holding(item))) == []
    (used,) = uses(position(holding(item), (2, 0), noise=3))
    assert isinstance(used, kind)
    if item in ("bomb", "charge", "wedge"):
        assert used.to == (2, 0)


@pytest.mark.parametrize(("weapon", "smokes"), [("revolver", True), ("dagger", False)])
def test_it_flees_behind_smoke_only_if_the_retreat_could_kill(weapon, smokes):
    match = position(holding("smoke"), wearing((1, 0), weapon))
    match.apply(0, commands.Attack(1))
    bot = BOTS["always_flee"](Rng(0))
    if smokes:
        assert bot.propose(match.view(0)) == Use(x("smoke"))
        match.apply(0, Use(x("smoke")))
    assert bot.propose(match.view(0)) == commands.RETREAT


def test_it_takes_no_poison_and_does_not_use_an_endless_item_for_ever():
    given = turn_of("hunter", position(holding("hemlock", "penny"), (2, 0), noise=3))
    assert [c for c in given if isinstance(c, Use)] == [Use(x("penny"))]


@pytest.mark.parametrize("wounds", [0, 1])
def test_it_saves_a_salve_for_a_wound_even_in_company(wounds):
    given = turn_of("hunter", position(holding("salve", wounds=wounds), (2, 0), noise=3))
    assert (Use(x("salve")) in given) == bool(wounds)


def test_a_hunter_lights_a_flame_to_search():
    given = turn_of("hunter", position(holding("oil_lantern")))
    assert given[:2] == [Equip(x("oil_lantern")), commands.EXPLORE]


def test_it_leaves_a_flame_burning_and_changes_one_that_is_out():
    lamp = x("oil_lantern")
    me = {"at": (1, 0), "bag": {lamp: 1, "kerosene_lamp": 1}, "equip": [lamp]}
    assert not [c for c in turn_of("hunter", position(me)) if isinstance(c, (Equip, Unequip))]
    for bot in ("hunter", "npc"):
        spent = {**me, "bag": {lamp: 1, "night_vision": 1}, "charges": {lamp: 0}}
        assert Equip("night_vision") in turn_of(bot, position(spent))


def test_a_hunter_lays_no_ambush_while_hiding_would_hurt_it():
    for statuses, hides in [({}, True), ({"chilled": 3}, False)]:
        match = position(holding(statuses=statuses), (2, 0), noise=3)
        assert (turn_of("hunter", match)[-1] == commands.HIDE) == hides


def test_it_goes_back_to_a_barred_passage_that_may_have_cleared():
    match = position(holding(at=(0, 0)))
    known = match.world.knowledge[0]
    known.exits[1], known.bars[1] = (0,), (2,)
    assert BOTS["hunter"](Rng(0)).head_for(match.view(0), 4) == 1


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_any_effects_legally_to_the_end_and_resume_alike(seed):
    ruleset = renamed()["tricks"] if seed < 2 else generated_ruleset(seed)
    match = start_match(changed(ruleset, match={"round_limit": 20}), seed, recording=False)
    bots = seat_npcs(match, seed)
    for _ in range(40 + seed):
        play_one(match, bots)
    twin, fresh = match.fork(), seat_npcs(match, 99)
    for seat, bot in fresh.items():
        bot.recall(json.loads(json.dumps(bots[seat].memory())))
    play_bots(match, bots)
    play_bots(twin, fresh)
    assert match.over
    assert match_to_data(twin) == match_to_data(match)

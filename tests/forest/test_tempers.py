"""A wanderer seeks, avoids, fights and runs as its temper says."""

import pytest

from tests.forest.support import arena, wearing
from tests.forest.test_content import pack
from tests.forest.test_stories import turn
from turnwright.core.rng import Rng
from turnwright.forest.bots.wanderer import WandererBot
from turnwright.forest.rules import commands
from turnwright.packs.content import load_content, load_forest
from turnwright.packs.faults import ContentError

WEST, EAST = commands.Move((1, 0)), commands.Move((3, 0))


def beasts(folder, keys):
    beast = f"{{id: beast, name: B, life: 2, bag: {{claws: 1}}, equip: [claws], {keys}}}"
    return pack(folder, rulesets=f"standard:\n  wanderers: [{beast}]\n")


def corridor(folder, temper, human, at=(2, 0), **beast):
    """The beast moves first."""
    ruleset = load_forest(beasts(folder, f"temper: {{{temper}}}")).standard
    return arena((9, 1), {"at": at, "wanderer": "beast", **beast}, human, (8, 0), ruleset=ruleset)


def proposal(match):
    return WandererBot(Rng(0)).propose(match.view(0))


@pytest.mark.parametrize(
    ("temper", "step"),
    [
        ("roams: 0", WEST),
        ("avoids: [noise]", EAST),
        ("seeks: [light], roams: 0", WEST),
        ("avoids: [light]", EAST),
        ("seeks: [], roams: 0", commands.HIDE),
        ("seeks: [blood], haunts: center, roams: 0", EAST),
    ],
)
def test_it_walks_by_its_temper_beside_a_torch(tmp_path, temper, step):
    match = corridor(tmp_path, temper, wearing((1, 0), "torch"))
    match.apply(0, commands.START_MOVEMENT)
    assert proposal(match) == step


@pytest.mark.parametrize(
    ("temper", "step"),
    [("seeks: [tracks]", WEST), ("seeks: [blood]", WEST), ("avoids: [tracks]", EAST)],
)
def test_it_reads_a_trail(tmp_path, temper, step):
    match = corridor(tmp_path, f"{temper}, roams: 0", {"at": (2, 0), "wounds": 1})
    for command in (commands.HIDE, WEST, commands.HIDE):
        turn(match, command)
    match.apply(0, commands.START_MOVEMENT)
    assert proposal(match) == step


@pytest.mark.parametrize(
    ("temper", "attacks", "stands"),
    [
        ("", True, True),
        ("fights: when_met", False, True),
        ("fights: never", False, False),
        ("runs_at_life: 1", True, True),
        ("runs_at_life: 2", False, False),
        ("runs_at_wounds: 2", True, True),
        ("runs_at_wounds: 1", False, False),
        ("runs_below_chance: 5", True, True),
        ("runs_below_chance: 95", False, False),
    ],
)
def test_it_fights_or_runs_by_its_temper(tmp_path, temper, attacks, stands):
    match = corridor(tmp_path, temper, (2, 0), wounds=1)
    assert (proposal(match) == commands.Attack(1)) == attacks
    match.apply(0, commands.Attack(1))
    assert proposal(match) == (commands.FIGHT if stands else commands.RETREAT)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("drops: {pebble: 1}", "no item"),
        ("temper: {seeks: [nose]}", "noise"),
        ("temper: {seeks: [light], avoids: [light]}", "both seek and avoid"),
        ("temper: {haunts: well}", "no place"),
    ],
)
def test_a_broken_wanderer_is_refused(tmp_path, keys, cause):
    with pytest.raises(ContentError, match=rf"(?s)rulesets\.yaml:2: .*{cause}"):
        load_forest(beasts(tmp_path, keys))


def test_a_temper_that_its_bot_ignores_is_a_warning(tmp_path):
    warnings = load_content(beasts(tmp_path, "bot: hunter, temper: {fights: never}")).warnings
    assert ["follows a temper" in warning.cause.en for warning in warnings] == [True]

import json

import pytest

from tests.lab.planted_chess import Scattered, attack, piece, planted
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.team_code import decode_team
from turnwright.core.rng import Rng
from turnwright.lab.autochess.orders_sections import orders_part
from turnwright.lab.autochess.orders_study import Study
from turnwright.lab.autochess.orders_trials import OWN_TEAMS, SEEDS, Outcome
from turnwright.lab.effort import Effort

BEHAVIORS = {
    "strike": attack(12),
    "splash": attack(2, target={"pick": "all"}),
    "heavy": attack(12, cooldown=2),
    "tap": attack(1),
    "dud": attack(1, target={"where": [{"count": "distance", "at_least": "range"}]}),
}
BEHAVIORS["dud"]["terms"]["range"] = 50
FOES = {"mite": piece(2, 5, "strike"), "ogre": piece(12, 5, "strike")}


@pytest.fixture(scope="module")
def shipped(content):
    return content


def found(content, effort, size):
    part = orders_part(content, effort, size)
    return part.sections, part.data["orders"]


def studied(shipped, runs, *actives):
    """The content, the section and the data of a piece that acts first."""
    content = planted(shipped, BEHAVIORS, FOES | {"hero": piece(12, 9, *actives)})
    (section,), data = found(content, Effort(), runs)
    return content, section, {one["id"]: one for one in json.loads(json.dumps(data))}["hero"]


def test_strike_or_splash_depends_on_the_opponent(shipped):
    content, section, hero = studied(shipped, 21, "strike", "splash")
    assert hero["verdict"] == "depends"
    assert hero["gain"]["low"] > 0
    assert "for 1 of 3 pieces" in section.findings[0].text.en
    mites = {}
    for example, finding in zip(hero["examples"], section.findings[1:3], strict=True):
        left, right = (decode_team(content.autochess, example[side]) for side in ("left", "right"))
        assert (left, right) == (finding.replay.left, finding.replay.right)
        assert battle_between(content.autochess, left, right, example["seed"]).run() == "left"
        first = next(member.actives[0] for member in left.members if member.piece == "hero")
        mites[first] = sum(member.piece == "mite" for member in right.members)
    assert mites["splash"] > mites["strike"]


@pytest.mark.parametrize("actives", [("heavy", "tap"), ("tap", "heavy")])
def test_a_ladder_has_one_best_order(shipped, actives):
    _, _, hero = studied(shipped, 18, *actives)
    assert (hero["verdict"], hero["best_fixed"]) == ("fixed", ["heavy", "tap"])
    assert hero["shipped_is_best"] == (actives[0] == "heavy")


def test_orders_that_play_alike_are_one(shipped):
    _, _, hero = studied(shipped, 10, "dud", "strike")
    assert (hero["verdict"], hero["orders"]) == ("one_order", [["dud", "strike"]])


def test_chunks_can_be_played_anywhere_in_any_order(shipped):
    content, section, _ = studied(shipped, 10, "strike", "splash")
    assert found(content, Scattered(), 10)[0] == [section]


def test_too_few_runs_or_pieces_are_not_measured(shipped):
    alone = planted(shipped, BEHAVIORS, {"hero": piece(12, 9, "strike", "splash")})
    assert found(alone, Effort(), 10)[1][0]["verdict"] == "not_measured"
    _, section, hero = studied(shipped, 9, "strike", "splash")
    assert (hero["measured"], hero["gain"]) == (False, None)
    assert section.note.en.startswith("Not measured")


def invented(chance, rng):
    def outcomes(opponent, order):
        return [Outcome(rng.chance(chance(opponent, order)), 0) for _ in range(2 * SEEDS)]

    return Study(None, ["a", "b"], [[outcomes(n, order) for order in (0, 1)] for n in range(60)])


@pytest.mark.parametrize(
    "chance",
    [lambda n, order: 0.5, lambda n, order: 0.2 + 0.6 * (order == bool(n % OWN_TEAMS))],
    ids=["luck", "allies"],
)
def test_neither_luck_nor_the_allies_pass_for_the_opponent(chance):
    gains = [invented(chance, Rng(seed)).choosing_gain() for seed in range(20)]
    assert sum(gain.change > 0 and gain.p < 0.05 for gain in gains) <= 1

"""Tuning finds the faults that were planted, and leaves the rest alone."""

from collections import Counter
from dataclasses import replace
from math import inf

import pytest

from turnwright.lab.autochess.knob import BadSweep, Knob
from turnwright.lab.autochess.knob_names import find_knob
from turnwright.lab.autochess.sweep import sweep_report
from turnwright.lab.effort import Effort, content_from
from turnwright.lab.tuning import autochess
from turnwright.lab.tuning.forest import forest_problem
from turnwright.lab.tuning.problem import Target
from turnwright.lab.tuning.readings import read
from turnwright.lab.tuning.report import tuning_report
from turnwright.lab.tuning.tuner import tune
from turnwright.packs.editions import FIRST
from turnwright.packs.forest.build import laid_over
from turnwright.packs.layers import shipped_entries

ZAP = {
    "kind": "active",
    "tags": ["attack"],
    "terms": {"damage": 6},
    "steps": [{"damage": "damage"}],
}
PIECE = {"tier": 1, "max_hp": 6, "speed": 5, "actives": ["zap"]}
RELIC = {"actives": [{"id": "jolt", "terms": {"damage": 6}}]}


def zap(damage):
    return {"actives": [{"id": "zap", "terms": {"damage": damage}}]}


def pack(below, game="autochess", **sections):
    return content_from(laid_over(below.data, {game: sections}))


@pytest.fixture(scope="module")
def even():
    """In each of two tiers, a piece with Zap meets its like with Jolt. Each kills at one blow."""
    first, other = shipped_entries("autochess", FIRST), PIECE | {"actives": ["jolt"]}
    pieces = {"ant": PIECE, "bee": other, "cat": PIECE | {"tier": 2}, "dog": other | {"tier": 2}}
    chess = first | {"behaviors": {"zap": ZAP, "jolt": ZAP}, "pieces": pieces}
    chess |= {"relics": {"orb": RELIC, "rod": RELIC}}
    chess = laid_over(chess, {"economy": {"shop": {"unsold": []}}})
    return content_from({"autochess": chess, "forest": shipped_entries("forest", FIRST)})


@pytest.fixture
def tuned(even, monkeypatch):
    """With wide targets, so that a few battles settle them."""
    for name in ("PIECE_TARGET", "RELIC_TARGET"):
        monkeypatch.setattr(autochess, name, (0.25, 0.75))

    def tune_pack(workers=1, **sections):
        effort, shipped = Effort(40, workers=workers, solo_seconds=inf), even.data["autochess"]
        return tuning_report("autochess", pack(even, **sections), effort, shipped=shipped).data

    return tune_pack


@pytest.mark.parametrize(
    ("sections", "mended"),
    [
        ({"pieces": {"ant": {"max_hp": 40}}}, {"pieces.ant.max_hp": 6}),
        ({"pieces": {"ant": zap(1)}}, {"pieces.ant.actives.zap.terms.damage": 6}),
        ({"behaviors": {"zap": {"terms": {"damage": 1}}}}, {"behaviors.zap.terms.damage": 6}),
        (
            {"relics": {"orb": {"actives": [{"id": "jolt", "terms": {"damage": 1}}]}}},
            {"relics.orb.actives.jolt.terms.damage": 6},
        ),
        ({"pieces": {"ant": {"max_hp": 5}}}, {}),
    ],
)
def test_battles_find_the_number_that_was_planted(tuned, sections, mended):
    data = tuned(**sections)
    assert {change["key"]: change["new"] for change in data["changes"]} == mended
    assert data["verdict"] == ("tuned" if mended else "inside")
    for figure in data["figures"].values():
        assert (figure["before"]["standing"] == "outside") == bool(mended)
        assert 0.25 <= figure["after"]["value"] <= 0.75


def test_a_fault_that_no_number_mends_is_told(tuned):
    data = tuned(pieces={"ant": {"actives": []}, "eel": PIECE | {"tier": 3}})
    assert (data["verdict"], data["changes"]) == ("out_of_reach", [])
    assert (data["missed"], data["unmeasured"]) == (["piece:ant"], ["pieces.eel"])


def test_how_the_games_are_shared_out_changes_nothing(tuned):
    fault = {"ant": {"max_hp": 9}}
    assert tuned(pieces=fault, workers=3) == tuned(pieces=fault)


def test_a_pack_reaches_only_those_who_play_differently(even):
    shipped = pack(even, pieces={"cat": zap(6)})
    changed = pack(
        shipped, behaviors={"zap": {"terms": {"damage": 9}}}, pieces={"bee": {"icon": "🐝"}}
    )
    problem = autochess.autochess_problem(changed, shipped.data["autochess"])
    assert [target.id for target in problem.targets] == ["piece:ant"]
    assert {dial.path[1] for dial in problem.dials()} == {"zap", "ant"}


def by_formula(catalog, trial, seed, indices):
    """In place of battles: the odds are a piece's hp times its damage, against 30 times 6."""
    piece = catalog.pieces[trial[1]]
    strength = piece.max_hp * piece.actives[0].values[0]
    return {f"piece:{piece.id}": Counter({(strength / (strength + 180), 1): len(indices)})}


def tuned_by(play, even, **pieces):
    shipped = pack(even, pieces={key: {"max_hp": 30} for key in even.autochess.pieces})
    content = pack(shipped, pieces=pieces)
    problem = autochess.autochess_problem(content, shipped.data["autochess"])
    tuning = tune(replace(problem, play=play), content, Effort(8000))
    return {change.dial.key: change.new for change in tuning.changes}, tuning


@pytest.mark.parametrize(
    ("piece", "mended"),
    [
        ({"max_hp": 60}, {"max_hp": 34}),
        ({"max_hp": 10}, {"max_hp": 27}),
        ({"max_hp": 30} | zap(60), {"actives.zap.terms.damage": 6}),
        ({"max_hp": 300} | zap(90), {"max_hp": 34, "actives.zap.terms.damage": 6}),
    ],
)
def test_a_new_piece_gets_the_least_change_to_what_is_odd(even, piece, mended):
    changes, _ = tuned_by(by_formula, even, eel=PIECE | piece)
    assert changes == {f"pieces.eel.{key}": value for key, value in mended.items()}


def test_what_fresh_seeds_refute_is_not_proposed(even):
    def lucky_at_first(catalog, trial, seed, indices):
        lost = {"piece:eel": Counter({(0, 1): len(indices)})}
        return by_formula(catalog, trial, seed, indices) if seed == 0 else lost

    changes, tuning = tuned_by(lucky_at_first, even, eel=PIECE | {"max_hp": 60})
    assert (changes, tuning.missed) == ({}, ["piece:eel"])


@pytest.mark.parametrize(
    ("wins", "standing"), [(140, "near"), (100, "outside"), (250, "inside"), (400, "outside")]
)
def test_a_figure_is_outside_only_beyond_its_noise(wins, standing):
    counts = Counter({(1, 1): wins, (0, 1): 1000 - wins})
    assert read(Target("story", None, (), 0.15, 0.35), counts, True).standing == standing


def drawn_matches(shipped, **match):
    content = pack(shipped, "forest", rulesets={"duel": {"match": match}})
    problem = forest_problem(content, shipped.data["forest"], None)
    assert {target.trial[0] for target in problem.targets} == {"duel"}
    targets = [target for target in problem.targets if target.id == "duel:drawn"]
    dials = [dial._replace(reach=frozenset({"duel:drawn"})) for dial in problem.dials()]
    return tune(replace(problem, targets=targets, dials=lambda: dials), content, Effort(8))


def test_a_forest_number_is_mended_but_what_ships_is_not_chased(even):
    small = {"width": 2, "height": 2, "humans": 2, "spawn_distance": 1, "round_limit": 40}
    shipped = pack(even, "forest", rulesets={"duel": {"based_on": "classic", "match": small}})
    (change,) = drawn_matches(shipped, round_limit=1).changes
    assert change.dial.key == "rulesets.duel.match.round_limit"
    assert 1 < change.new <= 40
    hasty = pack(shipped, "forest", rulesets={"duel": {"match": {"round_limit": 1}}})
    assert drawn_matches(hasty, round_limit=2).verdict == "inside"


@pytest.mark.parametrize(
    ("words", "knob"),
    [
        (("ant", "max_hp", None), Knob(None, "max_hp", "ant")),
        (("zap", "speed", "ant"), Knob(None, "speed", "ant")),
        (("ant", "damage", None), Knob("zap", "damage", "ant")),
        (("orb", "damage", None), Knob("jolt", "damage", None, "orb")),
        (("jolt", "damage", "orb"), Knob("jolt", "damage", None, "orb")),
    ],
)
def test_a_sweep_names_an_attribute_or_a_holders_term(even, words, knob):
    assert find_knob(even.autochess, *words) == knob


@pytest.mark.parametrize(("subject", "term"), [("ant", "max_hp"), ("orb", "damage")])
def test_a_sweep_turns_an_attribute_or_a_relics_term(even, subject, term):
    low, high = sweep_report(even, subject, term, [1, 30], Effort(16)).data["points"]
    assert low["rate"] < high["rate"]


@pytest.mark.parametrize(
    ("subject", "term", "told"),
    [
        ("ant", "max_hp", "cannot be 0"),
        ("zap", "max_hp", "Name the piece"),
        ("ant", "sped", "`speed`"),
    ],
)
def test_a_sweep_that_cannot_be_says_why(even, subject, term, told):
    with pytest.raises(BadSweep, match=told):
        sweep_report(even, subject, term, [0, 1], Effort(1))

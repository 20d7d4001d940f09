from pathlib import Path

import pytest

from turnwright import packs
from turnwright.packs.content import load_content

FIGHTER = ["claw", "approach"]
FOUR_AWAY = {"count": "distance", "at_least": "distance"}
NEVER_FIRES = """\
hatch_from_the_fallen:
  kind: passive
  when: died
  watch: other_allies
  target: subject
  steps: [{summon: chick}]
burst_the_victim:
  kind: passive
  when: killed
  target: other
  terms: {damage: 5, radius: 1}
  steps: [{damage: {amount: damage, each: {side: enemies, within: radius}}}]
"""


def to_itself(verb, arguments, **rest):
    return {"target": "self", "steps": [{verb: arguments}], **rest}


def modify(scope, field):
    result = {"scope": scope, "field": field, "add": "bonus", "mode": "maintain", "lasts": "source"}
    return to_itself("modify", result, terms={"bonus": 1})


@pytest.mark.parametrize(
    ("recipe", "at"),
    [
        ({"when": "died", "target": "giver"}, "target"),
        ({"when": ["died", "damaged"], "watch": "enemies", "target": "subject"}, "target"),
        ({"when": "damaged", "watch": {"where": "felled"}, "target": "subject"}, "target"),
        ({"terms": {"uses": 0}}, "terms.uses"),
        ({"terms": {"range": 0}}, "terms.range"),
        ({"terms": {"damage": 0}}, "steps.0.damage"),
        ({"if": ["hurt", {"not": "hurt"}]}, "if"),
        ({"if": "felled"}, "if"),
        ({"when": "round_start", "if": "acted"}, "if"),
        ({"if": {"holds": "frost"}}, "if"),
        ({"target": {"where": "felled"}}, "target.where"),
        ({"target": {"where": FOUR_AWAY}, "terms": {"distance": 4, "range": 3}}, "target.where"),
        ({"when": "healed", "watch": {"family": "claw"}}, "watch"),
        ({"when": "died", "watch": {"where": {"not": "felled"}}}, "watch.where"),
        (to_itself("heal", "heal", when="died", terms={"heal": 5}), "steps.0.heal"),
        (
            to_itself("heal", "heal", when="damaged", terms={"heal": 5}, **{"if": "felled"}),
            "steps.0.heal",
        ),
        (to_itself("push", {}), "steps.0.push"),
        (to_itself("grant", {}, when="battle_start"), "steps.0.grant"),
        (to_itself("cleanse", {"family": "claw"}), "steps.0.cleanse"),
        (to_itself("shield", {"per": "event_amount"}), "steps.0.shield.per"),
        (modify({"family": "claw"}, "heal"), "steps.0.modify"),
        ({"steps": ["pull"], "terms": {"range": 1}}, "steps.0.pull"),
        ({"when": "died", "steps": ["swap"]}, "steps.0.swap"),
        (
            {
                "when": "round_end",
                "terms": {"duration": 1},
                "steps": [{"buff": {"behavior": "poison", "rounds": "duration"}}],
            },
            "steps.0.buff.behavior",
        ),
    ],
)
def test_a_recipe_that_comes_to_nothing(warned, recipe, at):
    assert warned(recipe) == [f"it.{at}"]


@pytest.mark.parametrize(
    "recipe",
    [
        {"when": "died", "target": "other"},
        {"when": "damaged", "if": "felled"},
        {"target": "allies", "terms": {"range": 0}},
        {"target": {"where": FOUR_AWAY}, "terms": {"distance": 4, "range": 4}},
        to_itself("summon", "chick", when="died"),
        to_itself("damage", {"amount": "damage", "each": "enemies"}, when="died")
        | {"terms": {"damage": 1}},
        to_itself("grant", {}, when="round_start"),
        modify({"family": "claw"}, "damage"),
        {"steps": ["push", "pull"], "terms": {"range": 1}},
    ],
)
def test_its_near_miss_is_left_alone(warned, recipe):
    assert warned(recipe) == []


@pytest.mark.parametrize(
    ("piece", "paths"),
    [
        ({}, []),
        ({"actives": ["claw"]}, ["own.actives"]),
        ({"actives": []}, ["own.actives"]),
        ({"actives": ["fireball"]}, []),
        ({"actives": [], "passives": ["spikes"]}, []),
        ({"action_points": 0}, ["own.action_points"]),
        ({"action_points": 0, "combo": 1}, []),
        ({"actives": ["fireball", *FIGHTER]}, ["own.actives.1"]),
        ({"actives": [{"id": "claw", "terms": {"range": 0}}, "approach"]}, ["own.actives.0"]),
        ({"actives": [{"id": "claw", "terms": {"range": 0}}], "passives": ["far_sight"]}, []),
    ],
)
def test_a_piece_is_judged_by_its_own_lists(warned, piece, paths):
    assert warned(piece=piece) == paths


def test_a_recipe_may_leave_a_term_for_its_pieces_to_set(warned):
    entry = {"id": "it", "terms": {"uses": 1}}
    assert warned({"terms": {"uses": 0}}, {"passives": [entry, "it"]}) == ["own.passives.1"]


@pytest.mark.parametrize("recipe", [{"when": "hit"}, modify("first_attack", "damage")])
def test_an_entry_needs_the_behavior_that_it_builds_on(warned, recipe):
    assert warned(recipe, {"actives": ["approach"], "passives": ["it"]}) == ["own.passives.0"]
    assert warned(recipe, {"passives": ["it"]}) == []


def test_only_a_summoned_piece_is_summoned_and_it_misses_the_start(warned):
    assert warned({"when": "summoned"}, {"passives": ["it"]}) == ["own.passives.0"]
    opening = to_itself("summon", "own", when="battle_start")
    assert warned(opening, {"tier": 0, "passives": ["it"]}) == ["own.passives.0"]
    assert warned(opening, {"tier": 1, "passives": ["it"]}) == []


def test_what_ships_has_no_warning(content):
    assert content.warnings == ()
    assert load_content(Path(packs.__file__).parent / "example").warnings == ()


@pytest.mark.parametrize(("language", "words"), [("en", "never fires"), ("zh", "永远不会发动")])
def test_the_check_warns_and_passes(run, write, language, words):
    path = write("pack/autochess/behaviors.yaml", NEVER_FIRES)
    done = run("content", "check", path.parents[1], "--lang", language)
    first, second = done.err.splitlines()
    assert done.status == 0
    assert "behaviors.yaml:5: behaviors.hatch_from_the_fallen.target" in first
    assert "behaviors.yaml:10: behaviors.burst_the_victim.target" in second
    assert words in first
    assert "{side: subject, fallen: true}" in first
    assert "2" in done.out

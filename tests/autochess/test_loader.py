from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from turnwright.packs.autochess import build_catalog
from turnwright.packs.autochess.models import VERBS
from turnwright.packs.autochess.models.step import WINDOW_VERBS
from turnwright.packs.content import load_autochess
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.layers import read_game

RESULT = {
    "scope": "all_attacks",
    "field": "damage",
    "add": "bonus",
    "mode": "maintain",
    "lasts": "source",
}
STRUCTURAL = {
    "damage": "bonus", "move": "toward", "leap": {}, "push": {}, "pull": {}, "swap": {},
    "summon": "x", "buff": "x", "control": "x", "wait": {}, "cleanse": "bane", "trigger": "x",
    "insert": "x", "replace": {"entry": "first", "behavior": "x"},
    "copy": {"entry": "first", "way": "learn"}, "reorder": {"entry": "last", "at": "top"},
    "grant": {}, "steal": {}, "delay": {},
}  # fmt: skip


@cache
def shipped_data():
    return read_game("autochess").data


def build(**changes):
    recipe = {
        "kind": "passive",
        "target": "self",
        "terms": {"bonus": 1},
        "steps": [{"modify": RESULT}],
    }
    recipe = {key: value for key, value in {**recipe, **changes}.items() if value is not None}
    shipped = shipped_data()
    economy = shipped["economy"] | {"shop": shipped["economy"]["shop"] | {"unsold": []}}
    sections = {"terms": shipped["terms"], "economy": economy}
    return build_catalog(Document({**sections, "behaviors": {"new": recipe}}))


def refusal(**changes):
    with pytest.raises(ContentError) as caught:
        build(**changes)
    return str(caught.value)


def write_pack(folder, behaviors):
    (folder / "autochess").mkdir(exist_ok=True)
    YAML().dump(behaviors, folder / "autochess" / "behaviors.yaml")
    return folder


def test_a_complete_result_loads():
    assert build().recipes["new"].steps[0].verb.name == "modify"


@pytest.mark.parametrize("target", ["nearest", "Nearest", {"side": "enemies", "pick": "nearest"}])
def test_nearest_is_refused_and_the_migration_is_named(target):
    message = refusal(target=target)
    assert "content migrate" in message
    assert "random" in message


@pytest.mark.parametrize("part", RESULT)
def test_a_result_that_lacks_a_part_is_refused(part):
    incomplete = {key: value for key, value in RESULT.items() if key != part}
    assert part in refusal(steps=[{"modify": incomplete}])


def test_a_result_without_a_target_rule_is_refused():
    assert "needs a target rule" in refusal(target=None)


@pytest.mark.parametrize("when", ["before_use", "targeted"])
@pytest.mark.parametrize("verb", sorted(set(VERBS) - set(WINDOW_VERBS)))
def test_a_structural_step_in_the_window_is_refused(when, verb):
    assert f"`{verb}` is structural" in refusal(when=when, steps=[{verb: STRUCTURAL[verb]}])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.from_regex("[a-z]{3,9}", fullmatch=True).filter(lambda word: word not in VERBS))
def test_an_unknown_effect_is_refused(word):
    assert word in refusal(steps=[word])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"steps": [{"Damage": "bonus"}]}, "`damage`"),
        ({"steps": [{"damage": 3}]}, "under `terms`"),
        ({"steps": [{"damage": "bonsu"}]}, "Did you mean `bonus`?"),
        ({"steps": [{"damage": "bonus", "heal": "bonus"}]}, "exactly one verb"),
        ({"steps": [{"adjust": {"field": "damage", "add": "bonus"}}]}, "only in the pre-execution"),
        ({"steps": [{"modify": {**RESULT, "scope": "piece"}}]}, "no attribute `damage`"),
        ({"steps": [{"modify": {**RESULT, "scope": {"family": "claws"}}}]}, "no family `claws`"),
        ({"steps": [{"control": "new"}]}, "type control"),
        ({"steps": []}, "no `steps`"),
        ({"terms": {"bonus": 1, "damage": 2}}, "nothing reads the term `damage`"),
        ({"terms": {"bonus": 1000001}}, "terms.bonus"),
        ({"kind": "active", "when": "damaged"}, "`when` needs"),
        ({"when": "on_damaged"}, "Did you mean `damaged`?"),
        ({"target": "other"}, "needs a reaction"),
        ({"kind": "buff"}, "needs a `type`"),
        ({"if": [{"count": "round"}]}, "`at_least`, `at_most`"),
    ],
)
def test_a_recipe_that_would_not_do_what_it_says_is_refused(changes, words):
    assert words in refusal(**changes)


def test_edits_are_picked_up_and_a_fault_names_its_line(tmp_path):
    for damage in (4, 5):
        pack = write_pack(tmp_path, {"fireball": {"terms": {"damage": damage}}})
        assert load_autochess(pack).recipes["fireball"].values == (3, damage)
    write_pack(tmp_path, {"fireball": {"target": {"pick": "randon"}}})
    with pytest.raises(ContentError, match=r"behaviors\.yaml:3: .*`random`"):
        load_autochess(tmp_path)

"""What a player is told of a ruleset follows its numbers."""

from dataclasses import astuple, replace

import pytest

from turnwright.forest.rules.combat import chance_against
from turnwright.forest.rules.match import start_match
from turnwright.forest.shapes.primer import primer_of
from turnwright.forest.text.primer import striking_lines


def english(lines):
    return " ".join(line.en for line in lines)


@pytest.mark.parametrize(
    ("name", "chances"), [("standard", (42, 55, 29)), ("classic", (25, 35, 15))]
)
def test_a_daggers_chances_are_those_of_a_fight(content, name, chances):
    ruleset = content.forest.rulesets[name]
    assert astuple(primer_of(ruleset).chances["dagger"]) == chances
    ann, bo, *_ = start_match(ruleset, 1).world.characters
    against_starter = chance_against(ruleset.combat, ann, bo)
    bo.unequip("dagger")
    plain = chance_against(ruleset.combat, ann, bo)
    ann.hidden = True
    assert (plain, chance_against(ruleset.combat, ann, bo), against_starter) == chances


def test_the_shipped_rules_are_told(content):
    primer = primer_of(content.forest.standard)
    assert "one hit kills" in english(primer.life)
    assert "3/3" in english(primer.wounds)
    assert "+10" in english(primer.hiding)
    assert all(part in english(primer.striking) for part in ("42% at 25", "not loaded"))
    [prowler] = map(english, primer.wanderers)
    assert all(part in prowler for part in ("The Prowler", "3 life", "drawn to noise", "Claws"))


def test_a_game_with_nothing_to_load_is_not_told_of_loading(content):
    standard = content.forest.standard
    items = {key: replace(item, weapon=None) for key, item in standard.items.items()}
    assert "loaded" not in english(striking_lines(replace(standard, items=items)))


def test_a_packs_numbers_are_told_in_their_place(content):
    standard = content.forest.standard
    [prowler] = standard.wanderers
    shy = replace(prowler.temper, seeks=(), avoids=("light",), fights="never")
    changed = replace(
        standard,
        human=replace(standard.human, life=5),
        combat=replace(standard.combat, damage=2, wounds_per_life=4, hidden_bonus=0, flee_wounds=0),
        wanderers=(replace(prowler, temper=shy, drops={"ember": 1}), replace(prowler, bot="npc")),
    )
    primer = primer_of(changed)
    assert "3 hits kill" in english(primer.life)
    assert "4/4" in english(primer.wounds)
    assert "Retreating" not in english(primer.wounds)
    assert "points" not in english(primer.hiding)
    timid, untempered = map(english, primer.wanderers)
    assert all(part in timid for part in ("away from light", "runs whenever", "Ember"))
    assert "drawn to" not in timid + untempered

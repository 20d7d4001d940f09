"""A word that cannot work where it stands is a fault, which names the place and the cause."""

import re

import pytest
from ruamel.yaml import YAML

from turnwright.packs.autochess import build_catalog
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError

HIT = "steps: [damage: bonus]"
PAY = "steps: [gold: bonus]"
GROW = "scope: piece, field: max_hp, add: bonus, mode: accumulate, to: self"
SHOP = "only between battles"
NEAREST = "`nearest` does not exist"
GAP = "{per: enemy_distance, of: self}"

MISUSES = {
    f"target: nearest, {HIT}": NEAREST,
    f"target: {{pick: ' Nearest'}}, {HIT}": NEAREST,
    f"target: {{pick: least, by: distance}}, {HIT}": NEAREST,
    f"target: {{pick: least, by: {{name: distance}}}}, {HIT}": NEAREST,
    f"target: {{pick: least, by: enemy_distance}}, {HIT}": NEAREST,
    f"target: {{where: {{count: distance, at_most: {GAP}}}}}, {HIT}": NEAREST,
    f"target: {{where: {{not: {{count: distance, at_least: {GAP}}}}}}}, {HIT}": NEAREST,
    f"target: {{where: {{count: enemy_distance, at_least: {{per: distance}}}}}}, {HIT}": NEAREST,
    f"steps: [damage: {{amount: bonus, if_target: {{count: distance, at_most: {GAP}}}}}]": NEAREST,
    f"target: {{pick: most}}, {HIT}": "`by` goes with",
    f"target: {{by: hp}}, {HIT}": "`by` goes with",
    f"target: {{area: line}}, {HIT}": "line",
    f"target: {{side: self, area: ahead}}, {HIT}": "`area` needs",
    f"target: {{side: self, fallen: true}}, {HIT}": "`fallen` needs",
    f"target: offers, {PAY}": SHOP,
    f"when: died, watch: {{area: ahead}}, {HIT}": "`area` needs",
    f"when: died, watch: {{when: died}}, {HIT}": "`when: settled`",
    f"if: won, {HIT}": SHOP,
    f"if: subject, {HIT}": "`subject` needs",
    f"if: {{trait: none}}, {HIT}": "no trait `none`",
    f"if: {{piece: none}}, {HIT}": "no piece `none`",
    "steps: [damage: {per: gold}]": SHOP,
    "steps: [damage: {per: hp, of: other}]": "`other` needs",
    "steps: [damage: {per: {different: none}}]": "no trait `none`",
    "steps: [damage: {per: {term: none}}]": "no term `none`",
    "steps: [damage: {per: {term: {field: damage, scope: piece}}}]": "no terms of its own",
    "steps: [damage: {amount: bonus, percent: bonus}]": "`percent` needs `per`",
    "steps: [damage: {amount: bonus, chance: 50}]": "numbers are terms",
    "steps: [one_of: []]": "steps",
    "steps: [adjust: {cancel: true}]": "only in the pre-execution window",
    "when: before_damage, steps: [adjust: {cancel: true, add: bonus}]": "exactly one",
    "when: before_damage, steps: [adjust: {field: heal, add: bonus}]": "only that `damage`",
    f"when: before_damage, {HIT}": "structural",
    f"when: before_hit, {PAY}": "structural",
    "when: before_hit, steps: [one_of: [all_of: [push]]]": "structural",
    "steps: [trigger: {again: true}]": "`when: settled`",
    "when: settled, steps: [trigger: {again: true, when: died}]": "`again` alone",
    "when: reroll, steps: [trigger: {when: died}]": "only what answers the shop",
    "steps: [summon: {piece: pawn, copy: self}]": "exactly one",
    "steps: [summon: {piece: pawn, any: {}}]": "exactly one",
    "steps: [summon: {any: {trait: none}}]": "no trait `none`",
    "steps: [summon: {any: {tier: 3}}]": "numbers are terms",
    "steps: [summon: {copy: subject}]": "`subject` needs",
    "steps: [summon: {copy: self, with: {none: bonus}}]": "no term `none`",
    "steps: [summon: {copy: self, without: none}]": "no behavior `none`",
    "steps: [price: {of: cards, add: bonus}]": SHOP,
    "when: [reroll, died], steps: [offer: {draw: cards}]": SHOP,
    "steps: [gain: {card: boon}]": "cannot be a card",
    "steps: [buff: {behavior: boon, lasts: run, rounds: bonus}]": "cannot be kept",
    "steps: [insert: snack]": "`insert` needs",
    "steps: [copy: {entry: {passive: true}, way: learn}]": "give `rule`",
    f"when: reroll, {HIT}": "does nothing between battles",
    f"when: reroll, target: enemies, {PAY}": "no enemies",
    f"when: reroll, target: {{side: allies, fallen: true}}, {PAY}": "no fallen",
    f"when: reroll, steps: [modify: {{{GROW}, lasts: source}}]": "cannot last like this",
    f"when: reroll, terms: {{bonus: 1, cooldown: 1}}, {PAY}": "only in battle",
    f"when: reroll, once_each: true, {PAY}": "only in battle",
    f"when: reroll, uses_per: round, terms: {{bonus: 1, uses: 1}}, {PAY}": "only in battle",
    f"uses_per: day, terms: {{bonus: 1, uses: 1}}, {PAY}": SHOP,
    f"tags: consumable, kind: active, {PAY}": "`kind: passive`",
    f"tags: consumable, when: reroll, {PAY}": "no consumable",
    f"tags: consumable, terms: {{bonus: 1, uses: 1}}, {PAY}": "no consumable",
    f"kind: buff, type: boon, tier: 1, {HIT}": "`tier` needs",
}


def faults(content, recipe=HIT, **sections):
    shipped = content.data["autochess"]
    written = YAML(typ="safe").load(f"{{{recipe}}}")
    behaviors = {
        "new": {"kind": "passive", "terms": {"bonus": 1}} | written,
        "boon": {"kind": "buff", "type": "boon"},
        "snack": {"kind": "passive", "tags": "consumable", "steps": [{"gain": "pawn"}]},
    }
    economy = shipped["economy"] | {"shop": shipped["economy"]["shop"] | {"unsold": []}}
    data = {"terms": shipped["terms"], "economy": economy, "pieces": {"pawn": {"max_hp": 1}}}
    try:
        build_catalog(Document(data | {"behaviors": behaviors} | sections))
    except ContentError as error:
        return error.faults
    return []


def test_the_recipe_that_the_cases_spoil_is_sound(content):
    assert not faults(content)


@pytest.mark.parametrize(("recipe", "cause"), MISUSES.items())
def test_a_misused_word(content, recipe, cause):
    found = [fault for fault in faults(content, recipe) if cause in fault.text().en]
    assert found
    assert found[0].path[:2] == ("behaviors", "new")
    assert re.search("[一-龥]", found[0].cause.zh)


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"pieces": {"pawn": {"max_hp": 1, "passives": ["snack"]}}}, "stays in no list"),
        ({"pieces": {"pawn": {"max_hp": 1, "traits": "none"}}}, "no trait `none`"),
        ({"traits": {"kin": {"levels": [{"count": 2}, {"count": 2}]}}}, "more pieces than"),
    ],
)
def test_a_misused_list_or_trait(content, sections, cause):
    [fault] = faults(content, **sections)
    assert cause in fault.text().en

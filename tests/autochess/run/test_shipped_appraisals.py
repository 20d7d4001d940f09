"""The appraisals that ship are those that the bots would find, and serve no other content."""

from copy import deepcopy
from dataclasses import replace

import pytest

from turnwright.autochess.bots.appraisal import general_value
from turnwright.lab.build import core_in_use
from turnwright.packs.autochess.appraisals import with_known_appraisals
from turnwright.packs.autochess.shipped_appraisals import POINTS
from turnwright.packs.content import rebuild

STALE = "run `python tools/shipped_appraisals.py`"


def known(data):
    return with_known_appraisals(replace(rebuild("autochess", data)), data).appraisals


def test_they_are_for_todays_content(content):
    assert known(content.data["autochess"]) == POINTS, STALE


def test_loaded_content_has_them(content):
    assert content.autochess.appraisals.items() >= POINTS.items()


def test_practice_finds_the_same(content):
    """The pure core takes too long over all of them."""
    catalog, cards = replace(content.autochess), sorted({card for card, _ in POINTS if card})
    for card in cards if core_in_use() == "compiled" else cards[::30]:
        general_value(catalog, card)
    assert catalog.appraisals
    assert catalog.appraisals.items() <= POINTS.items(), STALE


@pytest.mark.parametrize(
    ("change", "still_hold"),
    [
        (lambda data: data["economy"]["run"].update(lives=17), True),
        (lambda data: data["economy"]["merging"]["stars"][0].update(hp_percent=90), False),
        (lambda data: data["economy"]["merging"]["stars"][0].update(power_percent=90), False),
        (lambda data: data["pieces"]["tabby"].update(max_hp=99), False),
        (lambda data: data["pieces"].update(tabby=data["pieces"].pop("tabby")), False),
        (lambda data: data["behaviors"]["claw"]["terms"].update(damage=99), False),
        (lambda data: data["traits"]["beast"]["levels"].pop(), False),
    ],
    ids=["lives", "star's hp", "star's power", "piece", "order", "recipe", "trait"],
)
def test_a_change_that_a_battle_could_feel_sets_them_aside(content, change, still_hold):
    data = deepcopy(content.data["autochess"])
    change(data)
    assert known(data) == (POINTS if still_hold else {})

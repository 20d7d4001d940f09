"""Steps inside a group are read, blamed and counted like any others."""

import pytest

from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.uses import uses

GAMBLE = """\
gamble:
  kind: active
  terms: {damage: 1, threshold: 1}
  steps:
    - ONE_OF:
        - Push
        - all_of:
            - Buff: Poison
            - damage:
                amount: Damage
                if_target:
                  count: {Different: Feline}
                  At_Least: Threshold
"""


@pytest.fixture
def load(write):
    def loaded(text):
        write("pack/autochess/traits.yaml", "feline: {levels: [{count: 1, passives: [spikes]}]}")
        write("pack/autochess/pieces.yaml", "tabby: {max_hp: 5, traits: Feline, actives: [claw]}")
        return load_content(write("pack/autochess/behaviors.yaml", text).parents[1])

    return loaded


def test_they_are_respelt_and_use_what_they_name(load):
    used_by = uses("autochess", load(GAMBLE).data["autochess"])
    assert ("behaviors", "gamble") in used_by["behaviors"]["poison"]
    assert used_by["traits"]["feline"] == [("behaviors", "gamble"), ("pieces", "tabby")]
    assert ("traits", "feline") in used_by["behaviors"]["spikes"]


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("Push", "Psh", 6),
        ("Poison", "Poisn", 8),
        ("amount: Damage", "amount: 3", 10),
        ("amount: Damage", "amount: heal", 10),
        ("Feline", "Felin", 12),
        ("Threshold", "Count", 13),
    ],
)
def test_a_fault_inside_a_shorthand_names_its_line(load, right, wrong, line):
    with pytest.raises(ContentError) as refused:
        load(GAMBLE.replace(right, wrong))
    assert [fault.place.line for fault in refused.value.faults] == [line]


def test_so_does_a_warning(load):
    warnings = load(GAMBLE.replace("damage: 1", "damage: 0")).warnings
    assert [w.place.line for w in warnings if w.path[1] == "gamble"] == [9]

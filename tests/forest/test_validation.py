"""Each kind of broken item, ruleset and match scenario is refused with its file and line."""

import pytest

from tests.forest.test_content import POSITION, pack, scenario
from turnwright.packs.content import load_forest
from turnwright.packs.faults import ContentError

BROKEN_ITEMS = [
    "{slot: head}",
    "{name: X, slot: tail}",
    "{name: X, slot: head, armour: 1}",
    "{name: X, protection: 1}",
    "{name: X, heals: -1}",
    "{name: X, slot: weapon}",
    "{name: X, slot: head, weapon: {hit: 1, noise: 1}}",
    "{name: X, slot: weapon, weapon: {hit: 101, noise: 1}}",
    "{name: X, slot: weapon, weapon: {hit: 1, noise: 1}, heals: 1}",
    "{name: X, slot: weapon, weapon: {hit: 1, noise: 1, magazine: 2}}",
    "{name: X, slot: weapon, weapon: {hit: 1, noise: 1, magazine: 2, ammo: pebble}}",
    "{name: X, slot: weapon, weapon: {hit: 1, noise: 1, magazine: 2, ammo: helmet}}",
]


def test_every_kind_of_broken_item_is_told_at_once(tmp_path):
    items = "".join(f"item_{n}: {item}\n" for n, item in enumerate(BROKEN_ITEMS))
    with pytest.raises(ContentError) as caught:
        load_forest(pack(tmp_path, items=items))
    assert len(caught.value.faults) == len(BROKEN_ITEMS)
    for n in range(len(BROKEN_ITEMS)):
        assert f"items.yaml:{n + 1}: " in str(caught.value)


@pytest.mark.parametrize(
    "part",
    [
        "human: {bag: {pebble: 1}}",
        "human: {equip: [helmet]}",
        "human: {life: 0}",
        "match: {humans: 9}",
        "match: {width: 0}",
        "match: {names: [Ash]}",
        "match: {extra_passage_chance: 1.5}",
        "match: {loot: [{items: {pebble: 1}}]}",
    ],
)
def test_a_broken_ruleset_is_told_with_its_line(tmp_path, part):
    with pytest.raises(ContentError, match=r"rulesets\.yaml:2: "):
        load_forest(pack(tmp_path, rulesets=f"classic:\n  {part}\n"))


@pytest.mark.parametrize(
    ("match", "step"),
    [
        ("true", "{do: begin_turn, who: P}"),
        ("true", "{expect: {outcome: last_alve}}"),
        ("true", "{expect: {winner: Q}}"),
        ("false", "{expect: {winner: null}}"),
        ("false", "{expect: {round: 1}}"),
        ("false", "{expect: {turn: Q}}"),
        ("false", "{expect: {alive: [Q]}}"),
        ("false", "{expect: {sees: {P: [Q]}}}"),
        ("false", "{expect: {visited: {P: [[2, 0]]}}}"),
        ("false", "{expect: {witnessed: {P: {dyed: 0}}}}"),
    ],
)
def test_a_faulty_step_about_a_match_or_knowledge_is_told_with_its_line(tmp_path, match, step):
    with pytest.raises(ContentError, match=r"s\.yaml:6: steps\.0"):
        scenario(tmp_path, f"{POSITION}  - {step}\nmatch: {match}\n")


def test_a_match_needs_two_living_humans(tmp_path):
    alone = POSITION.replace("name: N", "name: N, kind: wanderer")
    with pytest.raises(ContentError, match=r"s\.yaml:1: .*two living humans"):
        scenario(tmp_path, f"match: true\n{alone}  - {{do: explore}}\n")


@pytest.mark.parametrize(
    "wrong",
    [
        "turn: N",
        "alive: [P]",
        "round: 2",
        "outcome: last_alive",
        "winner: P",
        "sees: {P: []}",
        "visited: {P: [[1, 0]]}",
        "witnessed: {N: {turn_began: 1}}",
    ],
)
def test_a_wrong_expectation_about_a_match_or_knowledge_fails(tmp_path, wrong):
    [failure] = scenario(tmp_path, f"{POSITION}  - expect: {{{wrong}}}\nmatch: true\n")()
    assert wrong.split(":")[0] in failure.en

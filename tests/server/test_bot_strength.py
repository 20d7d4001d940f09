"""The chosen strength seats its bots, and outlasts a save."""

import json

import pytest

from turnwright.forest.bots.driver import bot_names
from turnwright.play.forest.strength import at_strength
from turnwright.play.forest.table import Table


@pytest.mark.parametrize(
    ("strength", "bots"), [("easy", {"npc"}), ("normal", {"npc", "hunter"}), ("hard", {"hunter"})]
)
def test_a_strength_holds_after_a_save(content, strength, bots):
    data, ruleset = at_strength(content.data["forest"], content.forest.rulesets["map_a"], strength)
    table = Table.start(data, ruleset, 1, 1)
    saved = table.checkpoint()
    restored = Table.restore(*json.loads(json.dumps([data, saved.state, saved.appended])))
    for each in (table, restored):
        assert set(bot_names(each.sitting.match).values()) - {"wanderer"} == bots

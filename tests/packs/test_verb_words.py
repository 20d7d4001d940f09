"""A verb's words that no card shows. docs/adding-a-verb.md counts on these."""

import re
from importlib.resources import files

import pytest

from turnwright.autochess.battle.verbs import motion, turns
from turnwright.autochess.text import narrator
from turnwright.packs.autochess.step_models import VERBS
from turnwright.server.workbench.views import game_content


@pytest.mark.parametrize(
    ("kinds", "lines"),
    [
        (turns.QueueVerb, narrator._QUEUE),
        ((motion.Slide, motion.Leap, motion.Swap), narrator._MOVES),
    ],
)
def test_verbs_that_share_an_event_have_a_log_line_each(content, kinds, lines):
    verbs = [step.verb for recipe in content.autochess.recipes.values() for step in recipe.steps]
    assert {verb.name for verb in verbs if isinstance(verb, kinds)} == lines.keys()


def test_the_workbench_names_each_verb_in_chinese(content):
    assert list(game_content(content, "autochess").verbs) == VERBS
    labels = (files("turnwright") / "web/workbench/labels.js").read_text(encoding="utf-8")
    assert [verb for verb in VERBS if not re.search(rf"[,`]\s*{verb} \S", labels)] == []

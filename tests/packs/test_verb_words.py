"""A verb's words that no card shows. docs/adding-a-verb.md counts on these."""

from turnwright.autochess.battle.verbs import editing, motion, turns
from turnwright.autochess.text.deeds import LOG_LINES


def test_verbs_that_share_an_event_have_a_log_line_each(content):
    kinds = (turns.QueueVerb, motion.Slide, motion.Leap, motion.Swap, editing.Reorder)
    verbs = [step.verb for recipe in content.autochess.recipes.values() for step in recipe.steps]
    assert {verb.name for verb in verbs if isinstance(verb, kinds)} == LOG_LINES.keys()

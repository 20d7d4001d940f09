"""What a step's verb does, in words."""

from collections.abc import Sequence

from turnwright.autochess.battle.scopes import THIS_BEHAVIOR
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.buffs import Wait
from turnwright.autochess.battle.verbs.setting_off import Echo
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.autochess.text.grammar import aside, say
from turnwright.autochess.text.verbs import (
    buffs,
    editing,
    health,
    motion,
    shop,
    summoning,
    turns,
    values,
)
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_GROWS = Text("this behavior gains “{what}”", "此行为获得“{what}”")
_FILES = (health, motion, summoning, buffs, editing, turns, values, shop)
VERB_WORDS = {verb: wording for file in _FILES for verb, wording in file.WORDING.items()}
LOG_LINES = {verb: wording.log for verb, wording in VERB_WORDS.items() if wording.log}


def deed_words(card: Card, verb: Verb, who: Who, alike: Sequence[Modify] = ()) -> Text:
    """`alike` are further results that the same phrase names."""
    if isinstance(verb, Echo):
        return Text("trigger that effect once more", "使该效果再触发一次")
    wording = VERB_WORDS[verb.name]
    words: Words = wording.slots(card, verb, who) if wording.slots else ({}, [])
    slots, notes = words
    for other in alike:
        more = values.change_words(card, other)[0]
        slots["what"] = say("{a}” and “{b}", "{a}”和“{b}", a=slots["what"], b=more)
    to_other, to_self = wording.to_other, wording.to_self
    if isinstance(verb, Modify) and verb.scope == THIS_BEHAVIOR:
        return aside(_GROWS.fill(**slots), notes)
    if isinstance(verb, Wait) and not card.recipe.is_buff:
        return Text("wait", "原地等待")
    if who != YOU or to_self is None:
        return aside(who.says(to_other, **slots), notes)
    # Chinese would take the watched piece for the subject.
    if card.recipe.watch.who != SELF and YOU.name.zh not in to_self.zh:
        to_self = Text(to_self.en, YOU.name.zh + to_self.zh)
    return aside(who.says(to_self, **slots), notes)

"""What governs all of a short card's steps: its moment and its conditions."""

import re

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.conditions import Condition
from turnwright.autochess.battle.triggers import WITHOUT_SUBJECT, trigger_names
from turnwright.autochess.text.grammar import (
    AND,
    KEYWORD_START,
    SPACE,
    join,
    listed,
    sentence,
)
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.moments import causes, is_ongoing, moment_words
from turnwright.autochess.text.questions import sorted_clauses
from turnwright.autochess.text.triggers import TRIGGER_WORDS
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

# "Has" stays where the rest would be a bare noun, as in "has a shield".
_UNDERSTOOD = re.compile(
    rf"^(?:there (?:is|are)|it is|(?:is|are)(?: of)?|ha(?:s|ve)(?! an? | begun| {KEYWORD_START})) "
)
_ONGOING = Text("Checked and renewed {when}. It does not build up.", "{when}检查并刷新，不会累加。")


def terse(card: Card, conditions: tuple[Condition, ...], who: Who) -> Text:
    """Without their subject, such as `hurt and ≤50% HP`."""
    own, alone = sorted_clauses(card, conditions, who)
    said = []
    for clause in own + alone:
        english = _UNDERSTOOD.sub("", clause.en)
        needs_you = who == YOU and english.startswith(("have ", "can"))
        said.append(Text(f"you {english}" if needs_you else english, clause.zh))
    return join(said, AND)


def short_moment(card: Card) -> Text:
    recipe, watch = card.recipe, card.recipe.watch
    if recipe.buff_type == "control":
        return Text("instead of acting", "行动改为")
    full = moment_words(card)
    if is_ongoing(card):
        return keyword(Text("ongoing", "常驻"), _ONGOING.fill(when=full))
    is_watching = watch.who != sides.SELF or watch.where
    if not recipe.triggers or (is_watching and recipe.triggers & ~WITHOUT_SUBJECT):
        return full
    said, cause = [], causes(card)
    for name in trigger_names(recipe.triggers):
        words = TRIGGER_WORDS[name]
        whole = YOU.says(words.card, **cause)
        meaning = join([sentence(whole), words.note], SPACE)
        said.append(whole if words.short is None else keyword(words.short.fill(**cause), meaning))
    return listed(said, Text(" and ", "及"))

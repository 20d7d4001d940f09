"""The entries that a result locks, or a count reads, in words."""

from turnwright.autochess.battle import scopes
from turnwright.autochess.battle.measures import TermOf
from turnwright.autochess.text.grammar import NOTHING, say
from turnwright.autochess.text.voice import Card, Who
from turnwright.core.text import Text

SCOPE_WORDS = {
    "first_attack": Text("first attack", "首个攻击"),
    "strictly_first": Text("top active", "首位主动行为"),
    "active_attacks": Text("active attacks", "所有主动攻击"),
    "all_attacks": Text("all attacks", "所有攻击"),
    "family": Text("behaviors", "行为"),
    "this_behavior": NOTHING,
    "piece": NOTHING,
}


def scope_words(card: Card, scope: int, family: str) -> Text:
    said = SCOPE_WORDS[next(name for name, value in scopes.SCOPES.items() if value == scope)]
    return card.of_family(family, said) if family else said


def term_words(card: Card, measure: TermOf, who: Who) -> tuple[Text, Text]:
    """Such as `first-attack damage`, and `your first attack's damage`."""
    term, scope = card.catalog.terms[measure.term], scope_words(card, measure.scope, measure.family)
    if measure.scope == scopes.THIS_BEHAVIOR:
        own = say("this behavior's {term}", "此行为的{term}", term=term)
        return say("{term} on this behavior", "此行为的{term}", term=term), own
    if measure.scope in (scopes.FIRST_ATTACK, scopes.STRICTLY_FIRST):
        what = Text(f"{scope.en.replace(' ', '-')} {term.en}", scope.zh + term.zh)
    else:
        what = say("total {term} across {scope}", "{scope}的{term}总和", term=term, scope=scope)
    return what, who.owns(what)

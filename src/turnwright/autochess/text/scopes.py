"""The entries that a result locks, or a count reads, in words."""

from turnwright.autochess.battle import scopes
from turnwright.autochess.battle.measures import TermOf
from turnwright.autochess.text.grammar import NOTHING, SPACE, join, say
from turnwright.autochess.text.keywords import keyword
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
# Each stands before the name of a term.
_SHORT_SCOPES = {
    scopes.SCOPES[name]: keyword(words, meaning)
    for name, words, meaning in (
        (
            "first_attack",
            Text("first-attack", "首个攻击"),
            Text("The highest attack in the active list.", "主动列表中最靠上的攻击。"),
        ),
        (
            "strictly_first",
            Text("top-active", "首位主动"),
            Text(
                "Whatever is at the top of the active list.", "主动列表最顶端的行为，不论是什么。"
            ),
        ),
        (
            "active_attacks",
            Text("active-attack", "主动攻击"),
            Text("Every attack in the active list.", "主动列表中的每个攻击。"),
        ),
        (
            "all_attacks",
            Text("attack", "所有攻击"),
            Text("Every attack, active or passive.", "每个攻击，不论主动还是被动。"),
        ),
    )
}


def short_scope(card: Card, scope: int, family: str) -> Text:
    kin = say("{name}", "{name}系", name=card.family_name(family)) if family else NOTHING
    return join([kin, _SHORT_SCOPES.get(scope, NOTHING)], SPACE)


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

"""Checks that an id names something."""

from collections.abc import Collection

from turnwright.core.text import Text
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from

BEHAVIOR = Text("behavior", "行为")
FAMILY = Text("family", "族")
PIECE = Text("piece", "棋子")
RELIC = Text("relic", "遗物")
TERM = Text("term", "词条")
TRAIT = Text("trait", "羁绊")


def exists(checker: Checker, path: KeyPath, what: Text, word: str, known: Collection[str]) -> bool:
    if word not in known:
        cause = Text("there is no {what} `{word}`", "没有名为 `{word}` 的{what}")
        checker.fault(path, cause.fill(what=what, word=word), choose_from(word, known))
    return word in known


def has_term(
    checker: Checker, path: KeyPath, recipe: str, term: str, terms: Collection[str]
) -> bool:
    if term not in terms:
        cause = Text(f"`{recipe}` has no term `{term}`", f"`{recipe}` 没有词条 `{term}`")
        checker.fault(path, cause, choose_from(term, terms))
    return term in terms

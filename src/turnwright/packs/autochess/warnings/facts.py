"""What is certain about one piece, as the least and the most of each count."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import maxsize

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.board import CELLS, LONGEST_DISTANCE
from turnwright.autochess.battle.conditions import (
    STATES,
    Compare,
    Condition,
    Crowd,
    HasTrait,
    Holds,
    Not,
)
from turnwright.autochess.battle.limits import MAX_ENTRIES, MAX_PIECES, MAX_ROUNDS
from turnwright.autochess.battle.measures import Different, Held, Measure, Pieces, TermOf
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.survey import Numbers, Survey, number
from turnwright.packs.remembering import Witness

Span = tuple[int, int]
Facts = dict[str, Span]

NONE: Span = (0, 0)
SOME: Span = (1, maxsize)
ANY: Span = (0, maxsize)
STANDING: Facts = {"hp_percent": SOME}
FELLED: Facts = {"hp_percent": NONE}
ITSELF: Facts = {"distance": NONE, "in_row": SOME}
# These are about the battle or the use, whichever piece is asked.
SHARED = ("round", "relics", "fallen_allies", "dealt", "event_amount", "entries_above")

_LIMITS: Facts = {
    "hp_percent": (0, 100),
    "distance": (0, LONGEST_DISTANCE),
    "enemy_distance": (0, LONGEST_DISTANCE),
    "round": (0, MAX_ROUNDS),
    "active_entries": (0, MAX_ENTRIES),
    "entries_above": (0, MAX_ENTRIES - 1),
    "fallen_allies": (0, MAX_PIECES),
    **dict.fromkeys(("summoned", "in_row", "cornered"), (0, 1)),
}
_TRAIT = "trait: "
_STATE_NAMES = {id(state): name for name, state in STATES.items()}
_COUNTED_STATES = {
    "hurt": ("hp_lost", SOME),
    "felled": ("hp_percent", NONE),
    "shielded": ("shield", SOME),
    "acted": ("actions_taken", SOME),
    "moved": ("cells_moved", SOME),
}


class Impossible(Exception):
    """The count `key` is within `span`, and is asked to be outside it."""

    def __init__(self, key: str, span: Span) -> None:
        self.key, self.span = key, span

    def text(self) -> Text:
        key, (least, most) = self.key.partition("#")[0], self.span
        if key.startswith(_TRAIT) and most == 0:
            words = Text("no piece here has `{key}`", "此时没有棋子带有 `{key}`")
        elif key in STATES or key.startswith(_TRAIT):
            words = (
                Text("the piece is always `{key}` here", "此时棋子总是 `{key}`")
                if least
                else Text("the piece is never `{key}` here", "此时棋子不可能是 `{key}`")
            )
        elif least == most:
            words = Text("`{key}` is always {least} here", "此时 `{key}` 总是 {least}")
        elif most == maxsize:
            words = Text("`{key}` is at least {least} here", "此时 `{key}` 至少是 {least}")
        else:
            words = Text(
                "`{key}` is from {least} to {most} here", "此时 `{key}` 在 {least} 到 {most} 之间"
            )
        return words.fill(key=key, least=least, most=most)


def span_of(facts: Facts, key: str) -> Span:
    return facts.get(key) or _LIMITS.get(key, ANY)


def joined(*parts: Facts) -> Facts:
    """All of them at once, or `Impossible`."""
    facts: Facts = {}
    for part in parts:
        for key, (least, most) in part.items():
            known = span_of(facts, key)
            if max(least, known[0]) > min(most, known[1]):
                raise Impossible(key, known)
            facts[key] = (max(least, known[0]), min(most, known[1]))
    if span_of(facts, "hp_lost") == NONE and span_of(facts, "hp_percent")[1] < 100:
        raise Impossible("hp_percent", (100, 100))
    return facts


def only(facts: Facts, keys: Iterable[str]) -> Facts:
    return {key: facts[key] for key in keys if key in facts}


@dataclass(frozen=True)
class Asker:
    """Reads one recipe's conditions. What it cannot tell, it takes to be possible."""

    survey: Witness[Survey]
    numbers: Numbers

    def given(self, facts: Facts, conditions: Iterable[Condition]) -> Facts:
        """The facts once the conditions hold, or `Impossible`."""
        for condition in conditions:
            facts = self._narrowed(facts, condition, True)
        return facts

    def fixed(self, amount: Amount | None) -> int | None:
        """Its value, if that is always the same."""
        return None if amount is None or amount.extra else self.numbers[amount.slot]

    def count(self, measure: Measure) -> tuple[str, Span]:
        """Its key among the facts, and all that it can be."""
        if isinstance(measure, Held):
            return self._held(measure.family)
        if isinstance(measure, Pieces):
            crowd = measure.crowd
            unique = id(crowd) if crowd.where or crowd.area else (crowd.side, crowd.within_slot)
            return f"pieces#{unique}", (0, self._room(crowd))
        if isinstance(measure, Different):
            return f"different: {measure.trait}", (0, self._members(measure.trait))
        return f"term#{id(measure)}" if isinstance(measure, TermOf) else measure.name, ANY

    def _room(self, crowd: Crowd) -> int:
        try:
            self.given(STANDING, crowd.where)
        except Impossible:
            return 0
        reach = number(self.numbers, crowd.within_slot)
        # The centre's own cell counts, since another may stand where it died.
        return CELLS if reach is None else min(CELLS, 2 * reach * (reach + 1) + 1)

    def _held(self, family: str) -> tuple[str, Span]:
        exists = self.survey.ask(lambda survey: bool(survey.catalog.family(family)))
        return f"held: {family}", (0, 2 * MAX_ENTRIES) if exists else NONE

    def _members(self, trait: str) -> int:
        return self.survey.ask(lambda survey: len(survey.catalog.members(trait)))

    def _narrowed(self, facts: Facts, condition: Condition, holds: bool) -> Facts:
        if isinstance(condition, Not):
            return self._narrowed(facts, condition.inner, not holds)
        possible = ANY
        if isinstance(condition, Compare):
            bound = self.fixed(condition.bound)
            if bound is None:
                return facts
            key, possible = self.count(condition.measure)
            wanted = (bound, maxsize) if condition.at_least else (0, bound)
        elif isinstance(condition, Holds):
            (key, possible), wanted = self._held(condition.family), SOME
        elif isinstance(condition, HasTrait):
            key, wanted = _TRAIT + condition.trait, SOME
            possible = ANY if self._members(condition.trait) else NONE
        elif name := _STATE_NAMES.get(id(condition)):
            key, wanted = _COUNTED_STATES.get(name, (name, SOME))
        else:
            return facts
        if not holds:
            wanted = (0, wanted[0] - 1) if wanted[1] == maxsize else (wanted[1] + 1, maxsize)
        return joined(facts, {key: possible}, {key: wanted})

"""A behavior's recipe. It belongs to no piece, and never changes during a battle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from turnwright.core.text import Text

if TYPE_CHECKING:
    from turnwright.autochess.battle.amount import Amount
    from turnwright.autochess.battle.conditions import Condition, Crowd
    from turnwright.autochess.battle.measures import Measure
    from turnwright.autochess.battle.verbs.base import Verb

# A slot is the place of a term among its recipe's terms.
NO_SLOT: Final = -1

RANDOM: Final = 0
ALL: Final = 1
LOWEST_HP: Final = 2
HIGHEST_HP: Final = 3
# These rank the pieces, and take the best.
FIRST: Final = 4
LAST: Final = 5
FARTHEST: Final = 6
MOST: Final = 7
LEAST: Final = 8
PICKS: Final = {
    "random": RANDOM,
    "all": ALL,
    "lowest_hp": LOWEST_HP,
    "highest_hp": HIGHEST_HP,
    "farthest": FARTHEST,
    "most": MOST,
    "least": LEAST,
    "first": FIRST,
    "last": LAST,
}


@dataclass(frozen=True)
class Look:
    name: Text
    icon: str


@dataclass(frozen=True)
class TargetRule:
    side: i64
    pick: i64
    where: tuple[Condition, ...]
    range_slot: i64
    count_slot: i64
    area: i64 = 0
    fallen: bool = False
    by: Measure | None = None  # for `MOST` and `LEAST`


@dataclass(frozen=True)
class Watch:
    """Which occasions a reaction or a window behavior answers."""

    who: i64
    where: tuple[Condition, ...]
    within_slot: i64
    tag: str
    family: str
    area: i64 = 0
    answered: i64 = 0  # for `SETTLED`: the triggers that the passive must have answered


@dataclass(frozen=True)
class Limit:
    """How often a behavior can be used."""

    uses_slot: i64
    refills_each_round: bool
    vanishes: bool
    cooldown_slot: i64
    once_each: bool
    for_run: bool = False  # between battles, uses otherwise come back each day


@dataclass(frozen=True)
class Preference:
    """Narrows its holder's enemy targets to the giver, or to those that meet `where`."""

    giver: bool
    where: tuple[Condition, ...]


@dataclass(frozen=True)
class ResultRule:
    """What all the results of one step have in common. They know it by its identity."""

    field: str
    accumulates: bool
    rounds_slot: i64
    needs_source: bool
    for_run: bool = False
    giver: int | None = None  # of a kept result, as its `Boost` says


class Step:
    """One verb, done to each target, or to the holder, or to a crowd around either."""

    def __init__(
        self,
        verb: Verb,
        at_self: bool,
        crowd: Crowd | None,
        if_self: tuple[Condition, ...],
        if_target: tuple[Condition, ...],
        chance_slot: int = NO_SLOT,
        repeat: Amount | None = None,
    ) -> None:
        self.verb = verb
        self.at_self = at_self
        self.crowd = crowd
        self.if_self = if_self
        self.if_target = if_target
        self.chance_slot: i64 = chance_slot
        self.repeat = repeat
        is_sure = not if_self and not if_target and chance_slot == NO_SLOT
        self.is_plain = is_sure and crowd is None and repeat is None


@dataclass(frozen=True)
class Recipe:
    id: str
    look: Look
    kind: str  # active, passive or buff
    family: str
    tags: tuple[str, ...]
    terms: tuple[str, ...]
    values: tuple[int, ...]
    triggers: i64
    watch: Watch
    conditions: tuple[Condition, ...]
    target: TargetRule
    steps: tuple[Step, ...]
    limit: Limit
    lasts_slot: i64
    buff_type: str  # boon, bane or control; empty for the other kinds
    stacks: bool
    prefers: Preference | None
    # These follow from the fields above, and are kept because every action asks for them.
    is_attack: bool
    is_buff: bool
    in_active_list: bool
    is_consumable: bool = False
    in_shop: bool = False  # it settles between battles
    tier: int = 0  # as a card, if it says so itself

    def has_tag(self, tag: str) -> bool:
        return self.is_attack if tag == "attack" else tag in self.tags

    def slot_of(self, term: str) -> int:
        for slot in range(len(self.terms)):
            if self.terms[slot] == term:
                return slot
        return NO_SLOT

"""A behavior's recipe. It belongs to no piece, and never changes during a battle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from turnwright.core.text import Text

if TYPE_CHECKING:
    from turnwright.autochess.battle.conditions import Condition, Crowd
    from turnwright.autochess.battle.verbs.base import Verb

# A slot is the place of a term among its recipe's terms.
NO_SLOT: Final = -1

RANDOM: Final = 0
ALL: Final = 1
LOWEST_HP: Final = 2
HIGHEST_HP: Final = 3
PICKS: Final = {"random": RANDOM, "all": ALL, "lowest_hp": LOWEST_HP, "highest_hp": HIGHEST_HP}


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


@dataclass(frozen=True)
class Watch:
    """Which occasions a reaction or a window behavior answers."""

    who: i64
    where: tuple[Condition, ...]
    within_slot: i64
    tag: str
    family: str


@dataclass(frozen=True)
class Limit:
    """How often a behavior can be used."""

    uses_slot: i64
    refills_each_round: bool
    vanishes: bool
    cooldown_slot: i64
    once_each: bool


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


class Step:
    """One verb, done to each target, or to the holder, or to a crowd around either."""

    def __init__(
        self,
        verb: Verb,
        at_self: bool,
        crowd: Crowd | None,
        if_self: tuple[Condition, ...],
        if_target: tuple[Condition, ...],
    ) -> None:
        self.verb = verb
        self.at_self = at_self
        self.crowd = crowd
        self.if_self = if_self
        self.if_target = if_target
        self.is_plain = crowd is None and not if_self and not if_target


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

    def slot_of(self, term: str) -> int:
        for slot in range(len(self.terms)):
            if self.terms[slot] == term:
                return slot
        return NO_SLOT

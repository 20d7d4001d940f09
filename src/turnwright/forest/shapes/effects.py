"""Effects as data, for a bot to judge them by. docs/forest-effects.md explains the words."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class StepCard:
    do: str
    who: str
    """Empty for a step on rooms."""
    within: int
    amount: int
    lasts: int
    """Turns for people, and rounds for rooms."""
    what: str
    """The status, item, trap, seal, clue, destination or kind of news."""
    items: dict[str, int]
    only_if: str
    unless: str
    keeps: int
    """The rooms that `shrink` leaves standing."""


@dataclass(frozen=True, kw_only=True)
class EffectCard:
    when: str
    only_if: str
    unless: str
    chance: int
    once: bool
    where: str
    delay: int
    times: int
    steps: list[StepCard]

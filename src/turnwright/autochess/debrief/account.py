"""What is known of one entry after a battle."""

from collections import Counter
from dataclasses import dataclass, field

from turnwright.autochess.battle.events import EntryView
from turnwright.autochess.battle.sums import Change

Obstacle = tuple[str, int | None]  # the `reason` and the `condition` of a `Skip`


@dataclass
class Account:
    side: str
    entry: EntryView
    source: str | None  # the recipe that placed it during the battle
    uses: int = 0
    # By `damage`, `heal`, `shield`, and `harm`, which is damage to its own side.
    amounts: Counter[str] = field(default_factory=Counter)
    brought: Counter[str] = field(default_factory=Counter)  # the share of its Buffs and summons
    deeds: Counter[tuple[str, str]] = field(default_factory=Counter)  # by verb, and recipe or piece
    changes: dict[tuple[str, bool], Change] = field(default_factory=dict)
    # The chances that it missed: to the recipes that went first, and to obstacles.
    outranked_by: Counter[str] = field(default_factory=Counter)
    obstacles: Counter[Obstacle] = field(default_factory=Counter)

    def note_change(self, name: str, of_piece: bool, change: Change) -> None:
        """Keeps the largest for each field."""
        known = self.changes.get((name, of_piece), change)
        self.changes[name, of_piece] = max(known, change, key=_size)


def _size(change: Change) -> tuple[int, int, int]:
    add, times, percent = change
    return abs(times - 1), abs(percent - 100), abs(add)

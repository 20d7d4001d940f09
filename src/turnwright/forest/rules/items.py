"""What items are, and the bag that counts them."""

from dataclasses import dataclass

from mypy_extensions import i64, mypyc_attr

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import BY_COMMAND, Effect
from turnwright.forest.rules.errors import ConflictingItem, NotInBag
from turnwright.forest.rules.stats import NO_STATS, Stats


@dataclass(frozen=True)
class Weapon:
    hit: int
    noise: int
    ranged: bool = False
    pursues: bool = False
    magazine: int = 0
    ammo: str = ""  # the id of what it fires; empty if it needs nothing
    damage: int | None = None  # the life that a hit takes, in place of the ruleset's


@dataclass(frozen=True)
class Item:
    """The fixed rules of an item. Counts and loaded rounds belong to whoever holds it."""

    id: str
    name: Text
    icon: str = ""
    slot: str = ""  # empty if it cannot be equipped
    stats: Stats = NO_STATS  # they count while it is equipped
    heals: int = 0  # as written. The rules play the effect that it stands for
    weapon: Weapon | None = None
    trap: str = ""  # the kind of trap that it is set as
    compass: bool = False  # works from the bag
    innate: bool = False  # part of its owner's body, so never dropped
    effects: tuple[Effect, ...] = ()
    triggers: int = 0  # of its effects
    traits: int = 0  # they count while it is equipped
    range: int = 1  # how far it can be thrown
    charges: int = 0  # or turns of fuel, if it burns
    burns: bool = False
    kept: bool = False  # neither using it nor emptying it uses it up


def _from_the_bag(item: Item) -> int:
    return item.triggers & BY_COMMAND if item.slot else item.triggers


@mypyc_attr(acyclic=True)
class Bag:
    """Counts by item id: what a character carries, or what lies in a room."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}
        self._items: list[Item] = []  # in the same order
        self.triggers: i64 = 0  # those that work from the bag
        # An item and the charges gone, for each part-used one but that which its holder is using.
        self.wear: tuple[tuple[str, int], ...] = ()
        # Worked out when asked for, and forgotten with any change.
        self._listed: tuple[Item, ...] | None = None
        self._asker = ""
        self._lacked = ""

    def count(self, item_id: str) -> int:
        return self._counts.get(item_id, 0)

    def counts(self) -> dict[str, int]:
        return self._counts.copy()

    def live_counts(self) -> dict[str, int]:
        """The bag's own, to be read at once and never changed."""
        return self._counts

    def listed(self) -> tuple[Item, ...]:
        """One of each, in the order of `counts`: the same object until a change or a `relist`."""
        if self._listed is None:
            self._listed = tuple(self._items)
        return self._listed

    def relist(self) -> None:
        self._listed = None

    def lacking(self, asker: str, wanted: dict[str, int]) -> str:
        """The first item of which it has too few, or empty. An asker always wants the same."""
        if asker != self._asker:
            self._asker, self._lacked = asker, ""
            for item_id, count in wanted.items():
                if self.count(item_id) < count:
                    self._lacked = item_id
                    break
        return self._lacked

    def item(self, item_id: str) -> Item:
        return self._items[self._place(item_id)]

    def add(self, item: Item, count: int = 1) -> None:
        held = self.count(item.id)
        if held > 0:
            self._check_definition(item)
        if count < 0:
            raise ValueError(f"cannot add {count} of {item.id}")
        if count > 0:
            self._forget()
            if held == 0:
                self._items.append(item)
            self._counts[item.id] = held + count
            if item.triggers:
                self.triggers |= _from_the_bag(item)

    def remove(self, item_id: str, count: int = 1) -> None:
        if count < 1:
            raise ValueError(f"cannot remove {count} of {item_id}")
        left = self.count(item_id) - count
        if left < 0:
            raise NotInBag(item=item_id)
        self._forget()
        if left > 0:
            self._counts[item_id] = left
        else:
            del self._counts[item_id]
            if self._items.pop(self._place(item_id)).triggers:
                self.triggers = 0
                for item in self._items:
                    self.triggers |= _from_the_bag(item)

    def take_all(self, other: "Bag") -> None:
        """Moves every stack out of `other`: all of them, or none."""
        if not other._counts:
            return
        for item in other._items:
            if item.id in self._counts:
                self._check_definition(item)
        for item in other._items:
            self.add(item, other._counts[item.id])
        if other.wear:
            self.wear, other.wear = self.wear + other.wear, ()
        other._counts.clear()
        other._items.clear()
        other.triggers = 0
        other._forget()

    def wear_of(self, item_id: str) -> list[int]:
        """The least first."""
        return sorted([gone for worn, gone in self.wear if worn == item_id])

    def set_wear(self, item_id: str, wear: list[int]) -> None:
        self.wear = tuple([entry for entry in self.wear if entry[0] != item_id])
        self.add_wear(item_id, wear)

    def add_wear(self, item_id: str, wear: list[int]) -> None:
        self.wear += tuple([(item_id, gone) for gone in wear if gone > 0])

    def listening(self, triggers: int) -> list[Item]:
        return [item for item in self._items if item.triggers & triggers]

    def has_compass(self) -> bool:
        return any(item.compass for item in self._items)

    def fork(self) -> "Bag":
        twin = Bag()
        twin._counts, twin._items = self._counts.copy(), self._items.copy()
        twin.triggers, twin.wear = self.triggers, self.wear
        twin._listed, twin._asker, twin._lacked = self._listed, self._asker, self._lacked
        return twin

    def _forget(self) -> None:
        self._listed, self._asker = None, ""

    def _check_definition(self, item: Item) -> None:
        held = self.item(item.id)
        if held is not item and held != item:
            raise ConflictingItem(item=item.id)

    def _place(self, item_id: str) -> i64:
        for place in range(len(self._items)):
            if self._items[place].id == item_id:
                return place
        raise NotInBag(item=item_id)

"""A character, which guards its own state."""

from enum import Enum

from mypy_extensions import i64

from turnwright.core.text import Text
from turnwright.forest.rules import errors
from turnwright.forest.rules.effects.words import STUCK, TURN, Borne
from turnwright.forest.rules.items import Bag, Item, Weapon
from turnwright.forest.rules.ruleset import Body, Ruleset
from turnwright.forest.rules.stats import NO_STATS, Stats, added


class Kind(Enum):
    PLAYER = "player"
    NPC = "npc"
    WANDERER = "wanderer"


class Character:
    def __init__(self, name: Text, kind: Kind, life: int, room: int) -> None:
        self.id: i64 = -1  # its place in the order of registering
        self.name = name
        self.kind = kind
        self.life: i64 = life
        self.wounds: i64 = 0
        self.room: i64 = room
        self.came_from: i64 = -1
        self.hidden = False
        self.noise: i64 = 0  # the loudest since its own turn began
        self.din: i64 = 0  # what dins add to its exposure
        self.held: i64 = 0  # by a trap, until this many of its own turns have begun
        self.reached: list[str] = []  # the story's goals
        self.vigils: dict[str, int] = {}  # by goal, the turns still to hold
        self.kills: tuple[int, ...] = ()  # those whom it saw die by its own hand
        self.visits: tuple[tuple[str, str], ...] = ()  # each a goal, and a place visited for it
        self.bag = Bag()
        self.magazines: dict[str, int] = {}
        self.equipment: dict[str, Item] = {}  # by slot
        self.statuses: dict[str, Borne] = {}
        self.spent: dict[str, int] = {}  # by item, the charges or fuel gone from the one in use
        self.used: tuple[str, ...] = ()  # the kept items used since its own turn began
        self.outlook: i64 = -1  # sums up all that its last look around depended on
        # Worked out by `refit`, because every fight and hint reads them.
        self.stats: Stats = NO_STATS
        self.glow: i64 = 0  # the exposure among them
        self.weapon: Weapon | None = None
        self.traits: i64 = 0
        self.triggers: i64 = 0  # of its equipment and statuses
        self.status_ids: tuple[str, ...] = ()  # sorted, as their order is not there to be seen

    @property
    def alive(self) -> bool:
        return self.life > 0

    def equip(self, item_id: str) -> None:
        item = self.bag.item(item_id)
        if not item.slot:
            raise errors.NotEquippable(item=item.name)
        worn = self.equipment.get(item.slot)
        if worn is not None and worn is not item:
            self._check_loose(worn)
        self.equipment[item.slot] = item
        self.refit()

    def unequip(self, item_id: str) -> None:
        item = self.bag.item(item_id)
        worn = self.equipment.get(item.slot)
        if worn is None or worn.id != item_id:
            raise errors.NotEquipped(item=item.name)
        self._check_loose(worn)
        del self.equipment[item.slot]
        self.refit()

    def _check_loose(self, worn: Item) -> None:
        if worn.traits & STUCK:
            raise errors.Stuck(item=worn.name)

    def wears(self, item: Item) -> bool:
        return self.equipment.get(item.slot) is item

    def charges_left(self, item: Item) -> int:
        return item.charges - self.spent.get(item.id, 0)

    def is_empty(self, item: Item) -> bool:
        return item.charges > 0 and self.charges_left(item) <= 0

    def fits(self, only_if: str, unless: str) -> bool:
        return (not only_if or self._has(only_if)) and not (unless and self._has(unless))

    def _has(self, word: str) -> bool:
        if word == "wounded":
            return self.wounds > 0
        if word == "hidden":
            return self.hidden
        if word == "human":
            return self.kind is not Kind.WANDERER
        if self.bag.count(word) == 0:
            return word in self.statuses
        item = self.bag.item(word)
        return (not item.slot or self.wears(item)) and not self.is_empty(item)

    def spend(self, item_id: str, count: int) -> None:
        """Uses items up, and takes off the last one if it is worn."""
        item = self.bag.item(item_id)
        self.bag.remove(item_id, count)
        if self.bag.wear:
            spares = max(0, self.bag.count(item_id) - 1)
            self.bag.set_wear(item_id, self.bag.wear_of(item_id)[:spares])
        if self.bag.count(item_id) == 0:
            self.spent.pop(item_id, None)
            if self.wears(item):
                del self.equipment[item.slot]
                self.refit()

    def reloadable_rounds(self) -> int:
        weapon = self.weapon
        if weapon is None or weapon.magazine == 0:
            return 0
        spare = self.bag.count(weapon.ammo)
        if spare == 0:
            return 0
        return min(spare, weapon.magazine - self.magazines.get(self.equipment["weapon"].id, 0))

    def reload(self) -> int:
        """Fills the equipped weapon as far as it can, and says how many rounds went in."""
        rounds = self.reloadable_rounds()
        if self.weapon is None or rounds <= 0:
            raise errors.NothingToReload
        gun = self.equipment["weapon"].id
        self.bag.remove(self.weapon.ammo, rounds)
        self.magazines[gun] = self.magazines.get(gun, 0) + rounds
        return rounds

    def try_strike(self) -> bool:
        """Spends what a strike costs. False, and nothing spent, with no weapon or an empty one."""
        weapon = self.weapon
        if weapon is None:
            return False
        if weapon.magazine > 0:
            gun = self.equipment["weapon"].id
            if self.magazines.get(gun, 0) == 0:
                return False
            self.magazines[gun] -= 1
            self.bag.relist()
        self.make_noise(weapon.noise)
        return True

    def make_noise(self, loudness: i64) -> None:
        self.noise = max(self.noise, loudness)

    def lose_life(self, amount: int) -> None:
        self.life = max(0, self.life - amount)

    def wound(self, count: int, wounds_per_life: int) -> None:
        self.wounds += count
        self.lose_life(self.wounds // wounds_per_life)
        self.wounds %= wounds_per_life

    def give_up_everything(self, catalog: dict[str, Item]) -> Bag:
        """Hands over the whole bag, with the loaded rounds back in it and nothing innate."""
        for gun, rounds in self.magazines.items():
            weapon = catalog[gun].weapon
            if weapon is not None:
                self.bag.add(catalog[weapon.ammo], rounds)
        dropped = self.bag
        for item_id, gone in self.spent.items():
            dropped.add_wear(item_id, [gone])
        for item_id, count in dropped.counts().items():
            if dropped.item(item_id).innate:
                dropped.remove(item_id, count)
                dropped.set_wear(item_id, [])
        self.bag = Bag()
        self.magazines.clear()
        self.equipment.clear()
        self.statuses.clear()
        self.spent.clear()
        self.refit()
        return dropped

    def refit(self) -> None:
        """Call it after any change to what its stats come from."""
        stats, traits, triggers = NO_STATS, 0, 0
        self.weapon = None
        for item in self.equipment.values():
            if item.weapon is not None:
                self.weapon = item.weapon
            if not self.is_empty(item):
                stats = added(stats, item.stats)
                traits |= item.traits
                triggers |= item.triggers | (TURN if item.burns else 0)
        if self.statuses or self.status_ids:
            ids = self.status_ids
            if len(ids) != len(self.statuses) or any(old not in self.statuses for old in ids):
                self.status_ids = tuple(sorted(self.statuses))
            for borne in self.statuses.values():
                stats = added(stats, borne.status.stats)
                traits |= borne.status.traits
                triggers |= borne.status.triggers | TURN
        self.stats, self.glow = stats, stats.exposure
        self.traits, self.triggers = traits, triggers
        self.bag.relist()


def create_human(ruleset: Ruleset, name: Text, kind: Kind, room: int) -> Character:
    """The one way in which a human comes to be, so that all start alike."""
    return create_character(ruleset, ruleset.human, name, kind, room)


def create_character(ruleset: Ruleset, body: Body, name: Text, kind: Kind, room: int) -> Character:
    character = Character(name, kind, body.life, room)
    for item_id, count in body.bag.items():
        character.bag.add(ruleset.items[item_id], count)
    for item_id in body.equip:
        character.equip(item_id)
    return character


def are_foes(a: Kind, b: Kind) -> bool:
    """Everyone is everyone's enemy, but wanderers leave each other be."""
    return a is not Kind.WANDERER or b is not Kind.WANDERER

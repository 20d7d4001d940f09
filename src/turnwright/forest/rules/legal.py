"""The commands open to a seat. They come from its view alone, so they can give nothing away."""

from collections.abc import Callable

from turnwright.forest.rules import commands
from turnwright.forest.rules.character import are_foes
from turnwright.forest.rules.commands import Choose, Command
from turnwright.forest.rules.effects.words import (
    STUCK,
    THROWN,
    USED,
    USED_IN_FIGHT,
    USED_ON_PASSAGE,
)
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View


class Offers:
    """Is told each legal command in its parts, so that a mask need not pay for making it."""

    def plain(self, command: Command) -> None:
        raise NotImplementedError

    def choice(self, command: Choose) -> None:
        raise NotImplementedError

    def on_seat(self, kind: Callable[[int], Command], seat: int) -> None:
        raise NotImplementedError

    def to_room(self, kind: Callable[..., Command], view: View, room: int) -> None:
        raise NotImplementedError

    def on_item(self, kind: Callable[[str], Command], item: str) -> None:
        raise NotImplementedError

    def aimed(self, kind: Callable[..., Command], item: str, view: View, room: int) -> None:
        raise NotImplementedError

    def bag(self, view: View) -> list[str]:
        """The items held, in the order in which to be told of them."""
        return list(view.bag)


def offer_legal(view: View, offers: Offers) -> None:
    """All that the rules would accept, except equipping what is already equipped."""
    if view.phase is Phase.ACTION:
        offers.plain(commands.START_MOVEMENT)
        if not view.explored:
            offers.plain(commands.EXPLORE)
        for other in view.others:
            if not view.attacked and are_foes(view.me.kind, other.kind):
                offers.on_seat(commands.Attack, other.id)
        trap_here = view.room in view.known.traps
        if trap_here:
            offers.plain(commands.DISARM)
        for to in unlockable(view):
            offers.to_room(commands.Unlock, view, to)
        _offer_items(view, offers, trap_here)
    elif view.phase is Phase.MOVEMENT:
        if not view.moved and view.me.held == 0:
            for to in view.exits:
                offers.to_room(commands.Move, view, to)
        offers.plain(commands.HIDE)
    elif view.encounter is not None and view.encounter.choice is None:
        offers.choice(commands.FIGHT)
        if view.encounter.can_retreat:
            offers.choice(commands.RETREAT)
        if view.ready:
            for item_id in offers.bag(view):
                if view.ready.get(item_id, 0) & USED_IN_FIGHT:
                    offers.on_item(commands.Use, item_id)


def _offer_items(view: View, offers: Offers, trap_here: bool) -> None:
    if view.can_reload:
        offers.plain(commands.RELOAD)
    for item_id in offers.bag(view):
        item = view.ruleset.items[item_id]
        if item.slot:
            worn = view.me.equipment.get(item.slot)
            is_worn = worn is not None and worn.id == item_id
            if worn is None or not worn.traits & STUCK:
                offers.on_item(commands.Unequip if is_worn else commands.Equip, item_id)
        if item.triggers:
            _offer_uses(view, offers, item)
        if item.trap and not trap_here:
            offers.on_item(commands.SetTrap, item_id)


def _offer_uses(view: View, offers: Offers, item: Item) -> None:
    ready = view.ready.get(item.id, 0)
    if ready & USED:
        offers.on_item(commands.Use, item.id)
    if ready & THROWN:
        for room in view.known.grid.within(view.room, item.range):
            if room not in view.bulletin.closed:
                offers.aimed(commands.Throw, item.id, view, room)
    if ready & USED_ON_PASSAGE:
        for room in passages(view):
            offers.aimed(commands.UseOn, item.id, view, room)


def passages(view: View) -> list[int]:
    """The rooms to which a passage leads from here, open or not."""
    doors = [door.beyond(view.room) for door in view.known.doors.get(view.room, ())]
    return sorted({*view.exits, *doors, *view.known.bars.get(view.room, ())})


def can_ever_take(kind: object, item: Item) -> bool:
    """Whether a command on an item might be offered for this one at some time."""
    if kind is commands.Equip or kind is commands.Unequip:
        return bool(item.slot)
    if kind is commands.Use:
        return item.triggers & (USED | USED_IN_FIGHT) != 0
    if kind is commands.Throw or kind is commands.UseOn:
        return item.triggers & (THROWN if kind is commands.Throw else USED_ON_PASSAGE) != 0
    return bool(item.trap) if kind is commands.SetTrap else True


def unlockable(view: View) -> list[int]:
    """The rooms behind locked doors here to which the seat has the key."""
    doors = view.known.doors.get(view.room, ())
    return [door.beyond(view.room) for door in doors if door.locked and door.key in view.bag]


class _Listing(Offers):
    def __init__(self) -> None:
        self.listed: list[Command] = []

    def plain(self, command: Command) -> None:
        self.listed.append(command)

    def choice(self, command: Choose) -> None:
        self.listed.append(command)

    def on_seat(self, kind: Callable[[int], Command], seat: int) -> None:
        self.listed.append(kind(seat))

    def to_room(self, kind: Callable[..., Command], view: View, room: int) -> None:
        self.listed.append(kind(view.known.grid.position(room)))

    def on_item(self, kind: Callable[[str], Command], item: str) -> None:
        self.listed.append(kind(item))

    def aimed(self, kind: Callable[..., Command], item: str, view: View, room: int) -> None:
        self.listed.append(kind(item, view.known.grid.position(room)))

    def bag(self, view: View) -> list[str]:
        return sorted(view.bag)


def legal_commands(view: View) -> list[Command]:
    listing = _Listing()
    offer_legal(view, listing)
    return listing.listed

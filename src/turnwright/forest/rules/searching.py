"""What exploring a room yields: all that lies there, and cards from the pool of its kind."""

from mypy_extensions import i64

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.effects.wear import take_up
from turnwright.forest.rules.features import RoomKind
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.ruleset import SearchRules
from turnwright.forest.rules.traps import spot
from turnwright.forest.rules.world import World


def draws(rules: SearchRules, exploration: i64) -> i64:
    """How many cards one search draws, if the room has that many left."""
    return max(0, rules.draws + exploration // rules.points_per_draw)


def search(world: World, finder: Character, rng: Rng) -> None:
    """A wanderer only sniffs for the hidden: it takes nothing and leaves no sign."""
    room, known = int(finder.room), world.knowledge[finder.id]
    found = Bag() if world.recording else finder.bag  # only the event needs the finds apart
    if finder.kind is not Kind.WANDERER:
        if room in world.loot:
            found.take_all(world.take_pile(room))
        kind = world.ruleset.rooms.get(world.map.kinds[room])
        if kind is None or not _draw_cards(world, finder, kind, found, rng):
            known.bare.add(room)
        world.leave_clue(finder, "searched", "")
    if world.recording:
        world.tell(finder, events.Explored(finder.id, world.grid.position(room), found.counts()))
        finder.bag.take_all(found)
    take_up(world, finder)
    known.searched.add(room)
    spot(world, finder)


def _draw_cards(world: World, finder: Character, kind: RoomKind, found: Bag, rng: Rng) -> bool:
    """Says whether the room could give more. A draw that finds no card costs it nothing."""
    pool = world.pools[kind.id]
    drawn = world.drawn.get(finder.room, 0)
    for _ in range(min(draws(world.ruleset.search, finder.stats.exploration), kind.depth - drawn)):
        index = _pick(kind, pool, max(0, finder.stats.exploration), rng)
        if index < 0:
            break
        pool[index] -= 1
        drawn += 1
        world.drawn[finder.room] = drawn
        for item_id, count in kind.cards[index].items.items():
            found.add(world.ruleset.items[item_id], count)
    return drawn < kind.depth


def _pick(kind: RoomKind, pool: list[int], exploration: i64, rng: Rng) -> i64:
    total: i64 = 0
    for index, card in enumerate(kind.cards):
        if card.needs <= exploration:
            total += pool[index]
    if total > 0:
        ticket: i64 = rng.below(total)
        for index, card in enumerate(kind.cards):
            if card.needs <= exploration:
                ticket -= pool[index]
                if ticket < 0:
                    return index
    return -1

"""What holds at every moment of any match. The tests and the long soak both check it."""

from collections import Counter

from turnwright.forest.bots.driver import play_one
from turnwright.forest.rules import events
from turnwright.forest.rules.legal import legal_commands


def everything_in(match):
    """Every item in a bag, a magazine, a room or a pool, but for claws and their like."""
    world, total = match.world, Counter()
    items = world.ruleset.items
    for bag in (*world.loot.values(), *(c.bag for c in world.characters)):
        total.update(bag.counts())
    for character in world.characters:
        for gun, rounds in character.magazines.items():
            total[items[gun].weapon.ammo] += rounds
    for kind, pool in world.pools.items():
        for card, left in zip(world.ruleset.rooms[kind].cards, pool, strict=True):
            assert left >= 0
            total.update({item: count * left for item, count in card.items.items()})
    return Counter({item: n for item, n in total.items() if n and not items[item].innate})


def change_told(match, since):
    """The items that the events from `since` on bring into the match, less those they use up."""
    change, items = Counter(), match.world.ruleset.items
    for event in match.events[since:]:
        if isinstance(event, (events.Used, events.Activated, events.Threw, events.UsedOn)):
            change[event.item] -= not (items[event.item].kept or items[event.item].charges)
        elif isinstance(event, (events.TrapSet, events.RanOut)):
            change[event.item] -= getattr(event, "used_up", True)
        elif isinstance(event, events.Lost):
            change.subtract(event.items)
        elif isinstance(event, events.Struck) and items[event.weapon].weapon.ammo:
            change[items[event.weapon].weapon.ammo] -= 1
        elif isinstance(event, (events.LootPlaced, events.TrapDisarmed, events.Gained)):
            change.update(event.items)
        elif isinstance(event, events.GoalReached):
            change.update(event.gained)
            change.subtract(event.spent)
    return change


class Ledger:
    """Checks that no item comes or goes untold, in a match that records its events."""

    def __init__(self, match):
        self.match, self.due, self.since = match, everything_in(match), len(match.events)

    def check(self):
        self.due.update(change_told(self.match, self.since))
        self.since = len(self.match.events)
        assert everything_in(self.match) == self.due


def check_state(match):
    world, end = match.world, match.notices
    living = [c for c in world.characters if c.alive]
    assert list(end.alive) == [c.id for c in living]
    assert sorted([*end.alive, *(d.who for d in world.deaths)]) == list(range(len(end.names)))
    for c in living:
        assert world.map.rooms[c.room].enterable
        assert world.knowledge[c.id].exits[c.room] == world.map.neighbors(c.room)
        assert 0 <= c.wounds < world.ruleset.combat.wounds_per_life
        assert all(c.bag.count(item.id) for item in c.equipment.values())
    assert not any(c.bag.counts() or c.hidden for c in world.characters if not c.alive)
    assert end.round <= world.ruleset.match.round_limit
    if match.over:
        assert end.winner is None or end.winner in set(end.alive) - set(end.wanderers)
        assert (end.winner is None) == (end.outcome in ("no_survivors", "round_limit"))
        assert (end.ending is not None) == (end.outcome == "story")
    else:
        assert match.waiting_for()
        assert all(legal_commands(match.view(seat)) for seat in match.waiting_for())


def play_checked(match, bots, every=1):
    """Plays the bots to the end, with a check after each `every` commands and after the last."""
    ledger = Ledger(match) if match.world.recording else None
    most = 100 * len(bots) * match.world.ruleset.match.round_limit
    while not match.over:
        assert play_one(match, bots)
        assert match.actions < most, "a bot is going round in circles"
        if match.over or match.actions % every == 0:
            check_state(match)
    if ledger:
        ledger.check()

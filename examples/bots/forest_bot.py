"""A DarkForest bot: `turnwright simulate forest --bot examples/bots/forest_bot.py`."""

import random
from collections import Counter

from turnwright.api import forest


class Scout:
    """Searches new rooms, wears its best gear, flees bad odds, and ends up in the center."""

    def __init__(self) -> None:
        self.visits: Counter[tuple[int, int]] = Counter()

    def propose(self, view: forest.View) -> forest.Command:
        if fight := view.encounter:
            runs = fight.can_retreat and fight.my_chance + 15 < fight.their_chance
            return forest.Choose(forest.Choice.RETREAT if runs else forest.Choice.ATTACK)
        return self.act(view) if view.phase == "action" else self.walk(view)

    def act(self, view: forest.View) -> forest.Command:
        for command in view.legal:
            if isinstance(command, forest.Use | forest.Reload):
                return command
            if isinstance(command, forest.Equip):
                worn = view.me.equipment.get(view.items[command.item].slot)
                if worth(view, command.item) > (worth(view, worn) if worn else 0):
                    return command
        here = next(room for room in view.rooms if room.at == view.me.at)
        if forest.Explore() in view.legal and not here.searched and "here" not in view.hints:
            return forest.Explore()
        return forest.StartMovement()

    def walk(self, view: forest.View) -> forest.Command:
        self.visits[view.me.at] += 1
        # Late in a match the forest closes, from the outside in.
        doomed, center = {room.at for room in view.doomed}, view.places["center"]

        def cost(to: tuple[int, int]) -> int:
            distance = abs(to[0] - center[0]) + abs(to[1] - center[1]) if doomed else 0
            return 5 * (to in doomed) + 2 * self.visits[to] + distance

        moves = [move for move in view.legal if isinstance(move, forest.Move)]
        if not moves or (doomed and view.me.at == center):
            return forest.Hide()
        random.shuffle(moves)
        return min(moves, key=lambda move: cost(move.to))


def worth(view: forest.View, item: str) -> int:
    card = view.items[item]
    if card.weapon is None:
        return card.protection + card.agility + card.initiative - card.exposure
    rounds = view.me.magazines.get(item, 0) + view.me.bag.get(card.weapon.ammo, 0)
    return card.weapon.hit if rounds or not card.weapon.ammo else 0

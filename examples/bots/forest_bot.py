"""A DarkForest bot: `turnwright simulate forest --bot examples/bots/forest_bot.py`."""

import random
from collections import Counter

from turnwright.api import forest


class Scout:
    """Searches new rooms, keeps its best weapon in hand, and fights only with the odds."""

    def __init__(self) -> None:
        self.visits: Counter[tuple[int, int]] = Counter()

    def propose(self, view: forest.View) -> forest.Command:
        if fight := view.encounter:
            runs = fight.can_retreat and fight.my_chance < fight.their_chance
            return forest.Choose(forest.Choice.RETREAT if runs else forest.Choice.ATTACK)
        if view.phase == "action":
            return self.act(view)
        self.visits[view.me.at] += 1
        doomed = [room.at for room in view.doomed]
        moves = [move for move in view.legal if isinstance(move, forest.Move)]
        if not moves:
            return forest.Hide()
        random.shuffle(moves)
        return min(moves, key=lambda move: (move.to in doomed, self.visits[move.to]))

    def act(self, view: forest.View) -> forest.Command:
        for command in view.legal:
            if isinstance(command, forest.Use | forest.Reload):
                return command
            if isinstance(command, forest.Equip):
                worn = view.me.equipment.get(view.items[command.item].slot)
                if worn is None or hit_of(view, command.item) > hit_of(view, worn):
                    return command
        if forest.Explore() in view.legal and not self.visits[view.me.at]:
            return forest.Explore()
        return forest.StartMovement()


def hit_of(view: forest.View, item: str) -> int:
    weapon = view.items[item].weapon
    return weapon.hit if weapon else 0

"""The NPC: explores by the nearest unvisited room, and weighs up each round of a fight."""

from turnwright.forest.bots.tactics import first_foe
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import Figure, View


def retreat_chance(view: View, foe: Figure) -> int:
    """In percent."""
    temper, me = view.ruleset.npc, view.me
    chance = temper.retreat + temper.retreat_per_wound * me.wounds
    chance += temper.retreat_per_initiative * max(0, foe.stats.initiative - me.stats.initiative)
    chance += temper.retreat_per_protection * max(0, foe.stats.protection - me.stats.protection)
    if foe.weapon is not None and foe.weapon.ranged:
        chance += temper.retreat_facing_ranged
    if me.hidden:
        chance -= temper.hidden_courage
    return max(0, min(chance, 100))


class NpcController(Walker):
    """It leaves closing rooms, and knows nothing of clues, traps or the story."""

    def stands(self, view: View, foe: Figure) -> bool:
        return self.rng.below(100) >= retreat_chance(view, foe)

    def act(self, view: View) -> Command:
        chore = self.outfitter.tend_gear(view, lights=True)
        if chore is not None:
            return chore
        foe = first_foe(view)
        if foe is not None:
            if not (view.attacked or view.explored or view.moved) and self.stands(view, foe):
                return commands.Attack(foe.id)
        elif not view.explored and (view.room not in view.known.searched or "here" in view.hints):
            return commands.EXPLORE
        return commands.START_MOVEMENT

    def walk(self, view: View) -> int:
        step = self.explore_on(view)
        if step != NOWHERE or self.rng.below(100) < view.ruleset.npc.hide:
            return step
        return self.patrol(view)

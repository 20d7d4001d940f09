"""The second layer of a session: what the turn's owner may do in the action phase."""

from turnwright.core.grid import Position
from turnwright.forest.rules import errors, events, traps, travel
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects import goods, using
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import SEARCHED, USED
from turnwright.forest.rules.referee import Referee
from turnwright.forest.rules.searching import search
from turnwright.forest.rules.sight import look_around, read_clues
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.world import can_meet


class Actions(Referee):
    def equip(self, item: str) -> None:
        owner = self._require(Phase.ACTION).owner
        worn = owner.equipment.get(owner.bag.item(item).slot)
        owner.equip(item)
        if self.world.recording:
            self.world.tell(owner, events.Equipped(owner.id, item))
        if worn is not None and worn.id != item:
            goods.burn(self.world, owner, worn)
        self._take_stock(owner)
        self._settle()

    def unequip(self, item: str) -> None:
        owner = self._require(Phase.ACTION).owner
        owner.unequip(item)
        look_around(self.world, owner)
        if self.world.recording:
            self.world.tell(owner, events.Unequipped(owner.id, item))
        # Or else a lamp put out before each turn's end would never burn down.
        goods.burn(self.world, owner, self.world.ruleset.items[item])
        self._settle()

    def use(self, item: str) -> None:
        using.use(self.world, self._require(Phase.ACTION).owner, item, USED, -1)
        self._settle()

    def throw(self, item: str, to: Position) -> None:
        using.throw(self.world, self._require(Phase.ACTION).owner, item, self.world.grid.room(to))
        self._settle()

    def use_on(self, item: str, to: Position) -> None:
        using.use_on(self.world, self._require(Phase.ACTION).owner, item, self.world.grid.room(to))
        self._settle()

    def reload(self) -> None:
        owner = self._require(Phase.ACTION).owner
        rounds = owner.reload()
        if self.world.recording:
            self.world.tell(owner, events.Reloaded(owner.id, owner.equipment["weapon"].id, rounds))

    def set_trap(self, item: str) -> None:
        traps.set_trap(self.world, self._require(Phase.ACTION).owner, item)

    def disarm(self) -> None:
        owner = self._require(Phase.ACTION).owner
        traps.disarm(self.world, owner, self.resolver.dice)
        self._settle()
        if not owner.alive:
            self.phase = Phase.FINISHED

    def unlock(self, to: Position) -> None:
        travel.unlock(self.world, self._require(Phase.ACTION).owner, self.world.grid.room(to))

    def explore(self) -> None:
        turn = self._require(Phase.ACTION)
        if turn.explored:
            raise errors.AlreadyExplored
        turn.explored = True
        turn.owner.hidden = False
        turn.owner.make_noise(self.world.ruleset.hearing.explore)
        search(self.world, turn.owner, self.rng)
        set_off(self.world, SEARCHED, turn.owner)
        self._settle()
        enemy = self.world.first_enemy(turn.owner, even_hidden=True)
        if enemy is not None and turn.owner.alive:
            self._begin_encounter(turn.owner, enemy, "explore")

    def attack(self, target: int) -> None:
        turn = self._require(Phase.ACTION)
        if turn.attacked:
            raise errors.AlreadyAttacked
        for enemy in self.world.characters:
            if int(enemy.id) == target and can_meet(turn.owner, enemy) and not enemy.hidden:
                turn.attacked = True
                self._begin_encounter(turn.owner, enemy, "attack")
                return
        # One refusal for the absent, the dead and the hidden, so that it gives nobody away.
        raise errors.TargetNotSeen

    def _take_stock(self, owner: Character) -> None:
        look_around(self.world, owner)
        read_clues(self.world, owner)

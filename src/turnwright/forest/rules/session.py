"""A turn from beginning to end. Every method checks first, so a refusal changes nothing."""

from turnwright.core.grid import Position
from turnwright.forest.rules import commands, errors, events, travel
from turnwright.forest.rules.actions import Actions
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects import body, goods
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import HID, SILENT, TURN
from turnwright.forest.rules.story import read_compass
from turnwright.forest.rules.turn import Phase, Turn


class Session(Actions):
    """Plays turns in whatever order they are begun. Commands act for the turn's owner."""

    def apply(self, who: int, command: commands.Command) -> None:
        """Carries out a command from one character, who need not own the turn."""
        if not self.world.character(who).alive:
            raise errors.CharacterDead
        if isinstance(command, commands.Choose):
            self.choose(who, command.choice)
        elif self.encounter is not None and isinstance(command, commands.Use):
            self._use_in_fight(self.encounter, who, command.item)
        elif self.turn is None or self.turn.owner.id != who or self.phase is Phase.FINISHED:
            raise errors.NotYourTurn
        elif isinstance(command, commands.StartMovement):
            self.start_movement()
        elif isinstance(command, commands.Move):
            self.move(command.to)
        elif isinstance(command, commands.Explore):
            self.explore()
        elif isinstance(command, commands.Hide):
            self.hide()
        elif isinstance(command, commands.Attack):
            self.attack(command.target)
        elif isinstance(command, commands.Equip):
            self.equip(command.item)
        elif isinstance(command, commands.Unequip):
            self.unequip(command.item)
        elif isinstance(command, commands.Use):
            self.use(command.item)
        elif isinstance(command, commands.Reload):
            self.reload()
        elif isinstance(command, commands.SetTrap):
            self.set_trap(command.item)
        elif isinstance(command, commands.Disarm):
            self.disarm()
        elif isinstance(command, commands.Unlock):
            self.unlock(command.to)
        elif isinstance(command, commands.Throw):
            self.throw(command.item, command.to)
        elif isinstance(command, commands.UseOn):
            self.use_on(command.item, command.to)
        else:
            raise errors.MalformedCommand(reason=type(command).__name__)

    def begin_turn(self, who: int) -> None:
        world = self.world
        owner = world.character(who)
        if not owner.alive:
            raise errors.CharacterDead
        if self.phase is not Phase.FINISHED:
            raise errors.TurnInProgress
        self.turn = Turn(owner)
        self.phase = Phase.ACTION
        owner.noise = 0
        owner.held = max(0, owner.held - 1)
        world.knowledge[who].turns += 1
        if world.recording:
            world.tell(owner, events.TurnBegan(who))
        if owner.used:
            owner.used = ()
        if (owner.triggers | owner.bag.triggers | world.room_triggers) & TURN:
            self._pass_time(owner)
            if not owner.alive:
                return
        if world.recording:
            heard = world.hints(owner)
            if heard:
                world.tell(owner, events.Heard(who, heard))
        self._take_stock(owner)
        read_compass(world, owner)

    def start_movement(self) -> None:
        self._require(Phase.ACTION)
        self.phase = Phase.MOVEMENT

    def move(self, to: Position) -> None:
        turn = self._require(Phase.MOVEMENT)
        room = self.world.grid.room(to)
        if turn.moved:
            raise errors.AlreadyMoved
        if turn.owner.held > 0:
            raise errors.Held
        if not self.world.map.leads(turn.owner.room, room):
            raise errors.NoPassage
        turn.moved = True
        if not turn.owner.traits & SILENT:
            turn.owner.make_noise(self.world.ruleset.hearing.walk)
        travel.relocate(self.world, turn.owner, room, self.resolver.dice, fleeing=False)
        self._settle()
        enemy = self.world.first_enemy(turn.owner, even_hidden=False)
        if enemy is None or not turn.owner.alive:
            self.phase = Phase.FINISHED
        else:
            self._begin_encounter(turn.owner, enemy, "move")

    def hide(self) -> None:
        owner = self._require(Phase.MOVEMENT).owner
        if self.world.recording and owner.hidden:
            self.world.tell(owner, events.Hid(owner.id))  # staying hidden shows nobody anything
        elif self.world.recording:
            self.world.tell_room(owner.room, events.Hid(owner.id))
        owner.hidden = True
        self.phase = Phase.FINISHED
        set_off(self.world, HID, owner)
        self._settle()

    def _pass_time(self, owner: Character) -> None:
        """Each turn's effects come first, so that a status of three turns has three."""
        borne = list(owner.statuses)
        set_off(self.world, TURN, owner)
        self._settle()
        body.run_down(self.world, owner, borne)
        for item in [worn for worn in owner.equipment.values() if worn.burns]:
            goods.burn(self.world, owner, item)
        self._settle()

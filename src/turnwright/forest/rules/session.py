"""Phases and preconditions. Every method checks first, so a refusal changes nothing."""

from typing import Final

from turnwright.core.grid import Position
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules import commands, errors, events, traps, travel
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, CombatResolver, Dice, Outcome, RoundResult
from turnwright.forest.rules.effects import body, engine, goods, using
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import (
    HID,
    MET,
    SEARCHED,
    SILENT,
    TURN,
    USED,
    USED_IN_FIGHT,
)
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.searching import search
from turnwright.forest.rules.sight import look_around, read_clues
from turnwright.forest.rules.story import read_compass
from turnwright.forest.rules.turn import Phase, Turn
from turnwright.forest.rules.world import World, can_meet

_PHASE_NAMES: Final = {
    Phase.ACTION: Text("action", "行动"),
    Phase.MOVEMENT: Text("movement", "移动"),
}


class Session:
    """Plays turns in whatever order they are begun. Commands act for the turn's owner."""

    def __init__(self, world: World, rng: Rng, dice: Dice | None = None) -> None:
        self.world = world
        self.rng = rng
        self.resolver = CombatResolver(world.ruleset, Dice(rng) if dice is None else dice)
        self.phase = Phase.FINISHED
        self.turn: Turn | None = None
        self.encounter: Encounter | None = None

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
            if enemy.id == target and can_meet(turn.owner, enemy) and not enemy.hidden:
                turn.attacked = True
                self._begin_encounter(turn.owner, enemy, "attack")
                return
        # One refusal for the absent, the dead and the hidden, so that it gives nobody away.
        raise errors.TargetNotSeen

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
        if not self.world.map.can_move(turn.owner.room, room):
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

    def choose(self, who: int, choice: Choice) -> None:
        """Takes one side's choice. The round is fought when the second comes in."""
        encounter = self._require_encounter()
        encounter.check_choice(self.world, who, choice)
        encounter.choices[who] = choice
        if len(encounter.choices) == 2:
            self._play_round(encounter)

    def fight(self, choices: dict[int, Choice]) -> RoundResult:
        """Takes both sides' choices at once, or neither."""
        encounter = self._require_encounter()
        if set(choices) != {encounter.owner.id, encounter.other.id}:
            raise errors.ChoicesIncomplete
        for who, choice in choices.items():
            encounter.check_choice(self.world, who, choice)
        encounter.choices.update(choices)
        return self._play_round(encounter)

    def _use_in_fight(self, encounter: Encounter, who: int, item: str) -> None:
        foe = encounter.opponent(who)
        if foe is None:
            raise errors.NotYourTurn
        if who in encounter.choices:
            raise errors.AlreadyChosen
        using.use(self.world, self.world.characters[who], item, USED_IN_FIGHT, foe.id)
        self._settle()

    def _pass_time(self, owner: Character) -> None:
        """Each turn's effects come first, so that a status of three turns has three."""
        borne = list(owner.statuses)
        set_off(self.world, TURN, owner)
        self._settle()
        body.run_down(self.world, owner, borne)
        for item in list(owner.equipment.values()):
            goods.burn(self.world, owner, item)
        self._settle()

    def _settle(self) -> None:
        """Runs the effects that were set off. They may end the fight, or the turn."""
        if not self.world.firings:
            return
        engine.settle(self.world, self.resolver.dice, self.rng)
        encounter = self.encounter
        if encounter is not None and encounter.is_broken():
            encounter.break_off(self.world)
            self._leave(encounter)
        elif self.turn is not None and not self.turn.owner.alive:
            self.phase = Phase.FINISHED

    def _take_stock(self, owner: Character) -> None:
        look_around(self.world, owner)
        read_clues(self.world, owner)

    def _begin_encounter(self, owner: Character, enemy: Character, cause: str) -> None:
        self.encounter = Encounter(owner, enemy, cause, self.phase)
        if self.world.recording:
            at = self.world.grid.position(owner.room)
            began = events.EncounterBegan(owner.id, enemy.id, at, cause, self.phase.value)
            self.world.tell_room(owner.room, began)
        self.phase = Phase.ENCOUNTER
        set_off(self.world, MET, owner, enemy.id)
        set_off(self.world, MET, enemy, owner.id)
        self._settle()

    def _play_round(self, encounter: Encounter) -> RoundResult:
        result = encounter.play_round(self.world, self.resolver, self.rng)
        if result.outcome is not Outcome.CONTINUES:
            self._leave(encounter)
        self._settle()
        return result

    def _leave(self, encounter: Encounter) -> None:
        if self.turn is not None and encounter.owner.room != encounter.room:
            self.turn.moved = True
        resumes = encounter.began_in is Phase.ACTION and encounter.owner.alive
        self.phase = Phase.ACTION if resumes else Phase.FINISHED
        self.encounter = None

    def _require(self, phase: Phase) -> Turn:
        if self.phase is not phase or self.turn is None:
            raise errors.WrongPhase(phase=_PHASE_NAMES[phase])
        return self.turn

    def _require_encounter(self) -> Encounter:
        if self.encounter is None:
            raise errors.NotInEncounter
        return self.encounter

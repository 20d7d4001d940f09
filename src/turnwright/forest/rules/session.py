"""Phases and preconditions. Every method checks first, so a refusal changes nothing."""

from typing import Final

from turnwright.core.grid import Position
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules import commands, errors, events, traps, travel
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, CombatResolver, Dice, Outcome, RoundResult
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
            heard = world.hints(owner)
            if heard:
                world.tell(owner, events.Heard(who, heard))
        self._take_stock(owner)
        read_compass(world, owner)

    def equip(self, item: str) -> None:
        owner = self._require(Phase.ACTION).owner
        owner.equip(item)
        if self.world.recording:
            self.world.tell(owner, events.Equipped(owner.id, item))
        self._take_stock(owner)

    def unequip(self, item: str) -> None:
        owner = self._require(Phase.ACTION).owner
        owner.unequip(item)
        look_around(self.world, owner)
        if self.world.recording:
            self.world.tell(owner, events.Unequipped(owner.id, item))

    def use(self, item: str) -> None:
        owner = self._require(Phase.ACTION).owner
        owner.use(item)
        look_around(self.world, owner)
        if self.world.recording:
            self.world.tell(owner, events.Used(owner.id, item, owner.wounds))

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
        enemy = self.world.first_enemy(turn.owner, even_hidden=True)
        if enemy is not None:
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
        turn.owner.make_noise(self.world.ruleset.hearing.walk)
        travel.relocate(self.world, turn.owner, room, self.resolver.dice, fleeing=False)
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

    def _play_round(self, encounter: Encounter) -> RoundResult:
        result = encounter.play_round(self.world, self.resolver, self.rng)
        if result.outcome is not Outcome.CONTINUES:
            if self.turn is not None and encounter.owner.room != encounter.room:
                self.turn.moved = True
            resumes = encounter.began_in is Phase.ACTION and encounter.owner.alive
            self.phase = Phase.ACTION if resumes else Phase.FINISHED
            self.encounter = None
        return result

    def _require(self, phase: Phase) -> Turn:
        if self.phase is not phase or self.turn is None:
            raise errors.WrongPhase(phase=_PHASE_NAMES[phase])
        return self.turn

    def _require_encounter(self) -> Encounter:
        if self.encounter is None:
            raise errors.NotInEncounter
        return self.encounter

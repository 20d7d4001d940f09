"""The first layer of a session: its phase, its encounter, and the effects that may end either."""

from typing import Final

from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, CombatResolver, Dice, Outcome, RoundResult
from turnwright.forest.rules.effects import engine, using
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import MET, USED_IN_FIGHT
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.turn import Phase, Turn
from turnwright.forest.rules.world import World

_PHASE_NAMES: Final = {
    Phase.ACTION: Text("action", "行动"),
    Phase.MOVEMENT: Text("movement", "移动"),
}


class Referee:
    def __init__(self, world: World, rng: Rng, dice: Dice | None = None) -> None:
        self.world = world
        self.rng = rng
        self.resolver = CombatResolver(world.ruleset, Dice(rng) if dice is None else dice)
        self.phase = Phase.FINISHED
        self.turn: Turn | None = None
        self.encounter: Encounter | None = None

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

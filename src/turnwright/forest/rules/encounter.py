"""A fight between the turn's owner and one other, from meeting to parting."""

from mypy_extensions import mypyc_attr

from turnwright.core.rng import Rng
from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, CombatResolver, Dice, Outcome, RoundResult
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import CUT, FLED, HIT, STRUCK
from turnwright.forest.rules.hearing import exposure
from turnwright.forest.rules.travel import relocate
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.world import World


@mypyc_attr(acyclic=True)
class Encounter:
    def __init__(self, owner: Character, other: Character, cause: str, began_in: Phase) -> None:
        self.owner = owner
        self.other = other
        self.room = owner.room
        self.cause = cause
        self.began_in = began_in
        self.round = 1
        self.choices: dict[int, Choice] = {}  # by character id; secret until both are in

    def opponent(self, who: int) -> Character | None:
        """None for anyone who takes no part."""
        if who == self.owner.id:
            return self.other
        return self.owner if who == self.other.id else None

    def is_forced(self) -> bool:
        return self.round == 1 and self.cause == "explore"

    def check_choice(self, world: World, who: int, choice: Choice) -> None:
        if self.opponent(who) is None:
            raise errors.NotInEncounter
        if who in self.choices:
            raise errors.AlreadyChosen
        if choice is Choice.RETREAT and self.is_forced():
            raise errors.ForcedRound
        if choice is Choice.RETREAT and not world.map.neighbors(self.room):
            raise errors.NoWayOut
        if choice is Choice.RETREAT and world.characters[who].held > 0:
            raise errors.Held

    def play_round(self, world: World, resolver: CombatResolver, rng: Rng) -> RoundResult:
        """Settles the two choices, with the death or the flight that follows."""
        owner, other = self.owner, self.other
        for side in [owner, other]:
            # An item used since it chose may have cut off its retreat.
            if side.held > 0 or not world.map.neighbors(self.room):
                self.choices[side.id] = Choice.ATTACK
        result = resolver.resolve(owner, self.choices[owner.id], other, self.choices[other.id])
        last_round = self.round >= world.ruleset.combat.standoff_rounds
        if result.outcome is Outcome.CONTINUES and last_round:
            result.outcome = Outcome.STANDOFF
        victim = None if owner.alive and other.alive else other if owner.alive else owner
        if world.recording:
            self._tell_round(world, result)
        if result.wounded is not None:
            world.leave_clue(world.characters[result.wounded], "blood", "")
        self._set_off_blows(world, result)
        if victim is not None:
            killer = other if victim is owner else owner
            world.bury(victim, killer, "strike" if result.wounded is None else "wounds")
        elif result.outcome is Outcome.FLED:
            runner = owner if self.choices[owner.id] is Choice.RETREAT else other
            set_off(world, FLED, runner, other.id if runner is owner else owner.id)
            _flee(world, runner, resolver.dice, rng)
        self.choices.clear()
        if result.outcome is Outcome.CONTINUES:
            self.round += 1
        else:
            self._end(world, result)
        return result

    def is_broken(self) -> bool:
        """Whether an effect has killed a side, or moved one away."""
        owner, other = self.owner, self.other
        return not (owner.alive and other.alive and owner.room == other.room == self.room)

    def break_off(self, world: World) -> None:
        result, hearing = RoundResult(), world.ruleset.hearing
        result.outcome = Outcome.FLED if self.owner.alive and self.other.alive else Outcome.KILLED
        result.exposures = (exposure(hearing, self.owner), exposure(hearing, self.other))
        self._end(world, result)

    def _set_off_blows(self, world: World, result: RoundResult) -> None:
        for strike in result.strikes:
            if strike.hit:
                set_off(world, HIT, world.characters[strike.attacker], strike.target)
                set_off(world, STRUCK, world.characters[strike.target], strike.attacker)
        if result.wounded is not None:
            cutter = self.other if result.wounded == self.owner.id else self.owner
            set_off(world, CUT, cutter, result.wounded)
            set_off(world, STRUCK, world.characters[result.wounded], cutter.id)

    def _end(self, world: World, result: RoundResult) -> None:
        self.owner.hidden = self.other.hidden = False
        if world.recording:
            sides = (self.owner.id, self.other.id)
            ended = events.EncounterEnded(sides, result.outcome.value, result.exposures)
            world.tell_room(self.room, ended, (self.owner, self.other))

    def _tell_round(self, world: World, result: RoundResult) -> None:
        fighters = (self.owner, self.other)
        sides = (self.owner.id, self.other.id)
        choices = (self.choices[sides[0]].value, self.choices[sides[1]].value)
        world.tell_room(self.room, events.ChoicesShown(self.round, sides, choices), fighters)
        for strike in result.strikes:
            weapon = world.characters[strike.attacker].equipment["weapon"].id
            struck = events.Struck(
                strike.attacker, strike.target, weapon, strike.chance, strike.hit, strike.life_left
            )
            world.tell_room(self.room, struck, fighters)
        if result.wounded is not None:
            runner = world.characters[result.wounded]
            wounded = events.Wounded(runner.id, runner.wounds, runner.life)
            world.tell_room(self.room, wounded, fighters)


def _flee(world: World, runner: Character, dice: Dice, rng: Rng) -> None:
    to = runner.came_from
    if not world.map.can_move(runner.room, to):
        to = rng.choice(list(world.map.neighbors(runner.room)))
    relocate(world, runner, to, dice, fleeing=True)

"""Settles one round of an encounter. What follows from it is the session's business."""

from enum import Enum

from mypy_extensions import i64, mypyc_attr

from turnwright.core.rng import Rng
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import SILENT, UNPURSUED
from turnwright.forest.rules.hearing import exposure
from turnwright.forest.rules.items import Weapon
from turnwright.forest.rules.ruleset import CombatRules, Ruleset


class Choice(Enum):
    ATTACK = "attack"
    RETREAT = "retreat"


class Outcome(Enum):
    CONTINUES = "continues"
    KILLED = "killed"
    FLED = "fled"
    BOTH_RETREATED = "both_retreated"
    STANDOFF = "standoff"


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """The resolver's random source. Subclass it to script a fight."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def roll(self) -> int:
        """A number from 0 to 99."""
        return self.rng.below(100)


@mypyc_attr(acyclic=True)
class Strike:
    def __init__(self, attacker: Character, target: Character, chance: int, hit: bool) -> None:
        self.attacker = attacker.id
        self.target = target.id
        self.chance = chance
        self.hit = hit
        self.life_left = target.life


@mypyc_attr(acyclic=True)
class RoundResult:
    def __init__(self) -> None:
        self.strikes: list[Strike] = []
        self.wounded: int | None = None  # who was cut while retreating
        self.exposures = (0, 0)  # the turn's owner first
        self.outcome = Outcome.CONTINUES


@mypyc_attr(acyclic=True, free_list_len=1)
class Odds:
    """A hit chance and its parts, in percent. The four parts add up to `value`.

    Takes plain numbers, so that a view gives the same answer as the resolver.
    """

    def __init__(
        self, rules: CombatRules, weapon: Weapon | None, hidden: bool, agility: i64, protection: i64
    ) -> None:
        self.weapon: i64 = 0 if weapon is None else weapon.hit
        self.hidden: i64 = rules.hidden_bonus if hidden else 0
        self.agility = -rules.per_agility * agility
        self.protection = -rules.per_protection * protection
        self.value = self.weapon + self.hidden + self.agility + self.protection
        self.chance: i64 = 0 if weapon is None else chance_of(rules, self.value)


def chance_of(rules: CombatRules, value: i64) -> i64:
    """Reads the curve, if any: straight between its points, rounded down, and flat beyond them."""
    chance = value
    if rules.curve:
        low: i64
        high: i64
        top: i64
        low, chance = rules.curve[0]
        for point in rules.curve:
            high, top = point
            if value < high:
                if value > low:
                    chance += (top - chance) * (value - low) // (high - low)
                break
            low, chance = high, top
    return max(rules.lowest_chance, min(chance, rules.highest_chance))


def odds_against(rules: CombatRules, attacker: Character, target: Character) -> Odds:
    return Odds(
        rules, attacker.weapon, attacker.hidden, target.stats.agility, target.stats.protection
    )


def chance_against(rules: CombatRules, attacker: Character, target: Character) -> int:
    return odds_against(rules, attacker, target).chance


class CombatResolver:
    def __init__(self, ruleset: Ruleset, dice: Dice) -> None:
        self._rules = ruleset.combat
        self._hearing = ruleset.hearing
        self.dice = dice

    def resolve(
        self, owner: Character, owner_choice: Choice, other: Character, other_choice: Choice
    ) -> RoundResult:
        """`owner` is the one whose turn it is."""
        result = RoundResult()
        if owner_choice is Choice.ATTACK and other_choice is Choice.ATTACK:
            self._exchange(owner, other, result)
        elif owner_choice is Choice.ATTACK:
            self._pursue(owner, other, result)
        elif other_choice is Choice.ATTACK:
            self._pursue(other, owner, result)
        else:
            result.outcome = Outcome.BOTH_RETREATED
        if not (owner.alive and other.alive):
            result.outcome = Outcome.KILLED
        result.exposures = (exposure(self._hearing, owner), exposure(self._hearing, other))
        return result

    def _exchange(self, owner: Character, other: Character, result: RoundResult) -> None:
        if owner.stats.initiative == other.stats.initiative:
            owner_first = self.dice.roll() < 50
        else:
            owner_first = owner.stats.initiative > other.stats.initiative
        first, second = (owner, other) if owner_first else (other, owner)
        self._strike(first, second, result)
        if second.alive:
            self._strike(second, first, result)

    def _pursue(self, attacker: Character, runner: Character, result: RoundResult) -> None:
        weapon = None if runner.traits & UNPURSUED else attacker.weapon
        if weapon is not None and weapon.pursues:
            self._strike(attacker, runner, result)
        elif weapon is not None and not weapon.ranged and self._rules.flee_wounds > 0:
            runner.wound(self._rules.flee_wounds, self._rules.wounds_per_life)
            result.wounded = runner.id
        if runner.alive:
            runner.make_noise(0 if runner.traits & SILENT else self._hearing.flee)
            result.outcome = Outcome.FLED

    def _strike(self, attacker: Character, target: Character, result: RoundResult) -> None:
        if not attacker.try_strike():
            return
        chance = chance_against(self._rules, attacker, target)
        hit = self.dice.roll() < chance
        if hit:
            own = None if attacker.weapon is None else attacker.weapon.damage
            target.lose_life(self._rules.damage if own is None else own)
        result.strikes.append(Strike(attacker, target, chance, hit))

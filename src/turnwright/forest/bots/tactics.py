"""Sums and signs that a bot can read from its view."""

from turnwright.forest.rules.character import are_foes
from turnwright.forest.rules.combat import Odds
from turnwright.forest.rules.effects.words import UNPURSUED
from turnwright.forest.rules.view import Figure, View


def first_foe(view: View) -> Figure | None:
    for other in view.others:
        if are_foes(view.me.kind, other.kind):
            return other
    return None


def duel_chance(mine: int, theirs: int, lead: int) -> float:
    """The chance of landing the first hit, given both hit chances and the lead in initiative."""
    if mine == 0:
        return 0.0
    p, q = mine / 100, theirs / 100
    both_hit = 1.0 if lead > 0 else 0.5 if lead == 0 else 0.0
    return (p * (1 - q) + p * q * both_hit) / (p + q - p * q)


def win_chance(view: View, foe: Figure) -> int:
    """In percent and roughly, for a fight to the end. A foe's gun is taken to be loaded."""
    me = view.me
    mine = _chance(view, me, foe)
    gun = me.weapon is not None and me.weapon.magazine > 0
    if gun and view.magazines.get(me.equipment["weapon"].id, 0) == 0:
        mine = 0
    once = duel_chance(mine, _chance(view, foe, me), me.stats.initiative - foe.stats.initiative)
    chance = 1.0
    for _ in range(max(1, _hits_to_kill(me, foe) - _hits_to_kill(foe, me) + 1)):
        chance *= once
    return int(100 * chance)


def retreat_risk(view: View, foe: Figure) -> int:
    """The chance of dying, in percent, by retreating from a foe who attacks."""
    rules, weapon = view.ruleset.combat, foe.weapon
    if weapon is None or view.me.traits & UNPURSUED:
        return 0
    if view.me.life > max(rules.damage, weapon.damage or 0):
        return 0
    if weapon.pursues:
        return _chance(view, foe, view.me)
    fatal = not weapon.ranged and view.me.wounds + rules.flee_wounds >= rules.wounds_per_life
    return 100 if fatal else 0


def senses_company(view: View) -> bool:
    """By ear, by light, or by tracks that are still warm."""
    if view.hints or view.glows or view.sightings:
        return True
    now, clues = view.notices.round, view.known.clues.get(view.room)
    return clues is not None and any(c.kind == "tracks" and now - c.made <= 1 for c in clues)


def fresh_trail(view: View, kind: str) -> str:
    """The direction in which `blood` or `tracks` show someone to have just left, or empty."""
    clues = view.known.clues.get(view.room)
    if clues is not None:
        for clue in clues:
            if clue.kind == kind and view.notices.round - clue.made <= 2:
                return clue.toward
    return ""


def _hits_to_kill(attacker: Figure, target: Figure) -> int:
    damage = 1 if attacker.weapon is None else attacker.weapon.damage or 1
    return (target.life + damage - 1) // damage


def _chance(view: View, attacker: Figure, target: Figure) -> int:
    if attacker.weapon is not None and attacker.weapon.damage == 0:
        return 0
    rules = view.ruleset.combat
    return Odds(
        rules, attacker.weapon, attacker.hidden, target.stats.agility, target.stats.protection
    ).chance

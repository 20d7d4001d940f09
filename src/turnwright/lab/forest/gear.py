"""For each weapon, armor and light, a situation in which it beats every other of its slot.

The figures are exact, from the rules' own formulas. A fight is to the death, with loaded guns.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from turnwright.core.text import Text
from turnwright.forest.bots.tactics import duel_chance
from turnwright.forest.rules.character import Character, Kind, create_human
from turnwright.forest.rules.combat import chance_against
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.searching import draws

_DUEL = Text("{stance}, against {foe}: % won", "{stance}，对手装备{foe}：胜率 %")
_STANCES = {False: Text("In the open", "正面交锋"), True: Text("From hiding", "伏击")}
_PURSUIT = Text("The foe retreats unhurt: % killed", "对手无伤回退：击杀率 %")
_AMBUSHED = Text("Ambushed by {foe}: % won", "被装备{foe}的对手伏击：胜率 %")
_SEARCH = Text("Searching: cards drawn", "探索：抽牌数")
_QUIET = Text("Searching with no glow: cards drawn", "不发光地探索：抽牌数")
_READING = Text("Tracking: rounds for which tracks can be read", "追踪：脚印可辨认的回合数")
_SCOUTING = Text("Scouting: rooms lit in a line", "侦察：直线照亮的房间数")

Score = Callable[[Character], float]


@dataclass(frozen=True)
class Niche:
    """Where an item leads its slot by the widest margin. With no `situation` it never leads."""

    item: str
    situation: Text | None
    score: float = 0.0
    runner_up: str | None = None  # None for the empty slot
    runner_up_score: float = 0.0


def niches(ruleset: Ruleset) -> list[Niche]:
    gear = [item for item in ruleset.items.values() if item.slot and not item.innate]
    return [_niche(ruleset, item, gear) for item in gear]


def _niche(ruleset: Ruleset, item: Item, gear: list[Item]) -> Niche:
    rivals = [None, *(other for other in gear if other.slot == item.slot and other is not item)]
    best, widest = Niche(item.id, None), 0.0
    for name, score in _lighting(ruleset) if item.slot == "light" else _fights(ruleset, gear):
        own = score(wearing(ruleset, item))
        others = [(score(wearing(ruleset, r, bare=item.slot)), r) for r in rivals]
        second, rival = max(others, key=lambda pair: pair[0])
        if own - second > widest:
            widest = own - second
            best = Niche(item.id, name, own, rival.id if rival else None, second)
    return best


def wearing(ruleset: Ruleset, *items: Item | None, bare: str = "") -> Character:
    human = create_human(ruleset, Text("", ""), Kind.NPC, 0)
    if bare in human.equipment:
        human.unequip(human.equipment[bare].id)
    for item in filter(None, items):
        human.bag.add(item)
        human.equip(item.id)
    return human


def duel_odds(ruleset: Ruleset, me: Character, foe: Character) -> float:
    """The chance that `me` lands the first hit."""
    mine, theirs = (chance_against(ruleset.combat, a, b) for a, b in ((me, foe), (foe, me)))
    return duel_chance(mine, theirs, me.stats.initiative - foe.stats.initiative)


def _fights(ruleset: Ruleset, gear: list[Item]) -> Iterator[tuple[Text, Score]]:
    def duel(foe: Character, hidden: bool, me: Character) -> float:
        me.hidden = hidden
        return 100 * duel_odds(ruleset, me, foe)

    def pursuit(me: Character) -> float:
        pursues = me.weapon is not None and me.weapon.pursues
        return chance_against(ruleset.combat, me, wearing(ruleset)) if pursues else 0

    yield _PURSUIT, pursuit
    armors = [item for item in gear if item.slot in ("body", "head")]
    for weapon in (item for item in gear if item.weapon):
        for armor in (None, *armors):
            name = weapon.name
            if armor is not None:
                name = Text("{a} and {b}", "{a}和{b}").fill(a=weapon.name, b=armor.name)
            foe, lurker = wearing(ruleset, weapon, armor), wearing(ruleset, weapon, armor)
            lurker.hidden = True
            for hidden, stance in _STANCES.items():
                yield _DUEL.fill(stance=stance, foe=name), partial(duel, foe, hidden)
            yield _AMBUSHED.fill(foe=name), partial(duel, lurker, False)


def _lighting(ruleset: Ruleset) -> Iterator[tuple[Text, Score]]:
    search, sight = ruleset.search, ruleset.sight
    yield _SEARCH, lambda me: int(draws(search, me.stats.exploration))
    yield _QUIET, lambda me: 0 if me.glow > 0 else int(draws(search, me.stats.exploration))
    if sight is not None:
        yield _READING, lambda me: sight.lasts["tracks"] + int(sight.per_reading * me.stats.reading)
        yield _SCOUTING, lambda me: int(me.stats.reach)

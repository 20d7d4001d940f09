"""What gear, statuses and effects are worth at any time: roughly, in points of hit chance."""

from typing import Final

from mypy_extensions import i64

from turnwright.forest.rules.effects import words
from turnwright.forest.rules.effects.words import Effect, Step
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.stats import Stats
from turnwright.forest.rules.view import View

WOUND: Final = 12
LIFE: Final = 40
_BY_AMOUNT: Final = {"wound": -WOUND, "heal": WOUND, "damage": -LIFE, "restore": LIFE, "noise": -1}
_FLAT: Final = {"hide": 4, "expose": -4, "give": 4, "take": -4, "steal": -4, "reveal": 2}
_TRAITS: Final = {
    words.TRACKLESS: 2,
    words.SILENT: 3,
    words.UNPURSUED: 4,
    words.TRAPPROOF: 4,
    words.DEAF: -6,
    words.STUCK: -2,
}
_OFTEN: Final = words.TURN | words.ENTERED
_HORIZON: Final = 4  # the turns for which something without an end is counted
_DEPTH: Final = 3  # statuses may apply each other in a ring


def stats_worth(ruleset: Ruleset, stats: Stats) -> i64:
    """Light that can be heard is worth less than none."""
    rules = ruleset.combat
    worth = stats.agility * rules.per_agility + stats.protection * rules.per_protection
    return worth + stats.initiative + stats.exploration - stats.exposure


def traits_worth(traits: int) -> int:
    total = 0
    if traits:
        for trait, worth in _TRAITS.items():
            total += worth if traits & trait else 0
    return total


def powers_worth(ruleset: Ruleset, item: Item) -> int:
    """Of what it does by itself while it is equipped."""
    if not (item.traits or item.triggers):
        return 0
    return traits_worth(item.traits) + passive_worth(ruleset, item.effects, 0)


def status_worth(ruleset: Ruleset, status_id: str, depth: int = 0) -> int:
    if depth > _DEPTH:
        return 0
    status = ruleset.statuses[status_id]
    worth = stats_worth(ruleset, status.stats) + traits_worth(status.traits)
    worth += status.stats.reach + status.stats.reading
    return worth + passive_worth(ruleset, status.effects, status.turns, depth + 1)


def hiding_hurts(view: View) -> bool:
    """Whether one of its statuses punishes it for hiding."""
    for status_id in view.me.statuses:
        effects = [e for e in view.ruleset.statuses[status_id].effects if e.trigger & words.HID]
        if passive_worth(view.ruleset, tuple(effects), 1) < 0:
            return True
    return False


def passive_worth(ruleset: Ruleset, effects: tuple[Effect, ...], turns: int, depth: int = 0) -> int:
    """To whoever bears or springs them, for so many turns (0 for no end)."""
    total = 0
    for effect in effects:
        if effect.trigger & words.BY_COMMAND:
            continue
        mine = theirs = 0
        for step in effect.steps:
            # A status that takes itself off has only been used up.
            worth = 0 if step.do == "remove" else step_worth(ruleset, step, depth)
            if step.who in ("self", "everyone"):
                mine += worth
            if step.who in ("other", "others", "everyone"):
                theirs += worth
        often = min(turns or _HORIZON, _HORIZON) if effect.trigger & _OFTEN else 1
        total += (mine - theirs // 4) * often * effect.times * effect.chance // 100
    return total


def step_worth(ruleset: Ruleset, step: Step, depth: int = 0) -> int:
    """To the one whom it touches."""
    if step.do == "apply":
        return status_worth(ruleset, step.what, depth)
    if step.do == "remove":
        return -status_worth(ruleset, step.what, depth)
    if step.do == "hold":
        return -4 * step.lasts
    return _BY_AMOUNT.get(step.do, 0) * step.amount + _FLAT.get(step.do, 0)

"""Makes recipes at random that feed on each other, to look for work that no budget counts."""

import random

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions
from turnwright.autochess.battle.measures import MEASURES
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.packs.content import rebuild

WINDOW = ["before_use", "targeted"]
OUTSIDE_WINDOW = [trigger for trigger in TRIGGERS if trigger not in WINDOW]
GROUPS = ["allies", "enemies", "others", "everyone"]
ACTIVES, PASSIVES, BUFFS = ["a0", "a1"], ["p0", "p1", "p2"], ["b0", "b1"]


def greedy_catalog(shipped, seed):
    """`shipped` is the auto chess's merged data. The piece `glutton` holds the new recipes."""
    dice = random.Random(seed)
    behaviors = {name: _recipe(dice, "active") for name in ACTIVES}
    behaviors |= {name: _recipe(dice, "passive") for name in PASSIVES}
    behaviors |= {name: _recipe(dice, "buff") for name in BUFFS}
    behaviors["hold"] = {"kind": "buff", "type": "control", "steps": ["wait"]}
    glutton = {
        "max_hp": dice.choice([5, 1000, 1_000_000]),
        "action_points": dice.choice([1, 1, 3, 30, 1000]),
        "actives": dice.choices(ACTIVES, k=dice.choice([1, 4, 64])),
        "passives": dice.choices(PASSIVES, k=dice.choice([1, 4, 64])),
    }
    relics = {"trinket": shipped["relics"]["trinket"]}
    made = {"behaviors": behaviors, "pieces": {"glutton": glutton}, "relics": relics}
    return rebuild("autochess", {**shipped, **made})


def crowded_battle(catalog, piece, events, each_side=9):
    teams = [
        Team([Unit(catalog.pieces[piece], at) for at in home_positions(side)[:each_side]])
        for side in (LEFT, RIGHT)
    ]
    return Battle.between(catalog, *teams, 1, events)


def _recipe(dice, kind):
    in_window = kind != "active" and dice.random() < 0.25
    recipe = {
        "kind": kind,
        "family": "greed",
        "tags": dice.choice([[], ["attack"]]),
        "target": {"side": dice.choice(GROUPS), "pick": dice.choice(["all", "all", "random"])},
        "if": _conditions(dice, 3),
        "steps": [_step(dice, in_window) for _ in range(dice.choice([1, 2, 4, 16]))],
    }
    if kind != "active":
        recipe["when"] = (
            WINDOW if in_window else dice.sample(OUTSIDE_WINDOW, dice.choice([1, 3, 9]))
        )
        if in_window or set(recipe["when"]) & set(OUTSIDE_WINDOW[5:]):
            recipe["watch"] = dice.choice(["self", "everyone"])
    if kind == "buff":
        recipe |= {"type": dice.choice(["boon", "bane"]), "stacks": dice.random() < 0.8}
    terms = {"bonus": dice.choice([1, 2]), "duration": dice.choice([1, 20]), "count": 0}
    recipe["terms"] = {term: n for term, n in terms.items() if f"'{term}'" in str(recipe)}
    if kind == "buff" and dice.random() < 0.3:
        recipe["terms"]["uses"], recipe["vanishes"] = 1, True
    return recipe


def _conditions(dice, depth):
    if depth == 0 or dice.random() < 0.7:
        return []
    return [{"count": _measure(dice, depth - 1), "at_least": "count"}] * dice.choice([1, 16])


def _measure(dice, depth):
    crowd = {"pieces": {"side": "others", "where": _conditions(dice, depth)}}
    return dice.choice([crowd, {"held": "greed"}, dice.choice(list(MEASURES))])


def _amount(dice):
    return dice.choice([{"amount": "bonus"}, {"amount": "bonus", "per": _measure(dice, 1)}])


def _modify(dice):
    scope = dice.choice(["piece", "all_attacks", {"family": "greed"}])
    attribute = dice.choice(["max_hp", "speed", "action_points", "combo"])
    return {
        "scope": scope,
        "field": attribute if scope == "piece" else "bonus",
        dice.choice(["add", "add", "subtract", "times"]): _amount(dice),
        "mode": dice.choice(["accumulate", "maintain"]),
        "lasts": dice.choice(["battle", "source", "duration"]),
    }


def _step(dice, in_window):
    verbs = {"modify": _modify(dice), "heal": _amount(dice), "shield": _amount(dice)}
    if in_window:
        verbs["adjust"] = {"field": "damage", dice.choice(["add", "times"]): "bonus"}
    else:
        verbs |= {
            "damage": _amount(dice),
            "move": {"way": dice.choice(["toward", "away"])},
            "summon": {"piece": "glutton"},
            "buff": {"behavior": dice.choice(BUFFS)},
            "control": {"behavior": "hold"},
            "cleanse": {"type": dice.choice(["boon", "bane"])},
            "trigger": {"family": "greed"},
            "insert": {"behavior": dice.choice(ACTIVES + PASSIVES), "one_use": dice.random() < 0.5},
            "replace": {"entry": "last", "behavior": dice.choice(ACTIVES)},
            "copy": {"entry": "first", "way": dice.choice(["learn", "teach"])},
            "reorder": {"entry": "last", "at": "front"},
        }
        verbs |= {verb: {} for verb in ("leap", "push", "pull", "swap", "grant", "steal", "delay")}
    verb = dice.choice([*verbs, "modify", "modify"] + ([] if in_window else ["buff", "damage"]))
    return {verb: verbs[verb] | dice.choice([{}, {}, {"each": "others"}])}

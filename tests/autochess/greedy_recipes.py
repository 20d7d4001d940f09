"""Makes recipes at random that feed on each other, to look for work that no budget counts."""

import random
from contextlib import suppress

from tests.autochess.greedy_steps import BUFFS, Dice
from turnwright.autochess.battle.areas import AREAS
from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions
from turnwright.autochess.battle.recipe import PICKS
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.battle.triggers import (
    BETWEEN_BATTLES,
    WINDOW,
    WITHOUT_SUBJECT,
    mask_of,
    trigger_names,
)
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands
from turnwright.autochess.run.recruit import hire
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import Stock
from turnwright.core.errors import Refused
from turnwright.packs.content import rebuild

ACTIVES, PASSIVES = ["a0", "a1"], ["p0", "p1", "p2"]


def greedy_catalog(shipped, seed, in_shop=False):
    """`shipped` is the auto chess's merged data. The piece `glutton` holds the new recipes."""
    dice = random.Random(seed)
    behaviors = {name: _recipe(dice, "active", False) for name in ACTIVES}
    behaviors |= {name: _recipe(dice, "passive", in_shop) for name in PASSIVES}
    behaviors |= {name: _recipe(dice, "buff", in_shop) for name in BUFFS}
    behaviors["hold"] = {"kind": "buff", "type": "control", "steps": ["wait"]}
    glutton = {
        "traits": ["greed"],
        "max_hp": dice.choice([5, 1000, 1_000_000]),
        "action_points": dice.choice([1, 1, 3, 30, 1000]),
        "actives": dice.choices(ACTIVES, k=dice.choice([1, 4, 64])),
        "passives": dice.choices(PASSIVES, k=dice.choice([1, 4, 64])),
    }
    made = {
        "behaviors": behaviors,
        "pieces": {"glutton": glutton, "twin": glutton},
        "relics": {"trinket": shipped["relics"]["trinket"]},
        "traits": {"greed": {"levels": [{"count": 1, "passives": PASSIVES[:1]}]}},
        "economy": shipped["economy"] | {"shop": shipped["economy"]["shop"] | {"unsold": []}},
    }
    return rebuild("autochess", {**shipped, **made})


def crowded_battle(catalog, piece, events, each_side=9):
    teams = [
        Team([Unit(catalog.pieces[piece], at) for at in home_positions(side)[:each_side]])
        for side in (LEFT, RIGHT)
    ]
    return Battle.between(catalog, *teams, 1, events)


def crowded_run(catalog, events):
    """A day of a full board of gluttons that buy, teach, sell and reroll."""
    normal = catalog.economy.difficulties["normal"]
    run = Run(Stock(catalog), 1, normal, lambda *_: Lineup((), ()), events)
    camp = run.camp
    camp.team_sizes, camp.gold, camp.last_uid = (9,), 100, 9
    for uid, at in enumerate(home_positions(LEFT), 1):
        camp.keep(hire(catalog, uid, "glutton").moved(at))
    run.begin_day(False)
    day = [commands.Buy(n) for n in range(6)] + [commands.SlotCard(0, 1, 0), commands.Sell(1)]
    for command in [*day, commands.Reroll()] * 2:
        with suppress(Refused):
            run.apply(command)
    return run


def _recipe(dice, kind, in_shop):
    in_window = kind != "active" and not in_shop and dice.random() < 0.25
    when = []
    if in_window:
        when = dice.sample(trigger_names(WINDOW), dice.choice([1, 2, 4]))
    elif in_shop:
        when = dice.sample(trigger_names(BETWEEN_BATTLES), dice.choice([1, 3, 8]))
    elif kind != "active":
        when = dice.sample(trigger_names(~(WINDOW | BETWEEN_BATTLES)), dice.choice([1, 3, 9]))
    echoes = kind == "passive" and not in_window and dice.random() < 0.2
    words = Dice(dice, in_window, in_shop)
    recipe = {
        "kind": kind,
        "family": "greed",
        "tags": dice.choice([[], ["attack"]]),
        "target": _target(dice, words),
        "if": words.conditions(3),
        "steps": [words.step(2) for _ in range(dice.choice([1, 2, 4, 16]))],
    }
    if echoes:
        recipe["steps"][0] = {"trigger": {"again": True, "repeat": words.amount()}}
        watch = {"who": "everyone", "when": when if in_shop else []}
        recipe |= {"when": "settled", "watch": watch}
    elif when:
        recipe["when"] = when
        if mask_of(when) & ~WITHOUT_SUBJECT:
            recipe["watch"] = dice.choice(["self", "everyone", {"who": "others", "area": "row"}])
    if kind == "buff":
        recipe |= {"type": dice.choice(["boon", "bane"]), "stacks": dice.random() < 0.8}
    terms = {"bonus": dice.choice([1, 2, 100]), "duration": dice.choice([1, 20]), "count": 0}
    terms |= {"chance": dice.choice([50, 99]), "factor": dice.choice([50, 150])}
    # A `field` names a term of other entries, and so reads none of this one's.
    written = str(recipe).replace("'field': 'bonus'", "").replace("'count':", "")
    written = written.replace("'bonus':", "")
    recipe["terms"] = {term: n for term, n in terms.items() if f"'{term}'" in written}
    if kind == "buff" and not in_shop and dice.random() < 0.3:
        recipe["terms"]["uses"], recipe["vanishes"] = 1, True
    return recipe


def _target(dice, words):
    sides = [
        "allies",
        "others",
        "everyone",
        *(["offers", "stock"] if words.in_shop else ["enemies"]),
    ]
    target = {"side": dice.choice(sides), "pick": dice.choice(["all"] * 9 + list(PICKS))}
    if target["pick"] in ("most", "least"):
        target["by"] = words.measure(1, but=("distance", "enemy_distance"))
    if not words.in_shop:
        target |= dice.choice([{}] * 6 + [{"fallen": True}, {"area": dice.choice(list(AREAS))}])
    return target

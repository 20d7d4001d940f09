"""Little positions and random play for DarkForest's tests."""

from dataclasses import replace
from functools import cache

from turnwright.core.rng import Rng
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import Match, start_match
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.view_data import view_to_data
from turnwright.packs.content import load_forest
from turnwright.scenarios.forest.models import ForestScenario
from turnwright.scenarios.forest.setup import ScriptedDice, build_world

content = cache(load_forest)


def changed(ruleset, **parts):
    """Such as `changed(ruleset, match={"humans": 8})`."""
    return replace(ruleset, **{k: replace(getattr(ruleset, k), **v) for k, v in parts.items()})


def arena(size, *characters, rolls=(), ruleset=None, loot=(), **map_keys):
    """A match in a scenario's position. A character is its position, or its scenario keys."""
    entries = [c if isinstance(c, dict) else {"at": c} for c in characters]
    scenario = ForestScenario(
        game="forest",
        title="",
        map={"width": size[0], "height": size[1], **map_keys},
        characters=[{"name": f"C{i}", **entry} for i, entry in enumerate(entries)],
        loot=list(loot),
        steps=[],
    )
    rng = Rng(0)
    world = build_world(scenario, ruleset or content().rulesets["classic"])
    return Match(Session(world, rng, ScriptedDice(rng, list(rolls))))


def wearing(at, *items, **keys):
    return {"at": at, "bag": dict.fromkeys(items, 1), "equip": list(items), **keys}


def crowded_match(seed, recording=True):
    """Eight humans on a small map, so that random play meets every rule."""
    sizes = {"width": 3, "height": 3, "humans": 8, "spawn_distance": 1, "round_limit": 12}
    sizes["clearance"] = 0
    return start_match(changed(content().standard, match=sizes), seed, recording=recording)


def random_play(match, seed):
    """Plays random legal commands to the end, and yields before each."""
    rng = Rng(seed)
    while not match.over:
        yield
        seat = rng.choice(match.waiting_for())
        match.apply(seat, rng.choice(legal_commands(match.view(seat))))


def seen_by(match, seat):
    view = match.view(seat)
    return view_to_data(view), list(view.known.events)

"""Content full of effects: written, and generated."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random

from turnwright.forest.text import vocabulary
from turnwright.packs.content import rebuild
from turnwright.packs.document import Checker
from turnwright.packs.forest.effect_checks import check_effects
from turnwright.packs.forest.models.effects import EffectModel
from turnwright.packs.forest.models.steps import STEP_KEYS
from turnwright.packs.layers import read_game
from turnwright.packs.yaml_files import read_yaml_leniently

TRICKS = Path(__file__).parents[2] / "examples/packs/tricks"


@cache
def _tricks():
    return read_game("forest", TRICKS)


@cache
def _odd():
    return read_yaml_leniently(Path(__file__).with_name("odd_effects.yaml"))[0].data


def _data(**more):
    data = deepcopy(_tricks().data)
    for sections in (deepcopy(_odd()), more):
        for section, entries in sections.items():
            data[section].update(entries)
    return data


def with_effects(**more):
    return rebuild("forest", _data(**more)).rulesets["effects"]


@cache
def effects_ruleset():
    return with_effects()


def generated_ruleset(seed):
    """Every item, status, trap and room of the pack has gained random effects."""
    dice, data = Random(seed), _data()
    bag = data["rulesets"]["effects"]["human"]["bag"]
    for source, entries in {
        "item": [data["items"][item] for item in bag],
        "status": data["statuses"].values(),
        "trap": data["traps"].values(),
        "room": data["rooms"].values(),
        "event": data["rulesets"]["effects"]["countdown"],
    }.items():
        for entry in entries:
            entry["effects"] = [*entry.get("effects", []), _sound_effect(dice, source, data)]
    return rebuild("forest", data).rulesets["effects"]


def _sound_effect(dice, source, data):
    only = {"trap": ["sprung"], "event": ["began"]}
    whens = only.get(source) or [w for w in vocabulary.WHEN if (source, w) != ("item", "ended")]
    while True:
        effect = {"when": dice.choice(whens), "steps": [_step(dice), _step(dice)]}
        for key, value in {"delay": 1, "times": 2, "chance": 50, "where": "random"}.items():
            if dice.random() < 0.15:
                effect[key] = value
        checker = Checker(_tricks())
        check_effects(checker, (), source, [EffectModel(**effect)], data)
        # A timed event may open only a seal that the map has.
        seals = source == "event" and any(step["do"] == "open" for step in effect["steps"])
        if not (checker.faults or seals):
            return effect


def _step(dice):
    do = dice.choice(list(STEP_KEYS))
    needs, may, _ = STEP_KEYS[do]
    values = {
        **dict.fromkeys(("amount", "turns", "rounds", "within", "keeps"), (1, 2)),
        **dict.fromkeys(("if", "unless"), (*vocabulary.STATES, "poison", "mask")),
        "who": vocabulary.WHO,
        "to": vocabulary.TO,
        "what": vocabulary.NEWS,
        "clue": vocabulary.CLUES,
        "status": ("poison", "rush", "crash", "smoke_screen"),
        "items": ({"dagger": 1}, {"ember": 1}, {"thorns": 2}),
        "item": ("oil_lantern", "orb"),
        "trap": ("pit", "bell"),
        "seal": ("gate",),
    }
    keys = [*needs, *(key for key in may if dice.random() < 0.3)]
    return {"do": do, **{key: dice.choice(list(values[key])) for key in keys}}

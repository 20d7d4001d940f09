"""No recipe that loads may crash its card, or have a key that the card keeps quiet about."""

import random
import re
from pathlib import Path

import pytest
from pydantic import ValidationError
from ruamel.yaml import YAML

from tests.autochess.text.test_short import visible
from turnwright.autochess.battle.areas import CROWD_AREAS
from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.named_measures import MEASURES
from turnwright.autochess.battle.recipe import PICKS
from turnwright.autochess.battle.scopes import SCOPES
from turnwright.autochess.battle.sides import SIDES
from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.autochess.text.cards import card_text
from turnwright.autochess.text.short.cards import short_card
from turnwright.packs.autochess.binder import Binder, Names
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.autochess.recipes import build_recipe
from turnwright.packs.content import load_autochess
from turnwright.packs.document import Checker, Document

RECIPES = YAML(typ="safe").load(Path(__file__).with_name("recipes.yaml"))
TERMS = {"damage": 4, "bonus": 2, "count": 3, "shield": 5, "radius": 6, "chance": 30, "percent": 50}
ROLES = ["target", "self", "subject", "other"]
CHOICES = {
    **dict.fromkeys(["side", "who"], SIDES),
    **dict.fromkeys(["per", "by"], MEASURES),
    **dict.fromkeys(["if", "where", "if_target", "not"], STATES),
    "area": CROWD_AREAS,
    "pick": PICKS,
    "when": TRIGGERS,
    "scope": SCOPES,
    "copy": ROLES,
    "of": [*ROLES, "pieces", "cards", "reroll"],
    "count": [*MEASURES, *TERMS],
    "draw": ["pieces", "cards"],
    "rule": ["first", "last", "first_attack", "all"],
    "lasts": ["battle", "run"],
    "uses_per": ["day", "run"],
    "tag": ["attack", "consumable"],
    **dict.fromkeys(["trait", "different"], ("beast", "winged")),
    **dict.fromkeys(["family", "held"], ("claw", "poison")),
    "piece": ["tabby", "toad"],
}
# Changes that leave the meaning as it was.
SAME_MEANING = {
    "lance": [("side", "everyone")],  # The holder is not on its own line,
    "nudge": [("side", "other_allies")],  # nor ahead of itself,
    "revive": [("side", "other_allies")],  # nor dead as it acts.
    "ward": [("to", None)],  # As a damage lands, the target is the holder.
    "farmer": [("copy", "other")],  # In the shop, the subject is also the other.
}


@pytest.fixture(scope="module")
def shipped():
    return load_autochess()


def recipe_of(catalog, data):
    """None if the recipe would be refused. Each has all of `TERMS`, read or not."""
    try:
        model = RecipeModel.model_validate({**data, "terms": TERMS | data.get("terms", {})})
    except ValidationError:
        return None
    checker, behaviors = Checker(Document({})), dict.fromkeys(catalog.recipes)
    names = Names(catalog.terms, catalog.families, catalog.pieces, catalog.traits, behaviors)
    binder = Binder(checker, names, "sample", model)
    binder.unread_terms.clear()
    recipe = build_recipe(binder)
    return None if checker.faults else recipe


def both_cards(catalog, data):
    """The full text, and the short one as it shows before any tap."""
    recipe = recipe_of(catalog, data)
    if recipe is None:
        return None, None
    texts = card_text(catalog, recipe), visible(short_card(catalog, recipe), labels=True)
    for text in texts:
        assert not set("{}_\ufdd0\ufdd1\ufdd2") & set(text.en + text.zh), data
        assert not [flaw for flaw in ("  ", " ,", " .", "()", "None") if flaw in text.en], text.en
    return texts


def card(catalog, data):
    return both_cards(catalog, data)[0]


def parts(data, path=()):
    inner = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in inner:
        yield (*path, key), value
        if isinstance(value, dict | list):
            yield from parts(value, (*path, key))


def changed(data, path, value):
    """With None, the key is taken out."""
    copy = data.copy()
    if len(path) > 1:
        copy[path[0]] = changed(data[path[0]], path[1:], value)
    elif value is None:
        del copy[path[0]]
    else:
        copy[path[0]] = value
    return copy


def key_of(path):
    return next(key for key in reversed(path) if isinstance(key, str))


def other_values(path, value):
    if isinstance(value, dict | list | bool):
        return [None]
    if isinstance(value, int):
        return [None, value + 1]
    choices = CHOICES.get(key_of(path), TERMS if value in TERMS else [])
    return [None, *(choice for choice in choices if choice != value)]


@pytest.mark.parametrize("name", RECIPES)
def test_changing_any_one_key_changes_the_card(shipped, name):
    data = RECIPES[name]
    before, unsaid = both_cards(shipped, data), ([], [])
    assert before[0] is not None
    for path, value in parts(data):
        for other in other_values(path, value):
            after = both_cards(shipped, changed(data, path, other))
            for old, new, missed in zip(before, after, unsaid, strict=True):
                if new is not None and (new.en == old.en or new.zh == old.zh):
                    missed.append((key_of(path), other))
    assert unsaid[0] == SAME_MEANING.get(name, [])
    assert [each for each in unsaid[1] if each not in unsaid[0]] == []


def test_recipes_spliced_from_others_all_have_cards(shipped):
    rng, samples = random.Random(1), list(RECIPES.values())
    pool = {}
    for sample in samples:
        for path, value in parts(sample):
            pool.setdefault((key_of(path), isinstance(path[-1], int)), []).append(value)
    cards = set()
    for data in samples:
        for _ in range(80):
            path, value = rng.choice(list(parts(data)))
            spliced = rng.choice(pool.get((key_of(path), isinstance(path[-1], int)), [value]))
            trial = changed(
                data, path, rng.choice([spliced, spliced, *other_values(path, value)[-1:]])
            )
            if isinstance(path[-1], str) and isinstance(value, dict) and isinstance(spliced, dict):
                trial = changed(data, path, value | spliced)
            text = card(shipped, trial)
            if text is not None:
                data = trial
                cards.add(text)
    assert len(cards) > 150


@pytest.mark.parametrize(
    ("name", "english", "chinese"),
    [
        ("sweep", "(X is 50% of your HP)", "（X 为自身当前生命的 50%）"),
        ("lance", "HP no higher than your first-attack damage", "生命不高于自身的首个攻击伤害"),
        ("flurry", "X is 0.5 for every 3 columns", "每有 3 列，X 计 0.5"),
        ("nudge", "to the ally right in front of you", "使自身前方紧邻的友军"),
        ("revive", "a copy of the last ally to die where it fell", "最后阵亡的友军倒下的位置"),
        ("ward", "30% chance to cancel that damage", "有 30% 几率取消该伤害"),
        ("gamble", "to that target], [restore 2 HP to that target; then push", "］、［为该目标"),
        ("echo", "triggers a “when you die” Claw effect", "触发“自身阵亡时”抓系效果"),
        ("peddler", "Twice per run.", "每局限 2 次。"),
        (
            "feast",
            "“speed +2” and “max HP +3” to another random ally (for the run)",
            "”和“生命上限",
        ),
    ],
)
def test_a_card_says_what_its_keys_mean(shipped, name, english, chinese):
    said = card(shipped, RECIPES[name])
    assert english in said.en
    assert chinese in said.zh


def test_a_chance_does_not_seem_to_govern_the_next_step(shipped):
    steps = [{"shield": {"amount": "shield", "chance": "chance"}}, {"heal": "bonus"}, "delay"]
    said = card(shipped, {"kind": "passive", "when": "hit", "target": "self", "steps": steps})
    assert re.search(r"30% chance to [^;]+; then, either way, [^;]+; then [^,]", said.en)
    assert said.zh.count("无论是否发生") == 1

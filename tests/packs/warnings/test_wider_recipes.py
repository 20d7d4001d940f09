"""Groups, chance, the fallen, traits and the shop."""

import pytest

TERMS = {"damage": 1, "chance": 0}
DEAD_ALLY = {"when": "died", "watch": "other_allies"}
CORPSE = {"side": "subject", "fallen": True}
FIGHTER = {"max_hp": 5, "actives": ["claw", "approach"]}
FOOD = {"tags": "consumable", "terms": {"bonus": 1}, "steps": [{"gold": "bonus"}]}


def doing(step, terms=None, **rest):
    return {"steps": [step], "terms": terms or {}, **rest}


def result(terms, **change):
    step = {"scope": "piece", "field": "speed", "mode": "accumulate", "lasts": "run", **change}
    return doing({"modify": step}, terms, target="self")


def above(**bound):
    return [{"count": "round", "at_least": "threshold"}, {"count": "round", "at_most": bound}]


@pytest.mark.parametrize(
    ("recipe", "at"),
    [
        (
            doing({"damage": {"amount": "damage", "chance": "chance"}}, TERMS),
            "steps.0.damage.chance",
        ),
        (doing({"push": {"repeat": "count"}}, {"count": 0}), "steps.0.push.repeat"),
        (
            doing({"one_of": ["push", {"damage": "damage"}]}, {"damage": 0}),
            "steps.0.one_of.steps.1.damage",
        ),
        (doing({"all_of": {"to": "self", "steps": ["push"]}}), "steps.0.all_of.steps.0.push"),
        (doing({"summon": "chick"}, target="subject", **DEAD_ALLY), "target"),
        ({"target": CORPSE, **DEAD_ALLY}, "steps.0.damage"),
        ({"target": {"side": "giver", "fallen": True}}, "target.fallen"),
        (doing({"trigger": {"when": "summoned"}}), "steps.0.trigger"),
        (result({"bonus": 100}, percent="bonus"), "steps.0.modify"),
        (doing({"gold": "bonus"}, {"bonus": 0}, when="sold"), "steps.0.gold"),
        ({"if": above(amount="count"), "terms": {"threshold": 2, "count": 1}}, "if"),
    ],
)
def test_a_recipe_that_comes_to_nothing(warned, recipe, at):
    assert warned(recipe) == [f"it.{at}"]


@pytest.mark.parametrize(
    "recipe",
    [
        doing({"summon": {"copy": "subject"}}, target=CORPSE, **DEAD_ALLY),
        doing({"all_of": {"each": "enemies", "steps": ["push"]}}, when="died", target="self"),
        doing({"summon": "chick"}, {"range": 0}, target={"side": "other_allies", "fallen": True}),
        doing({"adjust": {"field": "damage", "cancel": True}}, when="before_damage"),
        doing({"trigger": {"again": True}}, when="settled", watch={"family": "poison"}),
        result({"bonus": 0}, set="bonus"),
        result({"bonus": 1}, percent="bonus"),
        result({"bonus": 1}, add="bonus") | {"when": "died"},
        result({"bonus": 1}, add="bonus") | {"when": "reroll", "target": "offers"},
        {"if": above(amount="count", per="hp"), "terms": {"threshold": 2, "count": 1}},
        {"if": [{"piece": "chick"}, {"not": "subject"}], "when": "damaged"},
    ],
)
def test_its_near_miss_is_left_alone(warned, recipe):
    assert warned(recipe) == []


def test_what_is_set_off_may_find_its_holder_alive(warned):
    mend = doing({"heal": "heal"}, {"heal": 1}, when="died", target="self")
    bell = doing({"trigger": {"when": "died"}}, kind="active", target="allies")
    assert warned(mend) == ["it.steps.0.heal"]
    assert warned(mend, behaviors={"bell": bell}) == []


def test_a_gift_for_the_run_is_there_when_the_next_battle_starts(warned):
    early = doing("wait", kind="buff", type="boon", when="battle_start", target="self")
    for lasts, paths in (({}, ["it.steps.0.buff.behavior"]), ({"lasts": "run"}, [])):
        gift = doing({"buff": {"behavior": "early", **lasts}}, target="self")
        assert warned(gift, behaviors={"early": early}) == paths


def test_a_copy_counts_as_summoned_and_a_summon_sets_numbers(warned):
    twin = doing({"summon": {"copy": "self"}}, kind="active")
    assert warned({"when": "summoned"}, {"passives": ["it"]}, behaviors={"twin": twin}) == []
    blank = {"tier": 0, "actives": [{"id": "claw", "terms": {"damage": 0}}, "approach"]}
    call = doing({"summon": {"piece": "own", "with": {"damage": {"per": "stars"}}}})
    assert warned(piece=blank) == ["own.actives.0"]
    assert warned(call, blank) == []


def test_an_entry_that_aims_at_an_area_buries_no_other(warned):
    lance = {"kind": "active", "target": {"area": "ahead"}}
    assert warned(lance, {"actives": ["it", "claw", "approach"]}) == []


def test_a_trait_needs_pieces_and_each_level_enough_of_them(warned):
    assert warned({"if": {"trait": "wild"}}, traits={"wild": {}}) == ["wild", "it.if"]
    levels = {"wild": {"levels": [{"count": 2}, {"count": 3}]}}
    pieces = dict.fromkeys(["one", "two"], FIGHTER | {"traits": "wild"})
    assert warned(traits=levels, pieces=pieces) == ["wild.levels.1.count"]
    crowd = {f"p{n}": FIGHTER | {"traits": "wild"} for n in range(9)}
    assert warned(traits={"wild": {"levels": [{"count": 9}]}}, pieces=crowd) == [
        "wild.levels.0.count"
    ]


def test_what_a_trait_lends_is_tried_and_counts_for_its_members(warned):
    lent = {"count": 1, "actives": ["approach"], "passives": [{"id": "it", "terms": {"damage": 0}}]}
    piece = {"traits": "wild", "actives": ["claw"]}
    assert warned({}, piece, traits={"wild": {"levels": [lent]}}) == ["wild.levels.0.passives.0"]


def test_a_consumable_must_be_sold_or_given(warned):
    baker = doing({"gain": {"card": "it"}}, kind="passive", when="day_start")
    assert warned(FOOD) == ["it"]
    assert warned(FOOD | {"tier": 1}) == []
    assert warned(FOOD, behaviors={"baker": baker}) == []

"""Random recipes, and battles that give each of them every chance."""

from dataclasses import replace

from turnwright.autochess.battle import events
from turnwright.autochess.battle.areas import AREAS, CROWD_AREAS
from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Entry
from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.named_measures import MEASURES
from turnwright.autochess.battle.sides import GROUPS
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES, TRIGGERS, trigger_names
from turnwright.packs.autochess import build_catalog
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError

FAMILIES = ["poison", "claw", "guard", "tempo"]
MOMENTS = trigger_names(sum(TRIGGERS.values()) & ~BETWEEN_BATTLES)
COUNTS = [name for name in MEASURES if name not in ("gold", "lives", "day")]
QUESTIONS = [name for name in STATES if name not in ("won", "lost")]
# Between them they cause every event. None changes a term.
COMPANY = {
    "c_hit": {"tags": "attack", "family": "claw", "steps": [{"damage": "damage"}]},
    "c_shove": {"family": "tempo", "steps": ["push"]},
    "c_sting": {"steps": [{"buff": "poison"}]},
    "c_mend": {"target": "allies", "steps": [{"heal": "damage"}]},
    "c_cover": {"target": "allies", "family": "guard", "steps": [{"shield": "damage"}]},
    "c_call": {"target": "everyone", "steps": [{"summon": "chick"}]},
}
BUFFS = {
    "c_daze": {"type": "control", "target": "self", "steps": ["wait"]},
    "c_late": {"type": "boon", "when": "battle_start", "target": "self", "steps": ["wait"]},
}


class Writer:
    def __init__(self, rng):
        self.rng, self.terms = rng, {}

    def term(self, name, values=(0, 1, 1, 2, 2, 3)):
        self.terms.setdefault(name, self.rng.choice(values))
        return name

    def some(self, chance, /, **makers):
        return {k.rstrip("_"): make() for k, make in makers.items() if self.rng.random() < chance}

    def pick(self, options):
        return lambda: self.rng.choice(list(options))

    def crowd(self):
        parts = self.some(0.5, within=lambda: self.term("radius"))
        parts |= self.some(0.2, area=self.pick(CROWD_AREAS))
        return {"side": self.pick(list(GROUPS)[1:])(), **parts, **self.some(0.2, where=self.asks)}

    def measure(self):
        if self.rng.random() < 0.1:
            return {"pieces": self.crowd()}
        named = [{"held": "poison"}, {"term": "damage"}, {"term": "range"}, {"different": "flock"}]
        return self.rng.choice([*COUNTS, "distance", "round", "hp_percent", *named])

    def condition(self):
        kind = self.rng.random()
        if kind < 0.25:
            return {"not": self.condition()}
        if kind < 0.6:
            return self.rng.choice(
                [
                    *QUESTIONS,
                    "felled",
                    {"holds": "poison"},
                    {"trait": "flock"},
                    {"trait": "rare"},
                    {"piece": "chick"},
                ]
            )
        bound = self.term(self.pick(["threshold", "distance"])(), (0, 1, 1, 2, 3, 7, 8, 100))
        bound = {"amount": bound, **self.some(0.2, per=self.measure)}
        return {"count": self.measure(), self.pick(["at_least", "at_most"])(): bound}

    def asks(self):
        return [self.condition() for _ in range(self.rng.randint(1, 2))]

    def amount(self):
        return {
            "amount": self.term("damage"),
            **self.some(0.2, per=self.measure, of=self.pick(["self", "target"])),
        }

    def step(self):
        def rounds():
            return self.some(0.6, rounds=lambda: self.term("duration"))

        entry = self.pick(["first", "first_attack", {"family": "poison"}, {"family": "claw"}])
        scope = self.pick(["first_attack", "strictly_first", "all_attacks", {"family": "claw"}])
        arguments = {
            **dict.fromkeys(["damage", "heal", "shield"], self.amount),
            **dict.fromkeys(["leap", "swap", "steal", "delay", "grant"], dict),
            **dict.fromkeys(["push", "pull"], lambda: {"cells": self.term("cells")}),
            "move": lambda: {"way": self.pick(["toward", "away"])()},
            "summon": self.pick([{"piece": "chick"}, {"copy": "target"}]),
            **dict.fromkeys(["all_of", "one_of"], lambda: {"steps": [self.step(), self.step()]}),
            "buff": lambda: {"behavior": self.pick(["poison", "c_late"])(), **rounds()},
            "control": lambda: {"behavior": "c_daze", **rounds()},
            "cleanse": lambda: {"family": self.pick(FAMILIES)()},
            "trigger": lambda: {"family": self.pick(["poison", "tempo"])()},
            "copy": lambda: {"entry": entry(), "way": self.pick(["learn", "teach"])()},
            "reorder": lambda: {"entry": entry(), "at": "back"},
            "modify": lambda: {
                **{"scope": scope(), "field": self.pick(["damage", "range", "interval"])()},
                **{"add": self.amount(), "mode": "accumulate", "lasts": "battle"},
            },
        }
        verb = self.pick(arguments)()
        whom = self.rng.choice([{}, {}, {}, {"to": "self"}, None])
        whom = {"each": self.crowd()} if whom is None else whom
        asks = self.some(0.1, if_self=self.asks, if_target=self.asks)
        asks |= self.some(
            0.1, chance=lambda: self.term("chance", (0, 50, 100)), repeat=lambda: self.term("count")
        )
        return {verb: {**arguments[verb](), **whom, **asks}}

    def recipe(self):
        when = self.pick([*MOMENTS, "died", "died", "killed", *[None] * 4])()
        recipe = {"kind": "passive", "when": when} if when else {"kind": "active"}
        answers = when in MOMENTS[5:]
        sides = [*GROUPS, "giver", *["subject", "other"] * 3] if answers else [*GROUPS, "giver"]
        side = self.pick(sides)()
        if answers:
            recipe["watch"] = self.some(0.5, who=self.pick(GROUPS)) | self.some(
                0.15,
                where=self.asks,
                within=lambda: self.term("radius"),
                family=self.pick(FAMILIES),
                tag=lambda: "attack",
            )
        recipe["target"] = {"side": side, "pick": self.pick(["random", "all"])()}
        recipe["target"] |= self.some(0.25, where=self.asks)
        if side != "self":
            recipe["target"] |= self.some(0.15, area=self.pick(AREAS), fallen=lambda: True)
        recipe |= self.some(0.25, if_=self.asks, tags=lambda: "attack")
        recipe |= self.some(0.1, family=lambda: "poison")
        recipe["steps"] = [self.step() for _ in range(self.rng.randint(1, 2))]
        if side != "self" and self.rng.random() < 0.5:
            self.term("range")
        if self.rng.random() < 0.1:
            self.term("uses")
        return {**recipe, "terms": self.terms}


def catalog_with(shipped, recipes):
    """Leaves out those of `recipes` that are refused."""
    behaviors = {key: shipped["behaviors"][key] for key in ("approach", "claw", "poison")}
    for key, recipe in COMPANY.items():
        terms = {"cooldown": 2} | ({"damage": 3} if "damage" in str(recipe) else {})
        behaviors[key] = {"kind": "active", "terms": terms, **recipe}
    behaviors |= {key: {"kind": "buff", **recipe} for key, recipe in BUFFS.items()}
    data = {
        **shipped,
        "behaviors": behaviors | recipes,
        "pieces": {"chick": {"max_hp": 4, "traits": "flock", "actives": ["claw", "approach"]}},
        "traits": {"flock": {}, "rare": {}},
    }
    try:
        return build_catalog(Document(data))
    except ContentError as error:
        refused = {fault.path[1] for fault in error.faults}
    assert refused <= set(recipes)
    return catalog_with(shipped, {k: r for k, r in recipes.items() if k not in refused})


def played(catalog, recipe, rng):
    """The events of a battle in which most pieces hold the recipe."""
    cells = rng.sample([(x, y) for x in range(6) for y in range(3)], 7)
    # A copy of the recipe by id must be the one on trial.
    catalog = replace(catalog, recipes={**catalog.recipes, recipe.id: recipe})

    def unit(at):
        ids = [*rng.sample(list(COMPANY), 2), "claw", "approach"]
        if rng.random() < 0.7:
            ids.insert(rng.randrange(3), recipe.id)
        entries = [Entry(catalog.recipes[key], catalog.recipes[key].values) for key in ids]
        piece = replace(
            catalog.pieces["chick"],
            max_hp=rng.randint(2, 9),
            speed=rng.randrange(3),
            actives=tuple(entry for entry in entries if entry.recipe.in_active_list),
            passives=tuple(entry for entry in entries if not entry.recipe.in_active_list),
        )
        return Unit(piece, at)

    teams = [Team([unit(at) for at in half]) for half in (cells[:4], cells[4:])]
    battle = Battle.between(catalog, *teams, rng.randrange(2**30))
    battle.run(4)
    return battle.events


def story(told):
    """What was used on whom, and what came of it."""
    lines = []
    for event in told:
        if isinstance(event, events.Used):
            lines.append((event.piece, event.recipe, event.targets))
        elif isinstance(event, events.AmountEvent):
            if event.sum.total and getattr(event, "gained", 1):
                lines.append((event.target, event.hp, event.shield))
        elif isinstance(event, events.Moved | events.Died | events.RoundBegan):
            lines.append(event)
        elif isinstance(event, events.Summoned | events.ResultSet):
            lines.append(type(event))
    return lines

"""Random steps, amounts and conditions that are sound at their recipe's moment."""

from turnwright.autochess.battle.areas import CROWD_AREAS
from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.named_measures import MEASURES

BUFFS = ["b0", "b1"]
OF_THE_RUN = ("gold", "lives", "day", "won", "lost")


class Dice:
    def __init__(self, dice, in_window, in_shop):
        self.choose, self.random = dice.choice, dice.random
        self.in_window, self.in_shop = in_window, in_shop

    def known(self, words, but=()):
        return [w for w in words if w not in but and (self.in_shop or w not in OF_THE_RUN)]

    def conditions(self, depth):
        if depth == 0 or self.random() < 0.7:
            return []
        counts = {"count": self.measure(depth - 1), "at_least": "count"}
        state = {"not": self.choose(self.known(STATES, ["subject"]))}
        asked = self.choose([counts] * 4 + [state, {"trait": "greed"}, {"piece": "glutton"}])
        return [asked] * self.choose([1, 16])

    def measure(self, depth, but=()):
        crowd = {"pieces": self.crowd() | {"where": self.conditions(depth)}}
        term = {"term": {"field": "bonus", "scope": {"family": "greed"}}}
        plain = self.choose(self.known(MEASURES, but))
        return self.choose(
            [crowd, crowd, term, {"held": "greed"}, {"different": "greed"}, plain, plain]
        )

    def crowd(self):
        return {"side": "others"} | self.choose([{}, {}, {"area": self.choose(list(CROWD_AREAS))}])

    def amount(self):
        grows = {"amount": "bonus", "per": self.measure(1)}
        return self.choose(
            [{"amount": "bonus"}, grows, grows | {"percent": "factor", "of": "self"}]
        )

    def step(self, depth):
        verbs = {"modify": self._modify()}
        if depth:
            for group in ("all_of", "one_of"):
                verbs[group] = {"steps": [self.step(depth - 1) for _ in range(2)]}
        if not self.in_shop:
            verbs |= {"heal": self.amount(), "shield": self.amount()}
        if self.in_window:
            change = self.choose([{"add": "bonus"}, {"times": "bonus"}, {"percent": "factor"}])
            verbs["adjust"] = self.choose([change, change, {"cancel": True}])
        else:
            verbs |= self._anywhere() | (self._in_shop() if self.in_shop else self._in_battle())
        often = [verb for verb in ("modify", "modify", "buff", "damage") if verb in verbs]
        verb = self.choose([*verbs, *often])
        extras = [{"each": self.crowd()}, {"repeat": self.amount()}, {"chance": "chance"}]
        return {verb: verbs[verb] | self.choose([{}, {}, *extras])}

    def _modify(self):
        scope = self.choose(["piece", "all_attacks", {"family": "greed"}])
        attribute = self.choose(["max_hp", "speed", "action_points", "combo"])
        return {
            "scope": scope,
            "field": attribute if scope == "piece" else "bonus",
            self.choose(["add", "add", "subtract", "times", "percent", "set"]): self.amount(),
            "mode": self.choose(["accumulate", "maintain"]),
            "lasts": self.choose(
                ["battle", "run", *([] if self.in_shop else ["source", "duration"])]
            ),
        }

    def _piece(self):
        return self.choose([{"piece": "glutton"}, {"copy": "target"}, {"any": {"trait": "greed"}}])

    def _anywhere(self):
        lasts = {"lasts": self.choose(["battle", "run"])}
        entry = self.choose(["first", {"rule": "all", "passive": True}])
        return {
            "buff": {"behavior": self.choose(BUFFS)} | lasts,
            "insert": {"behavior": self.choose(["a0", "p0", "p1"])} | lasts,
            "copy": {"entry": entry, "way": self.choose(["learn", "teach"])} | lasts,
            "gold": {self.choose(["add", "subtract"]): self.amount()},
            "lives": {self.choose(["add", "subtract"]): self.amount()},
            "gain": self.choose([self._piece(), {"card": "p0"}]) | {"count": "bonus"},
        }

    def _in_shop(self):
        prices = self.choose(["pieces", "cards", "reroll"])
        return {
            "trigger": {"when": ["bought", "merged", "reroll"]},
            "price": {"of": prices, self.choose(["set", "subtract"]): self.amount()},
            "offer": self.choose([{"draw": "pieces"}, {"copy": "target"}, {"card": "p1"}]),
        }

    def _in_battle(self):
        numbers = [
            {"with": {"bonus": self.amount()}},
            {"count": self.amount()},
            {"for_enemy": True},
        ]
        return {
            verb: {} for verb in ("leap", "push", "pull", "swap", "grant", "steal", "delay")
        } | {
            "damage": self.amount(),
            "move": {"way": self.choose(["toward", "away"])},
            "summon": self._piece() | self.choose([{}, {"without": "p0"}, *numbers]),
            "control": {"behavior": "hold"},
            "cleanse": {"type": self.choose(["boon", "bane"])},
            "trigger": self.choose([{"family": "greed"}, {"when": ["died", "hit", "action"]}]),
            "replace": {"entry": "last", "behavior": "a1"},
            "reorder": {"entry": "last", "at": "front"},
        }

"""The words of the verbs that change hp and shields."""

from turnwright.autochess.battle.sides import OTHER, SELF
from turnwright.autochess.battle.triggers import DAMAGED
from turnwright.autochess.battle.verbs import health
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import NOTHING, say
from turnwright.autochess.text.keywords import keyed, keyword
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_PIERCE = keyword(Text("pierce", "穿透"), Text("The damage ignores shields.", "伤害无视护盾。"))
_SHIELD = Text(
    "It takes damage before HP does, and lasts until it is used up.",
    "先于生命承受伤害，耗尽前一直存在。",
)


def _amount(card: Card, verb: health.HealthVerb, who: Who) -> Words:
    n, note = amount_words(card, verb.amount)
    pierces = isinstance(verb, health.Damage) and verb.pierces
    return {"n": n}, [note, Text("ignores shields", "无视护盾") if pierces else NOTHING]


def _short_amount(card: Card, verb: health.HealthVerb, who: Who) -> Words:
    n, note = amount_words(card, verb.amount)
    slots: dict[str, object] = {
        "n": n,
        "harm": say("", "伤害{n}" if who.is_understood else "造成{n}伤害", n=n),
    }
    recipe = card.recipe
    is_answer = (recipe.triggers, recipe.watch.who, recipe.target.side) == (DAMAGED, SELF, OTHER)
    if is_answer and who.is_target and who != YOU and not who.is_long:
        slots["to"] = Text(" back", "反击")
    pierces = isinstance(verb, health.Damage) and verb.pierces
    return slots, [note, _PIERCE if pierces else NOTHING]


WORDING = {
    "damage": Wording(
        Text("deal {n} damage to {who}", "对{who}造成{n}点伤害"),
        Text("take {n} damage", "受到{n}点伤害"),
        slots=_amount,
        short=Wording(
            Text("deal {n}{to}", "{to}{harm}"),
            Text("take {n} damage", "受到{n}伤害"),
            slots=_short_amount,
        ),
    ),
    "heal": Wording(
        Text("restore {n} HP to {who}", "为{who}回复{n}点生命"),
        Text("regain {n} HP", "回复{n}点生命"),
        slots=_amount,
        short=Wording(
            Text("heal {who} for {n}", "为{who}治疗{n}"),
            Text("regain {n} HP", "回复{n}生命"),
            slots=_amount,
        ),
    ),
    "shield": Wording(
        Text("give {n} shield to {who}", "使{who}获得{n}点护盾"),
        Text("gain {n} shield", "获得{n}点护盾"),
        slots=_amount,
        short=Wording(
            keyed("[Shield {n}] to {who}", "{who}获得[护盾{n}]", _SHIELD),
            keyed("gain [Shield {n}]", "获得[护盾{n}]", _SHIELD),
            slots=_amount,
        ),
    ),
}

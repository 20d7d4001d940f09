"""The words of the verbs that change hp and shields."""

from turnwright.autochess.battle.verbs import health
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import NOTHING
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text


def _amount(card: Card, verb: health.HealthVerb, who: Who) -> Words:
    n, note = amount_words(card, verb.amount)
    pierces = isinstance(verb, health.Damage) and verb.pierces
    return {"n": n}, [note, Text("ignores shields", "无视护盾") if pierces else NOTHING]


WORDING = {
    "damage": Wording(
        Text("deal {n} damage to {who}", "对{who}造成{n}点伤害"),
        Text("take {n} damage", "受到{n}点伤害"),
        slots=_amount,
    ),
    "heal": Wording(
        Text("restore {n} HP to {who}", "为{who}回复{n}点生命"),
        Text("regain {n} HP", "回复{n}点生命"),
        slots=_amount,
    ),
    "shield": Wording(
        Text("give {n} shield to {who}", "使{who}获得{n}点护盾"),
        Text("gain {n} shield", "获得{n}点护盾"),
        slots=_amount,
    ),
}

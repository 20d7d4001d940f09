"""The words of the verbs that change this round's queue."""

from turnwright.autochess.battle.verbs import turns
from turnwright.autochess.text.grammar import counted
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text


def _grant(card: Card, verb: turns.Grant, who: Who) -> Words:
    n = counted(card.term(verb.actions_slot), "extra action", "extra actions", "次")
    late = Text("at the end of this round", "在本轮最后")
    return {"n": n, "when": Text("at once", "立即") if verb.at_once else late}, []


WORDING = {
    "grant": Wording(
        Text("give {n} to {who}, taken {when}", "使{who}{when}额外行动{n}"),
        Text("take {n} {when}", "{when}额外行动{n}"),
        slots=_grant,
        log=Text("{who} gets to act more this round", "{who}本轮获得额外行动"),
    ),
    "steal": Wording(
        Text(
            "steal one of this round's actions from {who}, and take it at once",
            "偷走{who}本轮的下一次行动，并立即行动一次",
        ),
        log=Text("{by} steals an action from {who}", "{by}偷走{who}的一次行动"),
    ),
    "delay": Wording(
        Text("make {who} act last this round", "将{who}本轮剩余的行动推迟到最后"),
        Text("take your remaining actions last this round", "将自身本轮剩余的行动推迟到最后"),
        log=Text("{who} is delayed to the end of the round", "{who}被推迟到本轮最后行动"),
    ),
}

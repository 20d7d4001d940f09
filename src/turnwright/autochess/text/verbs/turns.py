"""The words of the verbs that change this round's queue."""

from turnwright.autochess.battle.verbs import turns
from turnwright.autochess.text.grammar import NOTHING, counted
from turnwright.autochess.text.keywords import keyed
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text

_EXTRA = Text("Extra, and taken {when}.", "额外的行动，{when}进行。")
_STEAL = Text(
    "It loses one of this round's actions, and you act again at once.",
    "对方失去本轮的下一次行动，自身立即行动一次。",
)
_DELAY = Text("Its actions that are left this round come last.", "其本轮剩余的行动推迟到最后。")


def _grant(card: Card, verb: turns.Grant, who: Who) -> Words:
    n = counted(card.term(verb.actions_slot), "extra action", "extra actions", "次")
    late = Text("at the end of this round", "在本轮最后")
    return {"n": n, "when": Text("at once", "立即") if verb.at_once else late}, []


def _short_grant(card: Card, verb: turns.Grant, who: Who) -> Words:
    n = card.term(verb.actions_slot)
    slots = _grant(card, verb, who)[0] | {"n": n, "pl": "" if n == 1 else "s"}
    return slots, [NOTHING if verb.at_once else Text("at round's end", "本轮最后")]


WORDING = {
    "grant": Wording(
        Text("give {n} to {who}, taken {when}", "使{who}{when}额外行动{n}"),
        Text("take {n} {when}", "{when}额外行动{n}"),
        slots=_grant,
        log=Text("{who} gets to act more this round", "{who}本轮获得额外行动"),
        short=Wording(
            keyed("[+{n} action{pl}] to {who}", "{who}[行动+{n}]", _EXTRA),
            keyed("gain [+{n} action{pl}]", "[行动+{n}]", _EXTRA),
            slots=_short_grant,
        ),
    ),
    "steal": Wording(
        Text(
            "steal one of this round's actions from {who}, and take it at once",
            "偷走{who}本轮的下一次行动，并立即行动一次",
        ),
        log=Text("{by} steals an action from {who}", "{by}偷走{who}的一次行动"),
        short=Wording(keyed("[steal] an action from {who}", "[偷取]{who}的行动", _STEAL)),
    ),
    "delay": Wording(
        Text("make {who} act last this round", "将{who}本轮剩余的行动推迟到最后"),
        Text("take your remaining actions last this round", "将自身本轮剩余的行动推迟到最后"),
        log=Text("{who} is delayed to the end of the round", "{who}被推迟到本轮最后行动"),
        short=Wording(keyed("[delay]{it}", "{it}[推迟]", _DELAY)),
    ),
}

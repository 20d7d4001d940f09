"""The words of the verbs that move pieces."""

from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs import motion
from turnwright.autochess.text.grammar import NOTHING, cells, say, sentence
from turnwright.autochess.text.keywords import keyed, keyword
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text

_OWN_MOVE = Text("move {n} {way} the nearest enemy", "{way}最近的敌人移动{n}")
_LEAP = Text(
    "Jump to the free cell on its far side, over anything in the way.",
    "越过途中的棋子，跳到目标身旁最远的空格。",
)
_PUSH = Text(
    "Move it {far} straight away from you, or until it is blocked.",
    "使其沿直线远离自身{far}，受阻即停。",
)
_PULL = Text("Drag it {far}, or until it is blocked.", "将其{far}，受阻即停。")
_SWAP = Text("You and it trade cells.", "自身与其交换位置。")


def _move(card: Card, verb: motion.Move, who: Who) -> Words:
    way = Text("toward", "向") if verb.toward else Text("away from", "背向")
    return {"n": cells(card.term(verb.cells_slot)), "way": way}, []


def _push(card: Card, verb: motion.Push, who: Who) -> Words:
    return {"n": cells(card.term(verb.cells_slot))}, []


def _pull(card: Card, verb: motion.Pull, who: Who) -> Words:
    closer = say("up to {n} closer", "拉近至多{n}", n=cells(card.term(verb.cells_slot)))
    return {"n": Text("next to you", "拉到身边") if verb.cells_slot == NO_SLOT else closer}, []


def _short_move(card: Card, verb: motion.Move, who: Who) -> Words:
    way = Text("advance {n}", "前进{n}") if verb.toward else Text("retreat {n}", "后撤{n}")
    meaning = sentence(_OWN_MOVE.fill(**_move(card, verb, who)[0]))
    return {"move": keyword(way.fill(n=card.term(verb.cells_slot)), meaning)}, []


def _short_push(card: Card, verb: motion.Push, who: Who) -> Words:
    n = card.term(verb.cells_slot)
    return {"n": n, "far": cells(n)}, []


def _short_pull(card: Card, verb: motion.Pull, who: Who) -> Words:
    n = NOTHING if verb.cells_slot == NO_SLOT else say(" {n}", "{n}", n=card.term(verb.cells_slot))
    return {"n": n, "far": _pull(card, verb, who)[0]["n"]}, []


WORDING = {
    "move": Wording(
        Text("make {who} move {n} {way} its nearest foe", "使{who}{way}其最近的对手移动{n}"),
        _OWN_MOVE,
        slots=_move,
        log=Text("{who} moves to {at}", "{who}移动到 {at}"),
        short=Wording(
            Text("make {who} {move}", "使{who}{move}"), Text("{move}", "{move}"), _short_move
        ),
    ),
    "leap": Wording(
        Text("leap to the far side of {who}", "跳到{who}身旁最远的空格"),
        log=Text("{who} leaps to {at}", "{who}跳到 {at}"),
        short=Wording(keyed("[leap] to {who}", "[跃向]{who}", _LEAP)),
    ),
    "push": Wording(
        Text("push {who} back {n}", "将{who}击退{n}"),
        slots=_push,
        log=Text("{who} is pushed to {at}", "{who}被推到 {at}"),
        short=Wording(keyed("[push]{it} {n}", "{it}[击退]{n}", _PUSH), slots=_short_push),
    ),
    "pull": Wording(
        Text("pull {who} {n}", "将{who}{n}"),
        slots=_pull,
        log=Text("{who} is pulled to {at}", "{who}被拉到 {at}"),
        short=Wording(keyed("[pull]{it}{n}", "{it}[拉近]{n}", _PULL), slots=_short_pull),
    ),
    "swap": Wording(
        Text("swap places with {who}", "与{who}交换位置"),
        log=Text("{who} swaps to {at}", "{who}换位到 {at}"),
        short=Wording(keyed("[swap] with {who}", "与{who}[换位]", _SWAP)),
    ),
}

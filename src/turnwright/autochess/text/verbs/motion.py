"""The words of the verbs that move pieces."""

from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs import motion
from turnwright.autochess.text.grammar import cells, say
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text


def _move(card: Card, verb: motion.Move, who: Who) -> Words:
    way = Text("toward", "向") if verb.toward else Text("away from", "背向")
    return {"n": cells(card.term(verb.cells_slot)), "way": way}, []


def _push(card: Card, verb: motion.Push, who: Who) -> Words:
    return {"n": cells(card.term(verb.cells_slot))}, []


def _pull(card: Card, verb: motion.Pull, who: Who) -> Words:
    closer = say("up to {n} closer", "拉近至多{n}", n=cells(card.term(verb.cells_slot)))
    return {"n": Text("next to you", "拉到身边") if verb.cells_slot == NO_SLOT else closer}, []


WORDING = {
    "move": Wording(
        Text("make {who} move {n} {way} its nearest foe", "使{who}{way}其最近的对手移动{n}"),
        Text("move {n} {way} the nearest enemy", "{way}最近的敌人移动{n}"),
        slots=_move,
        log=Text("{who} moves to {at}", "{who}移动到 {at}"),
    ),
    "leap": Wording(
        Text("leap to the far side of {who}", "跳到{who}身旁最远的空格"),
        log=Text("{who} leaps to {at}", "{who}跳到 {at}"),
    ),
    "push": Wording(
        Text("push {who} back {n}", "将{who}击退{n}"),
        slots=_push,
        log=Text("{who} is pushed to {at}", "{who}被推到 {at}"),
    ),
    "pull": Wording(
        Text("pull {who} {n}", "将{who}{n}"),
        slots=_pull,
        log=Text("{who} is pulled to {at}", "{who}被拉到 {at}"),
    ),
    "swap": Wording(
        Text("swap places with {who}", "与{who}交换位置"),
        log=Text("{who} swaps to {at}", "{who}换位到 {at}"),
    ),
}

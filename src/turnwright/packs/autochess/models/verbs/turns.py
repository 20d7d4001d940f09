"""Verbs that change this round's queue."""

from typing import TYPE_CHECKING, Literal

from turnwright.autochess.battle.verbs import turns
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class GrantArgs(Args):
    verb = "grant"
    label = Text("Grant", "追加行动")
    about = Text("Gives the piece extra actions this round.", "让棋子本轮获得额外行动。")

    actions: Term | None = key(
        None,
        label=Text("Actions", "行动数"),
        help=Text("How many. Without it, 1.", "次数。不写则为 1。"),
        short=True,
    )
    at: Literal["front", "back"] = key(
        "front",
        label=Text("At", "位置"),
        help=Text(
            "At the `front` of the queue, and so at once, or at its `back`.",
            "排在队列最前（`front`，即立刻）还是最后（`back`）。",
        ),
        choices={
            "front": Choice(Text("Front", "最前")),
            "back": Choice(Text("Back", "最后")),
        },
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return turns.Grant(binder.slot(self.actions, (*path, "actions")), self.at == "front")


class StealArgs(Args):
    verb = "steal"
    label = Text("Steal", "夺取行动")
    about = Text(
        "The piece loses its next action of this round, and the holder gets one at once.",
        "棋子失去本轮的下一次行动，持有者立即行动一次。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return turns.Steal()


class DelayArgs(Args):
    verb = "delay"
    label = Text("Delay", "延后行动")
    about = Text(
        "Sends the piece's remaining actions to the end of this round.",
        "把棋子本轮剩余的行动推迟到最后。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return turns.Delay()


VERBS = (GrantArgs, StealArgs, DelayArgs)

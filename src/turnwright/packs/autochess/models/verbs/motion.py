"""Verbs that move pieces, or bring new ones."""

from typing import TYPE_CHECKING, Literal

from turnwright.autochess.battle.verbs import motion
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.references import PIECE, exists
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class MoveArgs(Args):
    verb = "move"
    label = Text("Move", "移动")
    about = Text(
        "Walks the piece toward or away from its nearest enemy.",
        "让棋子靠近或远离它最近的对手。",
    )

    cells: Term | None = key(
        None,
        label=Text("Cells", "格数"),
        help=Text("The most cells. Without it, 1.", "至多几格。不写则为 1。"),
    )
    way: Literal["toward", "away"] = key(
        label=Text("Way", "方式"),
        help=Text(
            "`toward` the nearest enemy, or `away` from it.",
            "靠近（`toward`）还是远离（`away`）最近的对手。",
        ),
        choices={
            "toward": Choice(Text("Toward", "靠近")),
            "away": Choice(Text("Away", "远离")),
        },
        short=True,
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return motion.Move(self.way == "toward", binder.slot(self.cells, (*path, "cells")))


class LeapArgs(Args):
    verb = "leap"
    label = Text("Leap", "跃击")
    about = Text(
        "The holder jumps to the farthest free cell beside the piece.",
        "持有者跳到棋子身旁最远的空格。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return motion.Leap()


class SlideArgs(Args):
    cells: Term | None = key(
        None,
        label=Text("Cells", "格数"),
        help=Text(
            "The most cells. Without it, a push goes 1 and a pull all the way.",
            "至多几格。不写则击退 1 格，拉拽到身边。",
        ),
        short=True,
    )


class PushArgs(SlideArgs):
    verb = "push"
    label = Text("Push", "击退")
    about = Text(
        "Moves the piece straight away from the holder, until it is blocked.",
        "把棋子沿直线推离持有者，受阻即停。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return motion.Push(binder.slot(self.cells, (*path, "cells")))


class PullArgs(SlideArgs):
    verb = "pull"
    label = Text("Pull", "拉拽")
    about = Text(
        "Moves the piece toward the holder, until it is adjacent or blocked.",
        "把棋子拉向持有者，相邻或受阻即停。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return motion.Pull(binder.slot(self.cells, (*path, "cells")))


class SwapArgs(Args):
    verb = "swap"
    label = Text("Swap", "换位")
    about = Text("The holder and the piece trade cells.", "持有者与棋子交换位置。")

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return motion.Swap()


class SummonArgs(Args):
    verb = "summon"
    label = Text("Summon", "召唤")
    about = Text(
        "Brings allies onto the free cells nearest to the piece. They act from the next round.",
        "在棋子附近的空格召唤友方，它们从下一轮开始行动。",
    )

    piece: Id = key(
        label=Text("Piece", "棋子"),
        help=Text("The piece to summon.", "要召唤的棋子。"),
        names="pieces",
        short=True,
    )
    count: Term | None = key(
        None,
        label=Text("Count", "计数"),
        help=Text("How many. Without it, 1.", "数量。不写则为 1。"),
    )
    hp: AmountModel | None = key(
        None,
        label=Text("Hp", "生命"),
        help=Text(
            "The `max_hp` of each. Without it, the piece's own.",
            "每个召唤物的生命上限。不写则用棋子自己的。",
        ),
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        exists(binder.checker, (*path, "piece"), PIECE, self.piece, binder.names.pieces)
        hp = None if self.hp is None else binder.amount(self.hp, (*path, "hp"))
        return motion.Summon(self.piece, binder.slot(self.count, (*path, "count")), hp)


VERBS = (MoveArgs, LeapArgs, PushArgs, PullArgs, SwapArgs, SummonArgs)

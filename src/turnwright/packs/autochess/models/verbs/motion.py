"""Verbs that move pieces."""

from typing import TYPE_CHECKING, Literal

from turnwright.autochess.battle.verbs import motion
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key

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


VERBS = (MoveArgs, LeapArgs, PushArgs, PullArgs, SwapArgs)

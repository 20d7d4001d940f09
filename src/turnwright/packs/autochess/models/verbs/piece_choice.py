"""How a step names a piece."""

from typing import TYPE_CHECKING

from turnwright.autochess.battle.piece_choice import PieceChoice
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.choices import ROLE_CHOICES, Role
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.references import PIECE, TRAIT, exists
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class PieceArgs(Args):
    piece: Id | None = key(
        None,
        label=Text("Piece", "棋子"),
        help=Text("A piece by its id.", "按 id 指定的棋子。"),
        names="pieces",
        short=True,
    )
    copy_: Role | None = key(
        None,
        label=Text("Copy of", "复制对象"),
        help=Text(
            "In place of `piece`: the same piece as this one.", "代替 `piece`：与它相同的棋子。"
        ),
        choices=ROLE_CHOICES,
        alias="copy",
    )

    def choice(self, binder: "Binder", path: KeyPath) -> PieceChoice:
        if self.piece is not None:
            exists(binder.checker, (*path, "piece"), PIECE, self.piece, binder.names.pieces)
        return PieceChoice(self.piece or "", binder.role(self.copy_, (*path, "copy")))


class AnyPieceModel(Model):
    about = Text(
        "A random piece of the whole content, never of tier 0. If none fits, nothing comes.",
        "从全部内容中随机选一种棋子，不含 0 阶。没有符合的则什么也不来。",
    )

    tier: Term | None = key(
        None,
        label=Text("Tier", "等阶"),
        help=Text("Only one of this tier.", "只选这个等阶的。"),
    )
    trait: Id | None = key(
        None,
        label=Text("Trait", "羁绊"),
        help=Text("Only one with this trait.", "只选带有这个羁绊的。"),
        names="traits",
    )


class AnyPieceArgs(PieceArgs):
    any_: AnyPieceModel | None = key(
        None,
        label=Text("Any piece", "随机棋子"),
        help=Text(
            "In place of `piece`: a random one, drawn anew for each.",
            "代替 `piece`：随机一种棋子，每一枚各抽一次。",
        ),
        alias="any",
    )

    def choice(self, binder: "Binder", path: KeyPath) -> PieceChoice:
        if self.any_ is None:
            return super().choice(binder, path)
        tier, trait = self.any_.tier, self.any_.trait
        if trait is not None:
            exists(binder.checker, (*path, "any", "trait"), TRAIT, trait, binder.names.traits)
        return PieceChoice("", "", binder.slot(tier, (*path, "any", "tier")), trait or "")

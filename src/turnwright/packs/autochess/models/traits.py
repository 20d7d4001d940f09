"""Traits as they are written."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from turnwright.autochess.battle.board import CELLS
from turnwright.core.text import Text
from turnwright.packs.autochess.models.named import Named
from turnwright.packs.autochess.models.pieces import Lender
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Invalid, Whole

_MOST_PIECES = CELLS // 2


class LevelModel(Lender):
    about = Text(
        "What a trait lends from a number of different pieces on.",
        "不同棋子达到一定数量时羁绊借出的条目。",
    )

    count: Annotated[Whole, Field(ge=1, le=_MOST_PIECES)] = key(
        label=Text("Different pieces", "不同棋子数"),
        help=Text(
            "How many different pieces with the trait must be on the board.",
            "场上须有多少枚带这个羁绊的不同棋子。",
        ),
    )
    among: Literal["members", "team"] = key(
        "members",
        label=Text("Among", "范围"),
        help=Text(
            "Whether the holders are found among the trait's `members`, or in the whole `team`.",
            "持有者从羁绊成员（`members`）里选，还是从全队（`team`）里选。",
        ),
        choices={"members": Choice(Text("Members", "成员")), "team": Choice(Text("Team", "全队"))},
    )


class TraitModel(Named):
    plural = Text("Traits", "羁绊")
    about = Text(
        "A tag on pieces that conditions and counts can ask about. It may lend entries, as a relic "
        "does.",
        "棋子身上的标签，可供条件和计数使用。它可以像遗物一样借出条目。",
    )

    levels: list[LevelModel] = key(
        [],
        label=Text("Levels", "等级"),
        help=Text(
            "By rising `count`. Only the highest that a team reaches lends its entries.",
            "按 `count` 从小到大排列。只有达到的最高一级会借出条目。",
        ),
        max_length=_MOST_PIECES,
    )

    @model_validator(mode="after")
    def _rises(self) -> Self:
        for index, (lower, higher) in enumerate(pairwise(self.levels), 1):
            if higher.count <= lower.count:
                cause = Text(
                    "each level needs more pieces than the last", "每一级所需的棋子必须比上一级多"
                )
                raise Invalid(cause, at=("levels", index, "count"))
        return self

"""How a recipe asks about pieces: crowds, counts and conditions."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.measures import MEASURES
from turnwright.autochess.battle.sides import GROUPS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Shorthand, Term, as_list, one_of
from turnwright.packs.autochess.models.choices import MEASURE_CHOICES, SIDE_CHOICES, STATE_CHOICES
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Invalid


class CrowdModel(Shorthand):
    about = Text(
        "The standing pieces around one piece, without that piece.",
        "某枚棋子周围未倒下的棋子，不包括它自己。",
    )

    side: Annotated[str, one_of(group for group in GROUPS if group != "self")] = key(
        label=Text("Side", "阵营"),
        help=Text("Which pieces, as the holder sees them.", "哪些棋子，以持有者为准。"),
        choices=SIDE_CHOICES,
        short=True,
    )
    within: Term | None = key(
        None,
        label=Text("Within", "范围"),
        help=Text(
            "The most cells from the piece at the centre. Without it, the whole board.",
            "离中心的棋子至多几格。不写则为整个棋盘。",
        ),
    )
    where: "Conditions" = key(
        [],
        label=Text("Where", "筛选"),
        help=Text("What must all be true of each.", "每枚棋子必须全部满足的条件。"),
    )


class MeasureModel(Shorthand):
    about = Text(
        "A number that is read during the battle. Give exactly one key.",
        "战斗中读取的一个数。必须且只能写一个键。",
    )

    name: Annotated[str, one_of(MEASURES)] | None = key(
        None,
        label=Text("Name", "名称"),
        help=Text("A count by its name.", "按名称指定的计数。"),
        choices=MEASURE_CHOICES,
        short=True,
    )
    held: Id | None = key(
        None,
        label=Text("Held", "持有数"),
        help=Text(
            "The piece's entries of this family, in both lists.",
            "棋子两个列表里属于这个系列的条目数。",
        ),
        names="families",
    )
    pieces: CrowdModel | None = key(
        None,
        label=Text("Pieces", "棋子"),
        help=Text("The pieces of a crowd around the piece.", "棋子周围某个群体的棋子数。"),
    )

    @model_validator(mode="after")
    def _is_one_measure(self) -> Self:
        self.require_one("name", "held", "pieces")
        return self


class ConditionModel(Shorthand):
    about = Text(
        "A question about one piece. Give exactly one of `is`, `holds`, `not` and `count`.",
        "关于一枚棋子的判断。`is`、`holds`、`not`、`count` 必须且只能写一个。",
    )

    is_: Annotated[str, one_of(STATES)] | None = key(
        None,
        label=Text("Is", "状态"),
        help=Text("It is in this state.", "它处于这个状态。"),
        choices=STATE_CHOICES,
        short=True,
        alias="is",
    )
    holds: Id | None = key(
        None,
        label=Text("Holds", "持有"),
        help=Text(
            "It has an entry of this family, in either list.", "它的任一列表里有这个系列的条目。"
        ),
        names="families",
    )
    not_: "ConditionModel | None" = key(
        None,
        label=Text("Not", "并非"),
        help=Text("This condition is false.", "这个条件不成立。"),
        alias="not",
    )
    count: MeasureModel | None = key(
        None,
        label=Text("Count", "计数"),
        help=Text(
            "A number to compare. Needs exactly one of `at_least` and `at_most`.",
            "要比较的数。`at_least` 和 `at_most` 必须且只能写一个。",
        ),
    )
    at_least: Term | None = key(
        None,
        label=Text("At least", "至少"),
        help=Text("The least that the count may be.", "计数的下限。"),
    )
    at_most: Term | None = key(
        None,
        label=Text("At most", "至多"),
        help=Text("The most that the count may be.", "计数的上限。"),
    )

    @model_validator(mode="after")
    def _is_one_question(self) -> Self:
        if self.require_one("is_", "holds", "not_", "count") == "count":
            self.require_one("at_least", "at_most")
        elif self.given("at_least", "at_most"):
            raise Invalid(Text("a bound needs a `count`", "上下限需要配合 `count`"))
        return self


Conditions = Annotated[list[ConditionModel], BeforeValidator(as_list), Field(max_length=MAX_PARTS)]
CrowdModel.model_rebuild()
MeasureModel.model_rebuild()

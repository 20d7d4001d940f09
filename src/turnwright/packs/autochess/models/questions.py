"""How a recipe asks about pieces: crowds, counts and conditions."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.areas import CROWD_AREAS
from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.named_measures import MEASURES
from turnwright.autochess.battle.sides import GROUPS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Shorthand, Term, as_list, one_of
from turnwright.packs.autochess.models.choices import (
    AREA_CHOICES,
    MEASURE_CHOICES,
    SIDE_CHOICES,
    STATE_CHOICES,
)
from turnwright.packs.autochess.models.scopes import ScopeModel
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Invalid

if TYPE_CHECKING:  # An amount asks questions too, so its file completes these models.
    from turnwright.packs.autochess.models.amounts import AmountModel

DISTANCES = ("distance", "enemy_distance")
NO_NEAREST = Text(
    "this would choose the nearest, and the target rule `nearest` does not exist",
    "这等于选择最近的目标，而目标规则 `nearest` 并不存在",
)
USE_PLACEMENT = Text(
    "Limit it with `range` or `area`, and let placement decide",
    "请用 `range` 或 `area` 来限制，让站位决定目标",
)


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
    area: Annotated[str, one_of(CROWD_AREAS)] | None = key(
        None,
        label=Text("Area", "方位"),
        help=Text(
            "Where they stand, as the piece at the centre faces.",
            "它们所在的方位，以中心棋子的朝向为准。",
        ),
        choices=AREA_CHOICES,
    )
    where: "Conditions" = key(
        [],
        label=Text("Where", "筛选"),
        help=Text("What must all be true of each.", "每枚棋子必须全部满足的条件。"),
    )


class TermOfModel(Shorthand):
    about = Text(
        "A term of the piece's entries, with its results. Several are added up.",
        "棋子的条目里某个词条的数值，包括结果。有多个条目时取总和。",
    )

    field: Id = key(
        label=Text("Field", "字段"),
        help=Text("The term to read.", "要读取的词条。"),
        names="terms",
        short=True,
    )
    scope: ScopeModel | None = key(
        None,
        label=Text("Scope", "作用域"),
        help=Text(
            "The entries to read. Without it, the first attack.",
            "要读取的条目。不写则为第一个攻击。",
        ),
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
    term: TermOfModel | None = key(
        None,
        label=Text("Term", "词条"),
        help=Text(
            "A term of the piece's, such as its first attack's damage.",
            "棋子的某个词条，例如第一个攻击的伤害。",
        ),
    )
    different: Id | None = key(
        None,
        label=Text("Different pieces", "不同棋子数"),
        help=Text(
            "The different standing pieces with this trait, on the piece's side.",
            "棋子一方未倒下、带这个羁绊的不同棋子数。",
        ),
        names="traits",
    )

    @model_validator(mode="after")
    def _is_one_measure(self) -> Self:
        self.require_one("name", "held", "pieces", "term", "different")
        return self


class ConditionModel(Shorthand):
    about = Text(
        "A question about one piece. Give exactly one key, or `count` with a bound.",
        "关于一枚棋子的判断。必须且只能写一个键，或者写 `count` 和它的界限。",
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
    trait: Id | None = key(
        None,
        label=Text("Trait", "羁绊"),
        help=Text("It has this trait.", "它带有这个羁绊。"),
        names="traits",
    )
    piece: Id | None = key(
        None,
        label=Text("Piece", "棋子"),
        help=Text("It is this piece.", "它是这种棋子。"),
        names="pieces",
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
    at_least: "AmountModel | None" = key(
        None,
        label=Text("At least", "至少"),
        help=Text(
            "The least that the count may be. Its `target` is the piece that is asked about.",
            "计数的下限。其中的 `target` 指被判断的棋子。",
        ),
    )
    at_most: "AmountModel | None" = key(
        None,
        label=Text("At most", "至多"),
        help=Text("The most that the count may be.", "计数的上限。"),
    )

    @model_validator(mode="after")
    def _is_one_question(self) -> Self:
        if self.require_one("is_", "holds", "trait", "piece", "not_", "count") == "count":
            bound: AmountModel = getattr(self, self.require_one("at_least", "at_most"))
            names = [measure.name for measure in (self.count, bound.per) if measure is not None]
            if "enemy_distance" in names and len(names) == 2 and set(names) <= set(DISTANCES):
                raise Invalid(NO_NEAREST, USE_PLACEMENT)
        elif self.given("at_least", "at_most"):
            raise Invalid(Text("a bound needs a `count`", "上下限需要配合 `count`"))
        return self


Conditions = Annotated[list[ConditionModel], BeforeValidator(as_list), Field(max_length=MAX_PARTS)]

"""How a recipe asks about pieces: conditions, measures, crowds and amounts."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.conditions import STATES
from turnwright.autochess.battle.measures import MEASURES
from turnwright.autochess.battle.sides import GROUPS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Shorthand, Term, as_list, one_of
from turnwright.packs.model import Id, Invalid

Group = Annotated[str, one_of(GROUPS)]


class CrowdModel(Shorthand):
    """The pieces around one piece, without that piece."""

    short = "side"
    side: Annotated[str, one_of(group for group in GROUPS if group != "self")]
    within: Term | None = None
    where: "Conditions" = Field(default=[])


class MeasureModel(Shorthand):
    """A count: a plain one by name, a family's entries, or the pieces of a crowd."""

    short = "name"
    name: Annotated[str, one_of(MEASURES)] | None = None
    held: Id | None = None
    pieces: CrowdModel | None = None

    @model_validator(mode="after")
    def _is_one_measure(self) -> Self:
        self.require_one("name", "held", "pieces")
        return self


class ConditionModel(Shorthand):
    """A state by name, a family that is held, a count with a bound, or `not` one of those."""

    short = "is"
    is_: Annotated[str, one_of(STATES)] | None = Field(None, alias="is")
    holds: Id | None = None
    not_: "ConditionModel | None" = Field(None, alias="not")
    count: MeasureModel | None = None
    at_least: Term | None = None
    at_most: Term | None = None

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


class AmountModel(Shorthand):
    """`amount`, and `plus` more for each `every` of `per`, if `plus_if` holds for `of`."""

    short = "amount"
    amount: Term | None = None
    plus: Term | None = None
    per: MeasureModel | None = None
    every: Term | None = None
    plus_if: Conditions = Field(default=[])
    of: Literal["target", "self"] = "target"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.amount is None and self.per is None:
            raise Invalid(Text("give `amount` or `per`", "需要写 `amount` 或 `per`"))
        if self.every is not None and self.per is None:
            raise Invalid(Text("`every` needs `per`", "`every` 需要配合 `per`"), at=("every",))
        if self.plus_if and self.plus is None:
            cause = Text("`plus_if` needs `plus`", "`plus_if` 需要配合 `plus`")
            raise Invalid(cause, at=("plus_if",))
        return self

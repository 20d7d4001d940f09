"""A number that a step works out."""

from typing import Self

from pydantic import model_validator

from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term
from turnwright.packs.autochess.models.choices import ROLE_CHOICES, Role
from turnwright.packs.autochess.models.questions import (
    ConditionModel,
    Conditions,
    CrowdModel,
    MeasureModel,
)
from turnwright.packs.keys import key
from turnwright.packs.model import Invalid


class AmountModel(Shorthand):
    about = Text(
        "A number that is worked out each time: `amount`, and `plus` more for each `every` of "
        "`per`.",
        "每次重新计算的数：`amount`，再按 `per` 每满 `every` 加 `plus`。",
    )

    amount: Term | None = key(
        None,
        label=Text("Amount", "数值"),
        help=Text(
            "The fixed part. Give this, `per`, or both.", "固定的部分。与 `per` 至少写一个。"
        ),
        short=True,
    )
    plus: Term | None = key(
        None,
        label=Text("Plus", "额外"),
        help=Text(
            "What is added: once, or for each `every` of `per`. With `per` alone, 1.",
            "额外的部分：加一次，或按 `per` 每满 `every` 加一次。只写 `per` 时为 1。",
        ),
    )
    per: MeasureModel | None = key(
        None,
        label=Text("Per", "依据"),
        help=Text("The count that `plus` grows with.", "`plus` 所依据的计数。"),
    )
    every: Term | None = key(
        None,
        label=Text("Every", "每满"),
        help=Text(
            "How much of `per` earns one `plus`, rounded down. Without it, 1.",
            "`per` 每满多少加一次 `plus`，向下取整。不写则为 1。",
        ),
    )
    plus_if: Conditions = key(
        [],
        label=Text("Plus if", "额外条件"),
        help=Text(
            "What must all be true for `plus` to count. Needs `plus`.",
            "`plus` 生效须全部满足的条件。需要配合 `plus`。",
        ),
    )
    percent: Term | None = key(
        None,
        label=Text("Percent", "百分比"),
        help=Text(
            "Takes this percentage of what `per` gives, rounded so that a half goes up. "
            "Needs `per`.",
            "取 `per` 所得数值的百分之多少，四舍五入。需要配合 `per`。",
        ),
    )
    of: Role = key(
        "target",
        label=Text("Of", "读取对象"),
        help=Text("Whom `per` and `plus_if` read.", "`per` 和 `plus_if` 读取谁。"),
        choices=ROLE_CHOICES,
    )

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.amount is None and self.per is None:
            raise Invalid(Text("give `amount` or `per`", "需要写 `amount` 或 `per`"))
        for name in self.given("every", "percent") if self.per is None else []:
            raise Invalid(Text(f"`{name}` needs `per`", f"`{name}` 需要配合 `per`"), at=(name,))
        if self.plus_if and self.plus is None:
            cause = Text("`plus_if` needs `plus`", "`plus_if` 需要配合 `plus`")
            raise Invalid(cause, at=("plus_if",))
        return self


for _asking in (ConditionModel, CrowdModel, MeasureModel):
    _asking.model_rebuild()

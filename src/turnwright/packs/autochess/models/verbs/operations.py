"""The ways in which a step changes a number. Each verb takes those that make sense for it."""

from typing import TYPE_CHECKING, Self

from pydantic import model_validator

from turnwright.autochess.battle.verbs.values import Operation
from turnwright.core.text import Text
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder

_OPERATORS = ("add", "subtract", "times", "percent", "set", "cancel")


class SumArgs(Args):
    add: AmountModel | None = key(
        None,
        label=Text("Add", "增加"),
        help=Text(
            "Adds this. A step changes its number in exactly one way.",
            "加上这个数。一个步骤必须且只能用一种方式修改数值。",
        ),
        short=True,
    )
    subtract: AmountModel | None = key(
        None, label=Text("Subtract", "减少"), help=Text("Takes this away.", "减去这个数。")
    )

    def _operator(self) -> str:
        return self.require_one(*[name for name in _OPERATORS if name in type(self).model_fields])

    @model_validator(mode="after")
    def _has_a_value(self) -> Self:
        self._operator()
        return self

    def operation(self, binder: "Binder", path: KeyPath) -> Operation:
        name = self._operator()
        amount = None if name == "cancel" else getattr(self, name)
        return Operation(name, binder.amount_if_given(amount, (*path, name)))


class ProductArgs(SumArgs):
    times: AmountModel | None = key(
        None,
        label=Text("Times", "乘以"),
        help=Text("Multiplies by this, after all additions.", "在所有加减之后乘以这个数。"),
    )
    percent: AmountModel | None = key(
        None,
        label=Text("Percent", "百分比"),
        help=Text(
            "Multiplies by this percentage: 150 is half as much again. A value is rounded once, "
            "at the end, and a half goes up.",
            "乘以这个百分比：150 即一倍半。数值只在最后四舍五入一次。",
        ),
    )


class SetArgs(Args):
    set: AmountModel | None = key(
        None,
        label=Text("Set", "设为"),
        help=Text(
            "Adds or takes away whatever makes it this, before any multiplier.",
            "加上或减去差额，使它（在乘以倍率之前）等于这个数。",
        ),
    )

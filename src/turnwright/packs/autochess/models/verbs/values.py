"""Verbs that change numbers."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule
from turnwright.autochess.battle.verbs import values
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.text.names import ATTRIBUTE_NAMES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.scopes import ScopeModel
from turnwright.packs.autochess.references import TERM, exists, has_term
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class OperationArgs(Args):
    add: AmountModel | None = key(
        None,
        label=Text("Add", "增加"),
        help=Text(
            "Adds this. Give exactly one of `add`, `subtract` and `times`.",
            "加上这个数。`add`、`subtract`、`times` 必须且只能写一个。",
        ),
    )
    subtract: AmountModel | None = key(
        None, label=Text("Subtract", "减少"), help=Text("Takes this away.", "减去这个数。")
    )
    times: AmountModel | None = key(
        None,
        label=Text("Times", "乘以"),
        help=Text("Multiplies by this, after all additions.", "在所有加减之后乘以这个数。"),
    )

    def _operator(self) -> str:
        return self.require_one("add", "subtract", "times")

    @model_validator(mode="after")
    def _has_a_value(self) -> Self:
        self._operator()
        return self

    def operation(self, binder: "Binder", path: KeyPath) -> values.Operation:
        name = self._operator()
        return values.Operation(name, binder.amount(getattr(self, name), (*path, name)))


class ModifyArgs(OperationArgs):
    verb = "modify"
    label = Text("Modify", "修改数值")
    about = Text(
        "Makes a result: a lasting change to a term or an attribute. Needs the recipe's "
        "`target`, or `to` or `each`.",
        "产生结果：对词条或属性的持续修改。需要配方的 `target`，或 `to`、`each`。",
    )
    in_window = True

    scope: ScopeModel = key(
        label=Text("Scope", "作用域"), help=Text("What it changes.", "修改的对象。")
    )
    field: Id = key(
        label=Text("Field", "字段"),
        help=Text(
            "The term to change or, with the scope `piece`, the attribute.",
            "要修改的词条；作用域为 `piece` 时是属性。",
        ),
        names="terms",
        choices={word: Choice(name) for word, name in ATTRIBUTE_NAMES.items()},
    )
    mode: Literal["maintain", "accumulate"] = key(
        label=Text("Mode", "模式"),
        help=Text(
            "`maintain` replaces this step's last result. `accumulate` adds to it.",
            "`maintain` 替换这一步上次的结果，`accumulate` 在其上累加。",
        ),
        choices={
            "maintain": Choice(Text("Maintain", "维持")),
            "accumulate": Choice(Text("Accumulate", "累积")),
        },
    )
    lasts: Term = key(
        label=Text("Lasts", "持续"),
        help=Text(
            "A term's number of rounds; or `battle`; or `source`, for as long as this entry is on "
            "a living piece.",
            "某个词条的轮数；或 `battle`（整场战斗）；或 `source`（本条目还在存活的棋子身上时）。",
        ),
        choices={
            "battle": Choice(Text("Battle", "整场战斗")),
            "source": Choice(Text("Source", "随来源")),
        },
    )

    def goes_to_holder(self) -> bool:
        return self.scope.name == "this_behavior" or super().goes_to_holder()

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        if binder.model.target is None and not self.given("to", "each"):
            binder.fault(
                path,
                Text("a result needs a target rule", "结果必须写明目标规则"),
                Text(
                    "Give the recipe a `target`, or the step a `to`",
                    "请给配方写 `target`，或给步骤写 `to`",
                ),
            )
        scope = values.SCOPES[self.scope.name or "family"]
        at_field = (*path, "field")
        if scope == values.THIS_BEHAVIOR:
            has_term(binder.checker, at_field, binder.recipe_id, self.field, binder.model.terms)
        elif scope != values.PIECE:
            exists(binder.checker, at_field, TERM, self.field, binder.names.terms)
        elif not exists(
            binder.checker, at_field, Text("attribute", "属性"), self.field, ATTRIBUTES
        ):
            scope = values.THIS_BEHAVIOR  # Any scope will do for a recipe that is being refused.
        timed = self.lasts not in ("battle", "source")
        return values.Modify(
            scope,
            binder.family(self.scope.family, (*path, "scope", "family")),
            self.operation(binder, path),
            ResultRule(
                self.field,
                self.mode == "accumulate",
                binder.slot(self.lasts, (*path, "lasts")) if timed else NO_SLOT,
                self.lasts == "source",
            ),
        )


class AdjustArgs(OperationArgs):
    verb = "adjust"
    label = Text("Adjust", "调整本次")
    about = Text(
        "In the window only: changes the damage, healing or shield of the pending use.",
        "只用于执行前窗口：修改即将发生的这一次伤害、治疗或护盾。",
    )
    in_window = True

    field: Literal["damage", "heal", "shield"] = key(
        label=Text("Field", "字段"),
        help=Text(
            "What it changes: the `damage`, the `heal` or the `shield`.",
            "修改伤害（`damage`）、治疗（`heal`）还是护盾（`shield`）。",
        ),
        choices={
            "damage": Choice(Text("Damage", "伤害")),
            "heal": Choice(Text("Heal", "治疗")),
            "shield": Choice(Text("Shield", "护盾")),
        },
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return values.Adjust(self.field, self.operation(binder, path))


VERBS = (ModifyArgs, AdjustArgs)

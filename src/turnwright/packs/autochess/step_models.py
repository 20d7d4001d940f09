"""A step as it is written: one verb with its arguments."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from turnwright.autochess.battle.verbs.values import SCOPES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term, one_of
from turnwright.packs.autochess.question_models import AmountModel, Conditions, CrowdModel
from turnwright.packs.model import Id, Invalid, Model

At = Literal["front", "top", "back"]


class SplashModel(CrowdModel):
    around: Literal["target", "self"] = "target"


class Args(Shorthand):
    """Any step may go `to` the holder, or to `each` of a crowd, and may have conditions."""

    to: Literal["target", "self"] | None = None
    each: SplashModel | None = None
    if_self: Conditions = Field(default=[])
    if_target: Conditions = Field(default=[])

    @model_validator(mode="after")
    def _has_one_recipient(self) -> Self:
        if self.given("to", "each"):
            self.require_one("to", "each")
        return self


class AmountArgs(AmountModel, Args):
    pass


class DamageArgs(AmountArgs):
    pierces: bool = False


class SlideArgs(Args):
    short = "cells"
    cells: Term | None = None


class MoveArgs(SlideArgs):
    short = "way"
    way: Literal["toward", "away"]


class SummonArgs(Args):
    short = "piece"
    piece: Id
    count: Term | None = None
    hp: AmountModel | None = None


class BlueprintArgs(Args):
    short = "behavior"
    behavior: Id
    with_: dict[Id, AmountModel] = Field(default={}, alias="with")


class BuffArgs(BlueprintArgs):
    rounds: Term | None = None


class LoanArgs(Args):
    at: At = "top"
    rounds: Term | None = None
    one_use: bool = False


class InsertArgs(BlueprintArgs, LoanArgs):
    pass


class EntryChoiceModel(Shorthand):
    short = "rule"
    rule: Literal["first", "last", "first_attack"] | None = None
    family: Id | None = None

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        self.require_one("rule", "family")
        return self


class ReplaceArgs(BlueprintArgs):
    entry: EntryChoiceModel


class CopyArgs(LoanArgs):
    entry: EntryChoiceModel
    way: Literal["learn", "teach"]


class ReorderArgs(Args):
    entry: EntryChoiceModel
    at: At


class CleanseArgs(Args):
    short = "type"
    type: Literal["bane", "boon"] | None = None
    family: Id | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        self.require_one("type", "family")
        return self


class TriggerArgs(Args):
    short = "family"
    family: Id


class GrantArgs(Args):
    short = "actions"
    actions: Term | None = None
    at: Literal["front", "back"] = "front"


class ScopeModel(Shorthand):
    short = "name"
    name: Annotated[str, one_of(scope for scope in SCOPES if scope != "family")] | None = None
    family: Id | None = None

    @model_validator(mode="after")
    def _is_one_scope(self) -> Self:
        self.require_one("name", "family")
        return self


class OperationArgs(Args):
    add: AmountModel | None = None
    subtract: AmountModel | None = None
    times: AmountModel | None = None

    def operation(self) -> str:
        return self.require_one("add", "subtract", "times")

    @model_validator(mode="after")
    def _has_a_value(self) -> Self:
        self.operation()
        return self


class ModifyArgs(OperationArgs):
    """A result has no defaults. It `lasts` for `battle`, `source`, or the rounds in a term."""

    scope: ScopeModel
    field: Id
    mode: Literal["maintain", "accumulate"]
    lasts: Term


class AdjustArgs(OperationArgs):
    field: Literal["damage", "heal", "shield"]


class StepModel(Model):
    damage: DamageArgs | None = None
    heal: AmountArgs | None = None
    shield: AmountArgs | None = None
    move: MoveArgs | None = None
    leap: Args | None = None
    push: SlideArgs | None = None
    pull: SlideArgs | None = None
    swap: Args | None = None
    summon: SummonArgs | None = None
    buff: BuffArgs | None = None
    control: BuffArgs | None = None
    wait: Args | None = None
    cleanse: CleanseArgs | None = None
    trigger: TriggerArgs | None = None
    insert: InsertArgs | None = None
    replace: ReplaceArgs | None = None
    copy_: CopyArgs | None = Field(None, alias="copy")
    reorder: ReorderArgs | None = None
    grant: GrantArgs | None = None
    steal: Args | None = None
    delay: Args | None = None
    modify: ModifyArgs | None = None
    adjust: AdjustArgs | None = None

    @model_validator(mode="before")
    @classmethod
    def _is_one_verb(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {data: {}}
        if not isinstance(data, dict):
            return data
        if len(data) != 1:
            raise Invalid(
                Text("a step is exactly one verb", "一个步骤只能有一个动词"),
                Text(
                    "Start each step with `- `, and put its arguments under the verb",
                    "每个步骤以 `- ` 开头，参数写在动词下面",
                ),
            )
        return {verb: {} if args is None else args for verb, args in data.items()}

    def verb(self) -> str:
        return next(iter(self.model_fields_set)).rstrip("_")

    def args(self) -> Args:
        args: Args = getattr(self, next(iter(self.model_fields_set)))
        return args


VERBS = [name.rstrip("_") for name in StepModel.model_fields]

"""Verbs that change numbers."""

from typing import TYPE_CHECKING, Literal

from turnwright.autochess.battle import scopes
from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule
from turnwright.autochess.battle.verbs import values
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.text.names import ATTRIBUTE_NAMES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.scopes import ScopeModel
from turnwright.packs.autochess.models.verbs.operations import ProductArgs, SetArgs
from turnwright.packs.autochess.references import TERM, exists, has_term
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class ModifyArgs(SetArgs, ProductArgs):
    verb = "modify"
    label = Text("Modify", "修改数值")
    about = Text(
        "Makes a result: a lasting change to a term or an attribute. Needs the recipe's "
        "`target`, or `to` or `each`.",
        "产生结果：对词条或属性的持续修改。需要配方的 `target`，或 `to`、`each`。",
    )
    in_window = True
    in_shop = True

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
            "A term's number of rounds; or `battle`, which between battles is the piece's next; or "
            "`run`; or `source`, for as long as this entry is on a living piece.",
            "某个词条的轮数；或 `battle`（整场战斗，在战斗之间指它的下一场）；或 `run`（本局）；"
            "或 `source`（本条目还在存活的棋子身上时）。",
        ),
        choices={
            "battle": Choice(Text("Battle", "整场战斗")),
            "run": Choice(Text("Run", "本局")),
            "source": Choice(Text("Source", "随来源")),
        },
    )

    def goes_to_holder(self) -> bool:
        return self.scope.name == "this_behavior" or super().goes_to_holder()

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        if not (binder.is_aimed or self.names_recipient()):
            binder.fault(
                path,
                Text("a result needs a target rule", "结果必须写明目标规则"),
                Text(
                    "Give the recipe a `target`, or the step a `to`",
                    "请给配方写 `target`，或给步骤写 `to`",
                ),
            )
        scope = scopes.SCOPES[self.scope.name or "family"]
        at_field = (*path, "field")
        if scope == scopes.THIS_BEHAVIOR:
            has_term(binder.checker, at_field, binder.recipe_id, self.field, binder.model.terms)
        elif scope != scopes.PIECE:
            exists(binder.checker, at_field, TERM, self.field, binder.names.terms)
        elif not exists(
            binder.checker, at_field, Text("attribute", "属性"), self.field, ATTRIBUTES
        ):
            scope = scopes.THIS_BEHAVIOR  # Any scope will do for a recipe that is being refused.
        # A pack may have had a term of this name before the word meant the whole run.
        for_run = self.lasts == "run" and "run" not in binder.model.terms
        timed = not for_run and self.lasts not in ("battle", "source")
        if binder.in_shop and not for_run and self.lasts != "battle":
            binder.fault(
                (*path, "lasts"),
                Text(
                    "between battles a result cannot last like this", "战斗之间的结果不能这样持续"
                ),
                Text(
                    "Use `run`, or `battle` for the next one",
                    "请用 `run`，或用 `battle` 表示下一场",
                ),
            )
        return values.Modify(
            scope,
            binder.family(self.scope.family, (*path, "scope", "family")),
            self.operation(binder, path),
            ResultRule(
                self.field,
                self.mode == "accumulate",
                binder.slot(self.lasts, (*path, "lasts")) if timed else NO_SLOT,
                self.lasts == "source",
                for_run,
            ),
        )


class AdjustArgs(ProductArgs):
    verb = "adjust"
    label = Text("Adjust", "调整本次")
    about = Text(
        "In a window only: changes the damage, healing or shield of the coming use, or one "
        "damage as it lands.",
        "只用于窗口：修改即将发生的这一次伤害、治疗或护盾，或正在落下的一次伤害。",
    )
    in_window = True

    field: Literal["damage", "heal", "shield"] = key(
        "damage",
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
    cancel: bool = key(
        False,
        label=Text("Cancel", "取消"),
        help=Text("Makes it 0.", "使它变为 0。"),
    )

    def needs_no_target(self) -> bool:
        return True

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return values.Adjust(self.field, self.operation(binder, path))


VERBS = (ModifyArgs, AdjustArgs)

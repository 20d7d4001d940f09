"""The arguments of the verbs that put a recipe into a list."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from turnwright.autochess.battle.verbs import editing
from turnwright.core.text import Text
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.references import BEHAVIOR, exists, has_term
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key, keys_of
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


def behavior_key(**having: Sequence[str]) -> Any:
    """`having` has the recipes' `kind`, or the Buffs' `type`."""
    return key(
        label=Text("Recipe", "配方"),
        help=Text("The recipe of the new entry.", "新条目的配方。"),
        names="behaviors",
        having=having,
        short=True,
    )


class GiftArgs(Args):
    in_shop = True

    lasts: Literal["battle", "run"] = key(
        "battle",
        label=Text("Lasts", "持续"),
        help=Text(
            "For this `battle`, which between battles is the piece's next; or for the "
            "`run`, so that it begins every battle with it.",
            "持续本场战斗（`battle`，在战斗之间指它的下一场）；或持续本局（`ru"
            "n`），今后每场战斗开始时都带着它。",
        ),
        choices={"battle": Choice(Text("Battle", "整场战斗")), "run": Choice(Text("Run", "本局"))},
    )

    def is_for_run(self, binder: "Binder", path: KeyPath) -> bool:
        if self.lasts == "run" or binder.in_shop:
            for name in sorted(self.model_fields_set & {"rounds", "one_use", "at"}):
                binder.fault(
                    (*path, name),
                    Text(
                        f"`{name}` cannot be kept for a later battle",
                        f"`{name}` 无法带到以后的战斗",
                    ),
                    Text(
                        "Remove it. The new entry's own recipe can have `lasts` or `uses`",
                        "请删掉它。可以在新条目自己的配方里写 `lasts` 或 `uses`",
                    ),
                )
        return self.lasts == "run"


class BlueprintArgs(Args):
    wanted: ClassVar[Text]  # What its `behavior_key` takes, for a fault.

    behavior: Id = behavior_key()
    with_: dict[Id, AmountModel] = key(
        {},
        label=Text("With terms", "传入词条"),
        help=Text(
            "Amounts for that recipe's terms, worked out as the step runs.",
            "传给那个配方的词条数值，在执行这一步时算出。",
        ),
        names="terms",
        alias="with",
    )

    def blueprint(self, binder: "Binder", path: KeyPath) -> editing.Blueprint:
        at, behaviors = (*path, "behavior"), binder.names.behaviors
        exists(binder.checker, at, BEHAVIOR, self.behavior, behaviors)
        placed = behaviors.get(self.behavior)
        if placed is not None:
            if placed.is_consumable() or (placed.type or placed.kind) not in self._placeable():
                cause = Text(
                    "`{verb}` needs {wanted}, not `{id}`", "`{verb}` 需要{wanted}，而 `{id}` 不是"
                )
                binder.fault(at, cause.fill(verb=self.verb, wanted=self.wanted, id=self.behavior))
            for term in self.with_:
                has_term(binder.checker, (*path, "with", term), self.behavior, term, placed.terms)
        terms = {
            term: binder.amount(value, (*path, "with", term)) for term, value in self.with_.items()
        }
        return editing.Blueprint(self.behavior, terms)

    def _placeable(self) -> Sequence[str]:
        having = keys_of(type(self).model_fields)["behavior"].having
        return having.get("type") or having["kind"]

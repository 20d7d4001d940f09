"""The verb that makes passives settle."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import BeforeValidator, model_validator

from turnwright.autochess.battle.triggers import BETWEEN_BATTLES, SETTLED, TIMED, mask_of
from turnwright.autochess.battle.verbs import setting_off
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import as_list
from turnwright.packs.autochess.models.choices import TRIGGER_CHOICES, Repeatable
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Invalid

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class TriggerArgs(Args):
    verb = "trigger"
    label = Text("Trigger", "触发")
    about = Text(
        "Makes the piece's passives and Buffs settle now, as if their moment had come.",
        "让棋子身上的被动和 Buff 立即结算，就像它们的时机到了一样。",
    )
    in_shop = True

    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("Only those of this family.", "只触发这个系列的。"),
        names="families",
        short=True,
    )
    when: Annotated[list[Repeatable], BeforeValidator(as_list)] = key(
        [],
        label=Text("When", "时机"),
        help=Text(
            "Those with one of these triggers. The piece is the event's subject, and the holder "
            "its other. Without it, the battle's timed ones.",
            "触发带有其中任一时机的。棋子是事件主体，持有者是另一方。不写则为战斗中的定时时机。",
        ),
        choices=TRIGGER_CHOICES,
    )
    again: bool = key(
        False,
        label=Text("Again", "再来一次"),
        help=Text(
            "Alone, with `when: settled` on the recipe: the passive that has just settled does so "
            "once more, for the same event, and spends no use.",
            "单独使用，配方须写 `when: settled`：刚结算的被动对同一事件再结算一次，不消耗次数。",
        ),
    )

    @model_validator(mode="after")
    def _says_which(self) -> Self:
        if self.again == bool(self.family or self.when):
            raise Invalid(
                Text(
                    "give `family`, `when` or both, or else `again` alone",
                    "需要写 `family`、`when` 或两者都写，或者只写 `again`",
                )
            )
        return self

    def goes_to_holder(self) -> bool:
        return self.again or super().goes_to_holder()

    def needs_no_target(self) -> bool:
        return self.again

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        if self.again:
            if binder.triggers != SETTLED:
                binder.needs((*path, "again"), "again", Text("`when: settled`", "`when: settled`"))
            return setting_off.Echo()
        triggers = mask_of(self.when) or TIMED
        if binder.in_shop and triggers & ~BETWEEN_BATTLES:
            binder.fault(
                path,
                Text(
                    "between battles, only what answers the shop can be set off",
                    "战斗之间只能触发商店时机的行为",
                ),
                Text(
                    "Give it a `when` such as bought or sold", "请写上 `when`，例如 bought 或 sold"
                ),
            )
        return setting_off.Trigger(binder.family(self.family, (*path, "family")), triggers)


VERBS = (TriggerArgs,)

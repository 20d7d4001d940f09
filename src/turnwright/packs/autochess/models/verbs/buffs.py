"""Verbs that give Buffs, remove them and set them off."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.verbs import buffs
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.placing import BlueprintArgs, behavior_key
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class BuffArgs(BlueprintArgs):
    verb = "buff"
    label = Text("Buff", "施加 Buff")
    about = Text(
        "Puts a boon or a bane at the end of the piece's passive list.",
        "把增益或减益加到棋子被动列表的末尾。",
    )
    wanted = Text("a Buff of type boon or bane", "类型为 boon 或 bane 的 Buff")

    behavior: Id = behavior_key(type=["boon", "bane"])
    rounds: Term | None = key(
        None,
        label=Text("Rounds", "轮数"),
        help=Text(
            "How long it stays. Without it, its recipe's `lasts`, or else the whole battle.",
            "持续轮数。不写则按其配方的 `lasts`，再没有则持续整场战斗。",
        ),
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return buffs.Buff(self.blueprint(binder, path), binder.slot(self.rounds, (*path, "rounds")))


class ControlArgs(BuffArgs):
    verb = "control"
    label = Text("Control", "控制")
    about = Text(
        "Puts a control Buff at the very front of the piece's active list.",
        "把控制 Buff 放到棋子主动列表的最前。",
    )
    wanted = Text("a Buff of type control", "类型为 control 的 Buff")

    behavior: Id = behavior_key(type=["control"])

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return buffs.Control(
            self.blueprint(binder, path), binder.slot(self.rounds, (*path, "rounds"))
        )


class WaitArgs(Args):
    verb = "wait"
    label = Text("Wait", "等待")
    about = Text("Does nothing, and so uses up the action.", "什么也不做，只用掉这次行动。")

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return buffs.Wait()


class CleanseArgs(Args):
    verb = "cleanse"
    label = Text("Cleanse", "净化")
    about = Text("Removes Buffs from the piece.", "清除棋子身上的 Buff。")

    type: Literal["bane", "boon"] | None = key(
        None,
        label=Text("Type", "类型"),
        help=Text(
            "Every `bane`, control included, or every `boon`. Results of that sort end too. Give "
            "this or `family`.",
            "所有减益和控制（`bane`）或所有增益（`boon`），同类的结果也会结束。"
            "与 `family` 二选一。",
        ),
        choices={
            "bane": Choice(Text("Bane", "减益")),
            "boon": Choice(Text("Boon", "增益")),
        },
        short=True,
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("Every Buff of this family.", "这个系列的所有 Buff。"),
        names="families",
    )

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        self.require_one("type", "family")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return buffs.Cleanse(self.type == "bane", binder.family(self.family, (*path, "family")))


class TriggerArgs(Args):
    verb = "trigger"
    label = Text("Trigger", "触发")
    about = Text(
        "Makes the piece's timed passives and Buffs of one family settle now.",
        "让棋子身上某个系列的定时被动和 Buff 立即结算。",
    )

    family: Id = key(
        label=Text("Family", "系列"),
        help=Text("The family to set off.", "要触发的系列。"),
        names="families",
        short=True,
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return buffs.Trigger(binder.family(self.family, (*path, "family")))


VERBS = (BuffArgs, ControlArgs, WaitArgs, CleanseArgs, TriggerArgs)

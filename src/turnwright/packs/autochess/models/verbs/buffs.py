"""Verbs that give Buffs and remove them."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.verbs import buffs
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.placing import BlueprintArgs, GiftArgs, behavior_key
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class _AnyBuffArgs(BlueprintArgs):
    rounds: Term | None = key(
        None,
        label=Text("Rounds", "轮数"),
        help=Text(
            "How long it stays. Without it, its recipe's `lasts`, or else the whole battle.",
            "持续轮数。不写则按其配方的 `lasts`，再没有则持续整场战斗。",
        ),
    )


class BuffArgs(GiftArgs, _AnyBuffArgs):
    verb = "buff"
    label = Text("Buff", "施加 Buff")
    about = Text(
        "Puts a boon or a bane at the end of the piece's passive list.",
        "把增益或减益加到棋子被动列表的末尾。",
    )
    wanted = Text("a Buff of type boon or bane", "类型为 boon 或 bane 的 Buff")

    behavior: Id = behavior_key(type=["boon", "bane"])

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        blueprint, rounds = (
            self.blueprint(binder, path),
            binder.slot(self.rounds, (*path, "rounds")),
        )
        return buffs.Buff(blueprint, rounds, self.is_for_run(binder, path))


class ControlArgs(_AnyBuffArgs):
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


VERBS = (BuffArgs, ControlArgs, WaitArgs, CleanseArgs)

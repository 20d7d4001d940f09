"""Verbs that edit a piece's lists."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.lists import EntryChoice
from turnwright.autochess.battle.verbs import editing
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.placing import BlueprintArgs, behavior_key
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder

At = Literal["front", "top", "back"]
_PLACES = {
    "front": Choice(Text("Front", "最前")),
    "top": Choice(Text("Top", "顶部")),
    "back": Choice(Text("Back", "最后")),
}


class LoanArgs(Args):
    at: At = key(
        "top",
        label=Text("At", "位置"),
        help=Text(
            "The very `front` of the list, the `top` behind any control, or the `back`.",
            "列表最前（`front`）、控制之后的顶部（`top`）或最后（`back`）。",
        ),
        choices=_PLACES,
    )
    rounds: Term | None = key(
        None,
        label=Text("Rounds", "轮数"),
        help=Text(
            "How long it stays. Without it, its recipe's `lasts`, or else the whole battle.",
            "持续轮数。不写则按其配方的 `lasts`，再没有则持续整场战斗。",
        ),
    )
    one_use: bool = key(
        False,
        label=Text("One use", "仅限一次"),
        help=Text("It leaves the list after one use.", "使用一次后离开列表。"),
    )

    def loan(self, binder: "Binder", path: KeyPath) -> editing.Loan:
        return editing.Loan(self.at, binder.slot(self.rounds, (*path, "rounds")), self.one_use)


class EntryChoiceModel(Shorthand):
    about = Text(
        "One of a piece's actives that is no Buff. Give exactly one key.",
        "棋子的一个不是 Buff 的主动行为。必须且只能写一个键。",
    )

    rule: Literal["first", "last", "first_attack"] | None = key(
        None,
        label=Text("Rule", "规则"),
        help=Text(
            "The `first`, the `last`, or the `first_attack`.",
            "第一条（`first`）、最后一条（`last`）或第一个攻击（`first_attack`）。",
        ),
        choices={
            "first": Choice(Text("First", "第一条")),
            "last": Choice(Text("Last", "最后一条")),
            "first_attack": Choice(Text("First attack", "第一个攻击")),
        },
        short=True,
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("The first of this family.", "这个系列的第一条。"),
        names="families",
    )

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        self.require_one("rule", "family")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> EntryChoice:
        return EntryChoice(self.rule or "family", binder.family(self.family, (*path, "family")))


class InsertArgs(BlueprintArgs, LoanArgs):
    verb = "insert"
    label = Text("Insert", "插入")
    about = Text(
        "Adds an active or a passive to the piece's list.",
        "往棋子的列表里加入一个主动或被动行为。",
    )
    wanted = Text("an active or a passive", "主动或被动行为")

    behavior: Id = behavior_key(kind=["active", "passive"])

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        loan = self.loan(binder, path)
        return editing.Insert(self.blueprint(binder, path), loan)


class ReplaceArgs(BlueprintArgs):
    verb = "replace"
    label = Text("Replace", "替换")
    about = Text(
        "Puts another active in the place of one of the piece's.",
        "把棋子的一个主动行为换成另一个。",
    )
    wanted = Text("an active", "主动行为")

    behavior: Id = behavior_key(kind=["active"])
    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("The active that goes.", "被换掉的主动行为。")
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        choice = self.entry.build(binder, (*path, "entry"))
        return editing.Replace(choice, self.blueprint(binder, path))


class CopyArgs(LoanArgs):
    verb = "copy"
    label = Text("Copy", "复制")
    about = Text(
        "Copies an active between the piece and the holder. The copy is unused, with no results.",
        "在棋子与持有者之间复制一个主动行为。副本未被使用过，也不带结果。",
    )

    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("The active to copy.", "要复制的主动行为。")
    )
    way: Literal["learn", "teach"] = key(
        label=Text("Way", "方式"),
        help=Text(
            "The holder may `learn` one of the piece's, or `teach` it one of its own.",
            "持有者向棋子学习（`learn`），或把自己的传授给它（`teach`）。",
        ),
        choices={
            "learn": Choice(Text("Learn", "学习")),
            "teach": Choice(Text("Teach", "传授")),
        },
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        loan = self.loan(binder, path)
        return editing.Copy(self.entry.build(binder, (*path, "entry")), self.way == "teach", loan)


class ReorderArgs(Args):
    verb = "reorder"
    label = Text("Reorder", "调序")
    about = Text(
        "Moves one of the piece's actives within its list.",
        "调整棋子的一个主动行为在列表里的位置。",
    )

    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("The active to move.", "要移动的主动行为。")
    )
    at: At = key(
        label=Text("At", "位置"),
        help=Text(
            "The very `front` of the list, the `top` behind any control, or the `back`.",
            "列表最前（`front`）、控制之后的顶部（`top`）或最后（`back`）。",
        ),
        choices=_PLACES,
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return editing.Reorder(self.entry.build(binder, (*path, "entry")), self.at)


VERBS = (InsertArgs, ReplaceArgs, CopyArgs, ReorderArgs)

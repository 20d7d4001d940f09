"""Verbs that edit a piece's lists."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from turnwright.autochess.battle.lists import EntryChoice
from turnwright.autochess.battle.triggers import TRIGGERS, mask_of
from turnwright.autochess.battle.verbs import editing
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term, as_list, one_of
from turnwright.packs.autochess.models.choices import TRIGGER_CHOICES
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.placing import BlueprintArgs, GiftArgs, behavior_key
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Invalid

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder

At = Literal["front", "top", "back"]
_PLACES = {
    "front": Choice(Text("Front", "最前")),
    "top": Choice(Text("Top", "顶部")),
    "back": Choice(Text("Back", "最后")),
}


class LoanArgs(GiftArgs):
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
        rounds = binder.slot(self.rounds, (*path, "rounds"))
        return editing.Loan(self.at, rounds, self.one_use, self.is_for_run(binder, path))


class EntryChoiceModel(Shorthand):
    about = Text(
        "Entries of a piece that are no Buffs. Give `rule`, `family` or `when`, or several.",
        "棋子不是 Buff 的条目。`rule`、`family`、`when` 至少写一个。",
    )

    rule: Literal["first", "last", "first_attack", "all"] | None = key(
        None,
        label=Text("Rule", "规则"),
        help=Text(
            "The `first`, as by default, the `last`, the `first_attack`, or `all`.",
            "第一条（`first`，默认）、最后一条（`last`）、第一个攻击（`first_attack`）"
            "或全部（`all`）。",
        ),
        choices={
            "first": Choice(Text("First", "第一条")),
            "last": Choice(Text("Last", "最后一条")),
            "first_attack": Choice(Text("First attack", "第一个攻击")),
            "all": Choice(Text("All", "全部")),
        },
        short=True,
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("Only those of this family.", "只看这个系列的。"),
        names="families",
    )
    passive: bool = key(
        False,
        label=Text("Passives", "被动"),
        help=Text(
            "It looks at the passive list, less what relics and traits lend, and not at the"
            " actives.",
            "看被动列表（不含遗物和羁绊借出的），而不是主动列表。",
        ),
    )
    when: Annotated[list[Annotated[str, one_of(TRIGGERS)]], BeforeValidator(as_list)] = key(
        [],
        label=Text("When", "时机"),
        help=Text("Only the passives with one of these triggers.", "只看带有其中任一时机的被动。"),
        choices=TRIGGER_CHOICES,
    )

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        if not (self.rule or self.family or self.when):
            raise Invalid(
                Text("give `rule`, `family` or `when`", "需要写 `rule`、`family` 或 `when`")
            )
        return self

    def is_passive(self) -> bool:
        return self.passive or bool(self.when)

    def build(self, binder: "Binder", path: KeyPath) -> EntryChoice:
        family = binder.family(self.family, (*path, "family"))
        return EntryChoice(self.rule or "first", family, self.is_passive(), mask_of(self.when))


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
        "Puts another behavior in the place of some of the piece's.",
        "把棋子的行为换成另一个。",
    )
    wanted = Text("an active or a passive, as the entry is", "与该条目同类的主动或被动行为")

    behavior: Id = behavior_key(kind=["active", "passive"])
    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("What goes.", "被换掉的条目。")
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        choice = self.entry.build(binder, (*path, "entry"))
        return editing.Replace(choice, self.blueprint(binder, path))

    def _placeable(self) -> Sequence[str]:
        return ["passive" if self.entry.is_passive() else "active"]


class CopyArgs(LoanArgs):
    verb = "copy"
    label = Text("Copy", "复制")
    about = Text(
        "Copies entries between the piece and the holder. A copy is unused, with no results.",
        "在棋子与持有者之间复制条目。副本未被使用过，也不带结果。",
    )

    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("What to copy.", "要复制的条目。")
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
        "Moves some of the piece's entries within their list.",
        "调整棋子的条目在列表里的位置。",
    )

    entry: EntryChoiceModel = key(
        label=Text("Entry", "条目"), help=Text("What to move.", "要移动的条目。")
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

"""Whom a recipe aims at, watches and prefers."""

from typing import Annotated, Any, Literal

from pydantic import model_validator

from turnwright.autochess.battle.recipe import PICKS
from turnwright.autochess.battle.sides import SIDES
from turnwright.autochess.text.picks import PICK_WORDS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term, one_of
from turnwright.packs.autochess.models.choices import SIDE_CHOICES, TAG_CHOICES, Group, Tag
from turnwright.packs.autochess.models.questions import Conditions
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Invalid

_PICKS = {name: Choice(words.label, words.help) for name, words in PICK_WORDS.items()}


class TargetModel(Shorthand):
    about = Text(
        "The term `range` limits how far it looks, and `targets` says how many it draws.",
        "词条 `range` 限制距离，`targets` 决定随机选几个。",
    )

    side: Annotated[str, one_of(SIDES)] = key(
        "enemies",
        label=Text("Side", "阵营"),
        help=Text("Whom it may choose.", "可以选择谁。"),
        choices=SIDE_CHOICES,
        short=True,
    )
    pick: Annotated[str, one_of(PICKS)] = key(
        "random",
        label=Text("Pick", "选法"),
        help=Text("How it chooses among them.", "如何从中挑选。"),
        choices=_PICKS,
    )
    where: Conditions = key(
        [],
        label=Text("Where", "筛选"),
        help=Text("What must all be true of a target.", "目标必须全部满足的条件。"),
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_nearest(cls, data: Any) -> Any:
        word = data.get("pick") if isinstance(data, dict) else data
        if isinstance(word, str) and word.strip().lower() == "nearest":
            raise Invalid(
                Text("the target rule `nearest` does not exist", "目标规则 `nearest` 已不存在"),
                Text(
                    "Write `pick: random`, which is what `turnwright content migrate` does",
                    "请改成 `pick: random`，`turnwright content migrate` 也会这样改写",
                ),
                at=("pick",) if isinstance(data, dict) else (),
            )
        return data


class WatchModel(Shorthand):
    about = Text("Narrows the events that a recipe answers.", "限定配方响应哪些事件。")

    who: Group = key(
        "self",
        label=Text("Who", "对象"),
        help=Text("Who the event's subject must be.", "事件主体必须是谁。"),
        choices=SIDE_CHOICES,
        short=True,
    )
    within: Term | None = key(
        None,
        label=Text("Within", "范围"),
        help=Text("The most cells from the holder to the subject.", "事件主体离持有者至多几格。"),
    )
    where: Conditions = key(
        [],
        label=Text("Where", "筛选"),
        help=Text("What must all be true of the subject.", "事件主体必须全部满足的条件。"),
    )
    tag: Tag | None = key(
        None,
        label=Text("Tag", "标签"),
        help=Text(
            "With `attack`, only events that an attack caused.",
            "写 `attack` 则只响应由攻击引起的事件。",
        ),
        choices=TAG_CHOICES,
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text(
            "Only events that a behavior of this family caused.",
            "只响应由这个系列的行为引起的事件。",
        ),
        names="families",
    )


class PreferenceModel(Shorthand):
    about = Text(
        "It narrows the choice among enemies, if some legal target meets it. The latest one wins.",
        "有合法目标符合时，缩小对敌人的选择范围。以最新的一个为准。",
    )

    side: Literal["giver", "enemies"] = key(
        "enemies",
        label=Text("Side", "阵营"),
        help=Text(
            "The Buff's `giver`, or any of the `enemies`.",
            "Buff 的施加者（`giver`），或任意敌人（`enemies`）。",
        ),
        choices={
            "giver": Choice(Text("Giver", "施加者")),
            "enemies": Choice(Text("Enemies", "敌方")),
        },
        short=True,
    )
    where: Conditions = key(
        [],
        label=Text("Where", "筛选"),
        help=Text("What must all be true of a preferred enemy.", "优先目标必须全部满足的条件。"),
    )

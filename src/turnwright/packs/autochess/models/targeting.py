"""Whom a recipe aims at, watches and prefers."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from turnwright.autochess.battle.recipe import PICKS
from turnwright.autochess.battle.sides import SIDES
from turnwright.autochess.text.picks import PICK_WORDS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term, as_list, one_of
from turnwright.packs.autochess.models.choices import (
    AREA_CHOICES,
    SIDE_CHOICES,
    TAG_CHOICES,
    TRIGGER_CHOICES,
    Area,
    Group,
    Repeatable,
    Tag,
)
from turnwright.packs.autochess.models.questions import (
    DISTANCES,
    NO_NEAREST,
    USE_PLACEMENT,
    Conditions,
    MeasureModel,
)
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Invalid

_PICKS = {name: Choice(words.label, words.help) for name, words in PICK_WORDS.items()}


class TargetModel(Shorthand):
    about = Text(
        "The term `range` limits how far it looks, and `targets` says how many it takes, "
        "unless it picks `all` or by hp.",
        "词条 `range` 限制距离，`targets` 决定选几个（选法为 `all` 或按生命挑选时除外）。",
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
    by: MeasureModel | None = key(
        None,
        label=Text("By", "依据"),
        help=Text("The count that `most` or `least` goes by.", "`most` 或 `least` 所依据的计数。"),
    )
    area: Area | None = key(
        None,
        label=Text("Area", "方位"),
        help=Text(
            "Where it must stand, seen from the holder. With a `range` of 1, it is the next cell.",
            "目标相对持有者的方位。`range` 为 1 时就是紧邻的一格。",
        ),
        choices=AREA_CHOICES,
    )
    fallen: bool = key(
        False,
        label=Text("Fallen", "阵亡者"),
        help=Text(
            "It chooses among the dead instead. A step can summon on their cells, copy "
            "them, read them, or act on a crowd around them.",
            "改为从阵亡者里选。步骤可以在其格子上召唤、复制它、读取它，或作用于它周围的群体。",
        ),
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

    @model_validator(mode="after")
    def _ranks_soundly(self) -> Self:
        if (self.pick in ("most", "least")) != (self.by is not None):
            cause = Text(
                "`by` goes with `pick: most` or `pick: least`",
                "`by` 必须与 `pick: most` 或 `pick: least` 同用",
            )
            raise Invalid(cause, at=("by",) if self.by else ("pick",))
        if self.pick == "least" and self.by is not None and self.by.name in DISTANCES:
            raise Invalid(NO_NEAREST, USE_PLACEMENT, at=("by",))
        return self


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
            "Only events that an `attack` caused, or a `consumable`.",
            "只响应由攻击（`attack`）或消耗品（`consumable`）引起的事件。",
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
    area: Area | None = key(
        None,
        label=Text("Area", "方位"),
        help=Text(
            "Where the subject must stand, seen from the holder.", "事件主体相对持有者的方位。"
        ),
        choices=AREA_CHOICES,
    )
    when: Annotated[list[Repeatable], BeforeValidator(as_list)] = key(
        [],
        label=Text("Answering", "所响应的时机"),
        help=Text(
            "For `settled`: only a passive that answered one of these triggers. An event must "
            "have been about that passive's own holder.",
            "用于 `settled`：只响应因这些时机而结算的被动。事件的主体须是该被动的持有者自己。",
        ),
        choices=TRIGGER_CHOICES,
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

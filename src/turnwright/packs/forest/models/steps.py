"""A step of an effect, and the keys that each kind of step takes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, Self

from pydantic import Field, model_validator

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import EVERYWHERE
from turnwright.forest.text import vocabulary as said
from turnwright.packs.forest.models.basics import Amount, Positive
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Invalid, Model, Whole

_PEOPLE = ("who", "within", "if", "unless")
# By step: the keys that it needs, those that it may have, and what it does.
STEP_KEYS: Final[dict[str, tuple[tuple[str, ...], tuple[str, ...], Text]]] = {
    "wound": ((), (*_PEOPLE, "amount"), Text("Deals `amount` wounds.", "造成 `amount` 处伤口。")),
    "heal": ((), (*_PEOPLE, "amount"), Text("Closes `amount` wounds.", "治好 `amount` 处伤口。")),
    "damage": ((), (*_PEOPLE, "amount"), Text("Takes `amount` life.", "扣除 `amount` 点生命。")),
    "restore": ((), (*_PEOPLE, "amount"), Text("Adds `amount` life.", "增加 `amount` 点生命。")),
    "hold": (
        (),
        (*_PEOPLE, "turns"),
        Text("No moving or retreating for `turns`.", "`turns` 回合内不能移动或回退。"),
    ),
    "hide": ((), _PEOPLE, Text("Puts into hiding.", "进入潜伏。")),
    "expose": ((), _PEOPLE, Text("Brings out of hiding.", "结束潜伏。")),
    "move": (("to",), _PEOPLE, Text("Moves `to` another room.", "移到 `to` 指定的房间。")),
    "apply": (("status",), (*_PEOPLE, "turns"), Text("Applies a `status`.", "施加 `status`。")),
    "remove": (("status",), _PEOPLE, Text("Removes a `status`.", "解除 `status`。")),
    "give": (("items",), _PEOPLE, Text("Puts `items` in the bag.", "把 `items` 放进背包。")),
    "take": (
        (),
        (*_PEOPLE, "items"),
        Text("Destroys `items`, or a random one.", "销毁 `items`，不写则随机一件。"),
    ),
    "steal": (
        (),
        (*_PEOPLE, "items"),
        Text("As `take`, but the owner gets them.", "同 `take`，但物品归效果的主人。"),
    ),
    "refill": (
        ("item",),
        (*_PEOPLE, "amount"),
        Text(
            "Gives an `item` back `amount` charges or fuel, or all.",
            "为 `item` 补充 `amount` 点次数或燃料，不写则补满。",
        ),
    ),
    "reveal": (
        ("what",),
        _PEOPLE,
        Text("Shows `what` there is `within` so many rooms.", "揭示 `within` 格以内的 `what`。"),
    ),
    "alert": ((), _PEOPLE, Text("Tells in which room it happened.", "报知事发的房间。")),
    "noise": (
        ("amount",),
        (*_PEOPLE, "rounds"),
        Text(
            "A noise of `amount`: a person's own or, with `rounds`, the room's.",
            "发出 `amount` 级噪音：由人发出；写了 `rounds` 则由房间发出。",
        ),
    ),
    "light": (
        (),
        ("within", "rounds"),
        Text("Lights rooms for `rounds`.", "照亮房间 `rounds` 轮。"),
    ),
    "clue": (
        ("clue",),
        ("within",),
        Text("Leaves a false `clue`, or wipes all away.", "留下假的 `clue`，或抹去全部线索。"),
    ),
    "drop": (
        ("items",),
        ("within",),
        Text("Leaves `items` in the room.", "把 `items` 留在房间里。"),
    ),
    "trap": (
        ("trap",),
        ("within",),
        Text("Lays a `trap`, in place of any other.", "布下 `trap`，替换原有的陷阱。"),
    ),
    "bar": (
        (),
        ("within", "rounds"),
        Text(
            "Bars the passage, or all the room's, for `rounds`.",
            "封住该通道或房间的所有通道 `rounds` 轮。",
        ),
    ),
    "unlock": (
        (),
        ("within",),
        Text("Clears bars, and opens doors that have a key.", "解除封堵，并打开需要钥匙的门。"),
    ),
    "open": (("seal",), (), Text("Opens a `seal`, if the map has it.", "解开地图上的 `seal`。")),
    "amplify": (
        (),
        ("amount", "rounds"),
        Text(
            "Adds `amount` to everyone's exposure for `rounds`.",
            "所有人的暴露增加 `amount`，持续 `rounds` 轮。",
        ),
    ),
    "muffle": (
        (),
        ("amount", "rounds"),
        Text(
            "Takes `amount` off everyone's exposure for `rounds`.",
            "所有人的暴露减少 `amount`，持续 `rounds` 轮。",
        ),
    ),
    "close": (
        (),
        ("within", "rounds"),
        Text(
            "Closes the room for good after `rounds`, unless it is the center.",
            "`rounds` 轮后永久关闭该房间，地图中心除外。",
        ),
    ),
    "shrink": (
        (),
        ("amount", "rounds", "keeps"),
        Text(
            "Closes the `amount` outermost rooms for good after `rounds`.",
            "`rounds` 轮后永久关闭最外围的 `amount` 个房间。",
        ),
    ),
}

Count = Annotated[Whole, Field(ge=1, le=100)]


def choices(words: Mapping[str, Text]) -> dict[str, Choice]:
    """Each of these words is its own explanation."""
    return {
        word: Choice(label, Text(f"{label.en[0].upper()}{label.en[1:]}.", f"{label.zh}。"))
        for word, label in words.items()
    }


if TYPE_CHECKING:
    Do = str
    Who = str
    To = str
    News = str
    ClueKind = str
else:
    Do, Who, To, News, ClueKind = (
        Literal[tuple(words)] for words in (STEP_KEYS, said.WHO, said.TO, said.NEWS, said.CLUES)
    )


def condition_key(alias: str, label: Text, help: Text) -> Any:
    names = ("statuses", "items")
    return key(None, alias=alias, label=label, help=help, names=names, choices=choices(said.STATES))


class StepModel(Model):
    do: Do = key(
        label=Text("Do", "动作"),
        help=Text("What the step does.", "这一步做什么。"),
        choices={do: Choice(said.STEPS[do][0], row[2]) for do, row in STEP_KEYS.items()},
    )
    who: Who | None = key(
        None,
        label=Text("Who", "对象"),
        help=Text(
            "Whom it touches. Without it: the opponent on a hit or a cut, everyone there for a "
            "throw or a timed event, and otherwise whoever set it off.",
            "作用于谁。不写时：击中或砍伤作用于对手，投掷和定时事件作用于那里的所有人，其余作用于触发者。",
        ),
        choices=choices(said.WHO),
    )
    within: Annotated[Whole, Field(ge=0, le=EVERYWHERE)] | None = key(
        None,
        label=Text("Within", "范围"),
        help=Text(
            "How many rooms around it reaches, through walls. 0 is the room alone.",
            "波及周围几格，穿墙计算。0 表示只有该房间。",
        ),
    )
    amount: Count | None = key(
        None, label=Text("Amount", "数量"), help=Text("How much. Usually 1.", "多少，通常为 1。")
    )
    turns: Count | None = key(
        None,
        label=Text("Turns", "回合数"),
        help=Text(
            "How many of its target's turns it lasts. Without it: 1, or the status's own.",
            "持续对象的几个回合。不写则为 1，或取状态自己的回合数。",
        ),
    )
    rounds: Count | None = key(
        None,
        label=Text("Rounds", "轮数"),
        help=Text("How many rounds it lasts, this one included.", "持续几轮，包括本轮。"),
    )
    keeps: Amount | None = key(
        None,
        label=Text("Keeps", "保留数"),
        help=Text("It stops closing when so many rooms are left.", "剩下这么多房间时停止关闭。"),
    )
    status: Id | None = key(
        None,
        label=Text("Status", "状态"),
        help=Text("Which status.", "哪种状态。"),
        names="statuses",
    )
    item: Id | None = key(
        None,
        label=Text("Item", "物品"),
        help=Text("What is refilled.", "补充哪件物品。"),
        names="items",
    )
    items: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Items", "物品"),
        help=Text("How many of each item.", "各种物品的数量。"),
        names="items",
    )
    trap: Id | None = key(
        None, label=Text("Trap", "陷阱"), help=Text("Which trap.", "哪种陷阱。"), names="traps"
    )
    seal: Id | None = key(None, label=Text("Seal", "封印"), help=Text("Which seal.", "哪道封印。"))
    to: To | None = key(
        None,
        label=Text("To", "去向"),
        help=Text("Where to.", "移到哪里。"),
        choices=choices(said.TO),
    )
    what: News | None = key(
        None,
        label=Text("What", "内容"),
        help=Text("What is revealed.", "揭示什么。"),
        choices=choices(said.NEWS),
    )
    clue: ClueKind | None = key(
        None,
        label=Text("Clue", "线索"),
        help=Text("What is left.", "留下什么。"),
        choices=choices(said.CLUES),
    )
    only_if: Id | None = condition_key(
        "if",
        Text("If", "仅当"),
        Text(
            "It touches only those with this state, status or item.",
            "只作用于有此情形、状态或物品的人。",
        ),
    )
    unless: Id | None = condition_key(
        "unless",
        Text("Unless", "除非"),
        Text(
            "It spares those with this state, status or item.", "不作用于有此情形、状态或物品的人。"
        ),
    )

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        needs, may, _ = STEP_KEYS[self.do]
        written = self.model_dump(by_alias=True, exclude_defaults=True, exclude={"do"})
        for name in written:
            if name not in needs + may:
                takes = ", ".join(f"`{word}`" for word in needs + may)
                cause = Text(f"`{self.do}` takes no `{name}`", f"`{self.do}` 不接受 `{name}`")
                raise Invalid(cause, Text(f"It takes {takes}", f"它接受 {takes}"), at=(name,))
        for name in needs:
            if name not in written:
                raise Invalid(Text(f"`{self.do}` needs `{name}`", f"`{self.do}` 需要 `{name}`"))
        return self

"""An effect, and the keys by which other models hold effects and traits."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.text import vocabulary as said
from turnwright.packs.forest.models.basics import Level
from turnwright.packs.forest.models.steps import Count, StepModel, choices, condition_key
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model

MAX_PARTS = 12

if TYPE_CHECKING:
    When = str
    Where = str
    Trait = str
else:
    When, Where, Trait = (Literal[tuple(words)] for words in (said.WHEN, said.WHERE, said.TRAITS))


class EffectModel(Model):
    when: When = key(
        label=Text("When", "时机"),
        help=Text("What sets it off.", "什么时候触发。"),
        choices=choices(said.WHEN),
    )
    only_if: Id | None = condition_key(
        "if",
        Text("If", "仅当"),
        Text(
            "Whoever sets it off must have this state, status or item. An item with a slot "
            "counts while it is equipped.",
            "触发者必须有此情形、状态或物品。有槽位的物品装备后才算。",
        ),
    )
    unless: Id | None = condition_key(
        "unless",
        Text("Unless", "除非"),
        Text("Whoever sets it off must not have this.", "触发者不能有此情形、状态或物品。"),
    )
    chance: Count = key(
        100,
        label=Text("Chance", "概率"),
        help=Text("The chance that it happens, in percent.", "生效的概率（百分比）。"),
    )
    once: bool = key(
        False,
        label=Text("Once", "仅一次"),
        help=Text("For a room: it happens once in each room.", "用于房间：每个房间只生效一次。"),
    )
    where: Where = key(
        "here",
        label=Text("Where", "地点"),
        help=Text("The room on which its steps are centered.", "各步骤以哪个房间为中心。"),
        choices=choices(said.WHERE),
    )
    delay: Level = key(
        0,
        label=Text("Delay", "延迟"),
        help=Text(
            "Its steps wait until so many more rounds have begun.",
            "再过几轮，到那一轮开始时才执行。",
        ),
    )
    times: Count = key(
        1,
        label=Text("Times", "次数"),
        help=Text("Its steps run in so many rounds in a row.", "连续几轮，每轮执行一次。"),
    )
    steps: Annotated[list[StepModel], Field(min_length=1, max_length=MAX_PARTS)] = key(
        label=Text("Steps", "步骤"), help=Text("What happens, in order.", "依次发生的事。")
    )


Effects = Annotated[list[EffectModel], Field(max_length=MAX_PARTS)]


def effects_key() -> Any:
    return key(
        default_factory=list,
        label=Text("Effects", "效果"),
        help=Text("What it does, and when.", "它在什么时候做什么。"),
    )


def traits_key() -> Any:
    return key(
        default_factory=list,
        label=Text("Traits", "特性"),
        help=Text("What holds for whoever wears or bears it.", "装备者或承受者具有的特性。"),
        choices=choices(said.TRAITS),
    )

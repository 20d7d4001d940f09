"""The numbers of a fight."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.forest.models.basics import MAX_ENTRIES, Level, Percent, Positive
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Whole


class CurvePointModel(Model):
    value: Annotated[Whole, Field(ge=-1000, le=1000)] = key(
        label=Text("Value", "数值"),
        help=Text(
            "A strike's value. It must rise along the curve.", "攻击的数值，必须沿曲线递增。"
        ),
    )
    chance: Annotated[Whole, Field(ge=1, le=99)] = key(
        label=Text("Chance", "概率"),
        help=Text(
            "Its chance, in percent. It must not fall along the curve.",
            "对应的命中率（百分比），不能沿曲线下降。",
        ),
    )


class CombatModel(Model):
    about = Text(
        "A strike's value is the weapon's `hit`, changed by the first three keys. The `curve` "
        "and then the two bounds make it a chance in percent.",
        "攻击的数值是武器的 `hit` 加上前三个键的修正，再经 `curve` 和上下限得到命中率（百分比）。",
    )

    hidden_bonus: Percent = key(
        label=Text("Hidden bonus", "潜伏加成"),
        help=Text("Added when the striker is hidden.", "攻击者潜伏时的加成。"),
    )
    per_agility: Percent = key(
        label=Text("Per agility", "每点敏捷"),
        help=Text("Taken off for each point of the target's agility.", "目标每点敏捷扣除的数值。"),
    )
    per_protection: Percent = key(
        label=Text("Per protection", "每点防护"),
        help=Text(
            "Taken off for each point of the target's protection.", "目标每点防护扣除的数值。"
        ),
    )
    lowest_chance: Percent = key(
        label=Text("Lowest chance", "最低概率"),
        help=Text(
            "The least chance to hit. At most `highest_chance`.",
            "最低命中率。不得高于 `highest_chance`。",
        ),
    )
    highest_chance: Percent = key(
        label=Text("Highest chance", "最高概率"),
        help=Text("The greatest chance to hit.", "最高命中率。"),
    )
    damage: Positive = key(
        label=Text("Damage", "伤害"),
        help=Text("The life that a hit costs.", "命中一次扣除的生命。"),
    )
    flee_wounds: Level = key(
        label=Text("Flee wounds", "逃跑伤口"),
        help=Text(
            "The wounds that a melee weapon deals to a runner, unless it pursues.",
            "不能追击的近战武器给逃跑者造成的伤口数。",
        ),
    )
    wounds_per_life: Positive = key(
        label=Text("Wounds per life", "每点生命的伤口数"),
        help=Text("So many wounds cost 1 life.", "每这么多处伤口扣 1 点生命。"),
    )
    standoff_rounds: Annotated[Whole, Field(ge=1, le=100)] = key(
        label=Text("Standoff rounds", "僵持轮数"),
        help=Text(
            "The exchanges after which a fight ends as a standoff.",
            "交手这么多次仍无结果即为僵持。",
        ),
    )
    curve: Annotated[list[CurvePointModel], Field(max_length=MAX_ENTRIES)] = key(
        default_factory=list,
        label=Text("Curve", "曲线"),
        help=Text(
            "Points from value to chance, joined by straight lines and flat beyond the ends. "
            "Without it, the value is the chance.",
            "从数值到命中率的折线，两端之外保持不变。不写则数值就是命中率。",
        ),
    )

"""An item."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, create_model

from turnwright.core.text import Text, comma_list
from turnwright.forest.rules.stats import HIT, NOISE, STATS, Stat
from turnwright.packs.forest.models.basics import (
    Amount,
    Level,
    Percent,
    icon_key,
    name_key,
)
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Name, Whole, WrittenAs

_SLOTS = {
    "weapon": Choice(Text("Weapon", "武器")),
    "head": Choice(Text("Head", "头部")),
    "body": Choice(Text("Body", "身体")),
    "light": Choice(Text("Light", "光源")),
}


class WeaponModel(Model):
    hit: Percent = key(label=HIT.label, help=HIT.help)
    noise: Level = key(label=NOISE.label, help=NOISE.help)
    ranged: bool = key(
        False,
        label=Text("Ranged", "远程"),
        help=Text(
            "Unlike a melee weapon, it does not wound a runner.",
            "远程武器，不会像近战武器那样划伤逃跑者。",
        ),
    )
    pursues: bool = key(
        False,
        label=Text("Pursues", "可追击"),
        help=Text("It strikes once at a runner.", "可以对逃跑者追击一次。"),
    )
    magazine: Amount = key(
        0,
        label=Text("Magazine", "弹匣"),
        help=Text(
            "The rounds that it holds. This and `ammo` go together.",
            "弹匣容量。须与 `ammo` 同时出现。",
        ),
    )
    ammo: Id | None = key(
        None,
        label=Text("Ammo", "弹药"),
        help=Text(
            "The item that it is loaded with, which must have no `slot`.",
            "装填的物品，该物品不能有 `slot`。",
        ),
        names="items",
    )


class _Basics(Model):
    name: Name = name_key()
    icon: str = icon_key()
    slot: Literal["weapon", "head", "body", "light"] | None = key(
        None,
        label=Text("Slot", "装备位"),
        help=Text(
            "Where it is equipped: as the `weapon`, on the `head` or `body`, or as the `light`. "
            "Without one it cannot be.",
            "装备位：武器（`weapon`）、头部（`head`）、身体（`body`）或光源（`light`）。"
            "不写则无法装备。",
        ),
        choices=_SLOTS,
    )
    weapon: WeaponModel | None = key(
        None,
        label=Text("Weapon", "武器"),
        help=Text(
            "How it strikes. This and `slot: weapon` go together.",
            "攻击方式。须与 `slot: weapon` 同时出现。",
        ),
    )


def _stat_field(stat: Stat) -> Any:
    bounded = Annotated[Whole, Field(ge=stat.least, le=stat.most)]
    return bounded, key(0, label=stat.label, help=stat.help)


if TYPE_CHECKING:
    _WithStats = _Basics
else:
    _WithStats = create_model(
        "_WithStats", __base__=_Basics, **{stat.id: _stat_field(stat) for stat in STATS}
    )


class ItemModel(_WithStats):
    plural = Text("Items", "物品")
    about = Text(
        "An item. Its stats ({stats}) count while it is equipped, so they need a `slot`.",
        "物品。它的属性（{stats}）只在装备后生效，因此需要 `slot`。",
    ).fill(stats=comma_list(Text(f"`{stat.id}`", f"`{stat.id}`") for stat in STATS))

    heals: Level = key(
        0,
        label=Text("Heals", "治疗量"),
        help=Text(
            "The wounds closed by using one up. Not for a weapon.",
            "消耗一个可以治好几处伤口。武器不能用。",
        ),
    )
    trap: Id | None = key(
        None,
        label=Text("Trap", "陷阱"),
        help=Text(
            "The trap that it can be set as. Not with a `slot`.",
            "可以布置成哪种陷阱。不能与 `slot` 同用。",
        ),
        names="traps",
    )
    compass: bool = key(
        False,
        label=Text("Compass", "指南针"),
        help=Text(
            "From the bag, it points the way through the story.", "放在背包里就能指出剧情的方向。"
        ),
    )
    innate: bool = key(
        False,
        label=Text("Innate", "天生"),
        help=Text("It is never dropped, like a wanderer's claws.", "永不掉落，例如爪子。"),
    )


ItemChanges = Annotated[dict[str, Any], WrittenAs(ItemModel)]  # laid over the item's own keys

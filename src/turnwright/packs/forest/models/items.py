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
from turnwright.packs.forest.models.effects import Effects, Trait, effects_key, traits_key
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Name, Whole, WrittenAs
from turnwright.packs.pictures.key import picture_key

_SLOTS = {
    "weapon": Choice(Text("Weapon", "武器")),
    "head": Choice(Text("Head", "头部")),
    "body": Choice(Text("Body", "身体")),
    "light": Choice(Text("Light", "光源")),
    "feet": Choice(Text("Feet", "脚部")),
    "charm": Choice(Text("Charm", "饰品")),
}


class WeaponModel(Model):
    hit: Percent = key(label=HIT.label, help=HIT.help)
    noise: Level = key(label=NOISE.label, help=NOISE.help)
    damage: Level | None = key(
        None,
        label=Text("Damage", "伤害"),
        help=Text(
            "The life that a hit takes. Without it, the ruleset's `combat.damage`.",
            "击中时扣除的生命。不写则取规则集的 `combat.damage`。",
        ),
    )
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
    picture: str = picture_key()
    slot: Literal["weapon", "head", "body", "light", "feet", "charm"] | None = key(
        None,
        label=Text("Slot", "装备位"),
        help=Text(
            "Where it is equipped: as the `weapon`, on the `head`, `body` or `feet`, or as the "
            "`light` or a `charm`. Without one it cannot be.",
            "装备位：武器（`weapon`）、头部（`head`）、身体（`body`）、脚部（`feet`）、"
            "光源（`light`）或饰品（`charm`）。不写则无法装备。",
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


def with_stats(base: type[Model]) -> Any:
    return create_model("_WithStats", __base__=base, **{s.id: _stat_field(s) for s in STATS})


if TYPE_CHECKING:
    _WithStats = _Basics
else:
    _WithStats = with_stats(_Basics)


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
    traits: list[Trait] = traits_key()
    effects: Effects = effects_key()
    range: Annotated[Whole, Field(ge=0, le=5)] = key(
        1,
        label=Text("Range", "投掷距离"),
        help=Text(
            "How many rooms away it can be thrown, over walls.", "能扔出几格远，可越过墙壁。"
        ),
    )
    charges: Level = key(
        0,
        label=Text("Charges", "可用次数"),
        help=Text("How often its effects can happen before it is used up.", "效果生效几次后耗尽。"),
    )
    fuel: Level = key(
        0,
        label=Text("Fuel", "燃料"),
        help=Text(
            "The turns for which it works while equipped. Empty, it is kept and does nothing.",
            "装备后能用几个回合。耗尽后物品保留，但不再起作用。",
        ),
    )
    kept: bool = key(
        False,
        label=Text("Kept", "不消耗"),
        help=Text(
            "It is never used up, even with no charges left, and can be used once a turn.",
            "使用后或次数耗尽后都不会消失，每回合可用一次。",
        ),
    )


ItemChanges = Annotated[dict[str, Any], WrittenAs(ItemModel)]  # laid over the item's own keys

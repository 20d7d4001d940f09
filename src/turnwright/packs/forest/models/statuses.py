"""A status."""

from typing import TYPE_CHECKING

from turnwright.core.text import Text
from turnwright.packs.forest.models.basics import Level, icon_key, name_key
from turnwright.packs.forest.models.effects import Effects, Trait, effects_key, traits_key
from turnwright.packs.forest.models.items import with_stats
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Name
from turnwright.packs.pictures.key import picture_key


class _Basics(Model):
    name: Name = name_key()
    icon: str = icon_key()
    picture: str = picture_key()
    turns: Level = key(
        0,
        label=Text("Turns", "回合数"),
        help=Text(
            "It ends as so many more of its bearer's turns have begun. With 0 it lasts until it "
            "is removed.",
            "承受者再开始这么多个回合时结束。0 表示持续到被解除。",
        ),
    )


if TYPE_CHECKING:
    _WithStats = _Basics
else:
    _WithStats = with_stats(_Basics)


class StatusModel(_WithStats):
    plural = Text("Statuses", "状态")
    about = Text(
        "A state that an effect puts on a character. It shows to those in the same room, "
        "and never stacks.",
        "效果施加在角色身上的状态。同一房间的人看得到，不会叠加。",
    )

    traits: list[Trait] = traits_key()
    effects: Effects = effects_key()

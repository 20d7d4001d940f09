"""What has a name and an icon. A family has no more than that."""

from functools import partial
from typing import Annotated

from pydantic import Field, WrapValidator

from turnwright.autochess.battle.recipe import Look
from turnwright.core.text import Text
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Name
from turnwright.packs.pictures.key import picture_key, refuse_long_path

_MAX_ICON = 16
Icon = Annotated[
    str,
    Field(min_length=1, max_length=_MAX_ICON),
    # Text with another kind of validator is respelt as an id, and an icon must stay as written.
    WrapValidator(partial(refuse_long_path, _MAX_ICON)),
]

_PLAIN_ICON = "◆"


class Named(Model):
    plural = Text("Families", "系列")
    about = Text(
        "A group of recipes that conditions, scopes and watches can ask about. Naming one in "
        "a recipe's `family` is enough to make it; an entry here gives it a name and an icon.",
        "一组配方，供条件、作用域和关注使用。在配方的 `family` 里写出即可建立；"
        "这里的条目为它提供名称和图标。",
    )

    name: Name | None = key(
        None,
        label=Text("Name", "名称"),
        help=Text(
            "What players see. Without it, they see the id.", "玩家看到的名称。不写则显示 id。"
        ),
    )
    icon: Icon = key(
        _PLAIN_ICON,
        label=Text("Icon", "图标"),
        help=Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
    )
    picture: str = picture_key()

    def look(self, fallback: str) -> Look:
        return Look(self.name.text() if self.name else Text(fallback, fallback), self.icon)

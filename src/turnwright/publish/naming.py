"""What tells a published game from the others on its host, for `web/shell/host.js`."""

import re
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.identity import TURNWRIGHT, Identity

# The name of a pack that gives none, and those that many designers would choose or copy.
# `content new` names a pack for its folder, so they include what a system calls a new one.
_COMMON_NAME: Final = re.compile(
    r"(turnwright|midnight.?pantry|auto.?chess|(dark.?)?forest"
    r"|(my.?)?((first|new|test|untitled).?)?(game|pack|project|folder|test|demo|example|untitled)"
    r"|(我的|新建?)?(游戏|内容包|文件夹|测试)|未命名文件夹|自走棋|黑暗森林)[\W_\d]*",
    re.IGNORECASE,
)
_COMMON: Final = Text("Many games are named “{name}”", "很多游戏都叫“{name}”")
_NAMELESS: Final = Text("This game has no name", "这个游戏没有名字")
_CHOOSE_A_NAME: Final = Text(
    "{cause}, so players' saves go by the site's folder, and a portal's next"
    " upload would lose them. Give yours a name of its own, in pack.yaml or under Title and looks,"
    " and publish again.",
    "{cause}，所以玩家的存档只能按网站所在的文件夹区分，在游戏平台重新上传后就会丢失。"
    "请在 pack.yaml 或工作台的“标题与外观”里取一个独有的名字，再发布一次。",
)


def own_name(identity: Identity) -> str:
    """Empty if the name is not the game's own. Then the site is known by its folder."""
    return "" if _COMMON_NAME.fullmatch(identity["name"]) else identity["name"]


def name_advice(identity: Identity) -> Text | None:
    """For whoever publishes a game that has no name of its own."""
    if own_name(identity):
        return None
    name = identity["name"]
    cause = _NAMELESS if name == TURNWRIGHT["name"] else _COMMON.fill(name=name)
    return _CHOOSE_A_NAME.fill(cause=cause)

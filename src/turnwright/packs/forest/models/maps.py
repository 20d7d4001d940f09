"""A drawn map."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.map import MAX_SIDE
from turnwright.packs.forest.models.basics import Positive
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model, Name

_LONGEST_DRAWING = 2 * (2 * MAX_SIDE + 2) ** 2
Symbol = Annotated[str, Field(min_length=1, max_length=1)]


class DrawnRoomModel(Model):
    kind: Id | None = key(
        None,
        label=Text("Kind", "房间类型"),
        help=Text("Its kind of room. Without one, it has no cards.", "房间类型。不写则没有卡池。"),
        names="rooms",
    )
    spawn: bool = key(
        False,
        label=Text("Spawn", "出生点"),
        help=Text(
            "A human may start here. A map needs one for each human.",
            "可作为出生点。每个人都需要一个。",
        ),
    )
    lair: bool = key(
        False,
        label=Text("Lair", "巢穴"),
        help=Text(
            "A wanderer may start here. With no lair, they start at the center.",
            "游荡者的起点。没有巢穴时它们从中心出发。",
        ),
    )
    place: Id | None = key(
        None,
        label=Text("Place", "地点"),
        help=Text(
            "An id for goals to name. It may be drawn only once. `center` is the middle room "
            "unless it is drawn.",
            "供目标引用的地点 id，只能画一次。没有画出 `center` 时，它就是正中的房间。",
        ),
    )
    loot: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Loot", "物资"),
        help=Text("What lies here, by item.", "放在这里的物品及数量。"),
        names="items",
    )
    trap: Id | None = key(
        None,
        label=Text("Trap", "陷阱"),
        help=Text("The trap that is set here.", "布置在这里的陷阱。"),
        names="traps",
    )


class DrawnDoorModel(Model):
    about = Text("It needs a `key` or a `seal`.", "须有 `key` 或 `seal`。")

    seal: Id | None = key(
        None,
        label=Text("Seal", "封印"),
        help=Text(
            "An id of your own, which a goal or a timed event `opens`.",
            "自定的封印 id，由目标或定时事件的 `opens` 解开。",
        ),
    )
    # Last, since its name hides the function from here on.
    key: Id | None = key(
        None,
        label=Text("Key", "钥匙"),
        help=Text("The item that unlocks it, and is kept.", "开锁的物品，用后不消耗。"),
        names="items",
    )


class DrawnMapModel(Model):
    plural = Text("Maps", "地图")
    about = Text(
        "A drawn map. A ruleset's `map` puts it in play.",
        "手绘地图。在规则集的 `map` 里写上它即可使用。",
    )

    name: Name = key(label=Text("Name", "名称"), help=Text("Its name.", "地图的名称。"))
    drawing: Annotated[str, Field(max_length=_LONGEST_DRAWING)] = key(
        label=Text("Drawing", "图样"),
        help=Text(
            "The map as text, up to 100 rooms a side. `.` is a room and `#` is solid. Between "
            "rooms, a space is a passage, `|` and `-` are walls, and `>`, `<`, `^` and `v` are "
            "one-way doors.",
            "用文字画的地图，每边至多 100 个房间。`.` 是房间，`#` 无法进入。房间之间，空格是通道，"
            "`|` 和 `-` 是墙，`>`、`<`、`^`、`v` 是单向门。",
        ),
    )
    rooms: dict[Symbol, DrawnRoomModel] = key(
        default_factory=dict,
        label=Text("Rooms", "房间"),
        help=Text("What the drawing's other rooms are, by symbol.", "图中其他房间符号的含义。"),
    )
    doors: dict[Symbol, DrawnDoorModel] = key(
        default_factory=dict,
        label=Text("Doors", "门"),
        help=Text("What the drawing's other doors are, by symbol.", "图中其他门符号的含义。"),
    )

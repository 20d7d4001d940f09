"""A pack's `pack.yaml`, which says what the pack is and what it lies over."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from turnwright.core.text import Text
from turnwright.packs.editions import FIRST, TODAY
from turnwright.packs.games import Game
from turnwright.packs.keys import Choice, key
from turnwright.packs.looks import Colours, Credits, Tagline, Title
from turnwright.packs.model import Invalid, Model, Whole

FORMAT = 1
MAX_NEEDS = 100
MAX_LABEL = 64
OTHER_COLOURS = "colors"
MANIFEST = Path("pack.yaml")
# To a writer and to the history it is one more entry, under this game and section.
MANIFEST_PLACE = ("pack", "manifest")
NEW_MANIFEST = f"format: {FORMAT}\n"
BARE_NEEDS = Text(
    "List the names with no versions, as in `needs: [mice, cats]`",
    "请只列出名字，不写版本，例如 `needs: [mice, cats]`",
)

Edition = Annotated[Whole, Field(ge=FIRST, le=TODAY)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LABEL)]


def _listed(value: object) -> object:
    """One name may stand for a list of it, and nothing for an empty one."""
    return [] if value is None else [value] if isinstance(value, str) else value


def _needs_listed(value: object) -> object:
    if any(isinstance(each, dict) for each in (value if isinstance(value, list) else [value])):
        raise Invalid(Text("a need is only a pack's name", "依赖只能写内容包的名字"), BARE_NEEDS)
    return _listed(value)


def _games_listed(value: object) -> object:
    """No game has a comma in its name, so the brackets may be left out."""
    return re.split(r"\s*[,，、]\s*", value) if isinstance(value, str) else _listed(value)


Needs = Annotated[list[Label], Field(max_length=MAX_NEEDS), BeforeValidator(_needs_listed)]


class Manifest(Model):
    about = Text(
        "It lies at the top of the pack, and may be left out.", "放在内容包的最外层，可以省略。"
    )

    # Not `FORMAT`: a pack that says nothing stays in format 1 for ever.
    format: Annotated[Whole, Field(ge=1)] = key(
        1,
        label=Text("Format", "格式版本"),
        help=Text(
            "The version of the pack's layout. One that is newer than this Turnwright is refused.",
            "内容包的格式版本。比当前 Turnwright 更新的版本会被拒绝。",
        ),
    )
    edition: Edition | None = key(
        None,
        label=Text("Edition", "自带内容的版次"),
        help=Text(
            "The shipped content that the pack lies over: 1 is the first release's, and 2 is "
            "today's. Without it, today's, unless the pack fits only the first.",
            "内容包叠加在哪一版自带内容上：1 是首次发布时的，2 是现在的。"
            "不填则用现在的，除非内容包只适合第一版。",
        ),
    )
    name: Label | None = key(
        None,
        label=Text("Name", "名字"),
        help=Text(
            "What other packs call it in `needs`. Without it, the name of its folder or zip.",
            "别的内容包在 `needs` 里用来指它的名字。不填则用文件夹或压缩包的名字。",
        ),
    )
    version: Label | None = key(
        None,
        label=Text("Version", "版本"),
        help=Text("The pack's own version, such as 1.2.", "内容包自己的版本，例如 1.2。"),
    )
    needs: Needs = key(
        [],
        label=Text("Needs", "依赖"),
        help=Text(
            "The names of the packs that must lie beneath it.", "必须叠在它下面的内容包的名字。"
        ),
    )
    games: Annotated[list[Game], Field(min_length=1), BeforeValidator(_games_listed)] | None = key(
        None,
        label=Text("Games", "游戏"),
        help=Text(
            "The games that it has, of `autochess` and `forest`. Without it, those of the pack "
            "beneath, or else both.",
            "它包含的游戏：`autochess`、`forest`。不填则沿用下层内容包的，都不填则两个都有。",
        ),
        choices={
            "autochess": Choice(Text("Auto chess", "自走棋")),
            "forest": Choice(Text("DarkForest", "黑暗森林")),
        },
    )
    base: Literal["shipped", "none"] = key(
        "shipped",
        label=Text("Base", "基础"),
        help=Text(
            "What it lies over: the `shipped` content, or `none` but the terms, an economy and a "
            "bare ruleset, which no release changes.",
            "叠加在什么之上：`shipped` 是自带内容；`none` 只留下词条、经济和一套最简规则集，"
            "它们不随版本改变。",
        ),
        choices={
            "shipped": Choice(Text("The shipped content", "自带内容")),
            "none": Choice(Text("Nothing", "从零开始")),
        },
    )
    title: Title | None = key(
        None,
        label=Text("Title", "标题"),
        help=Text(
            "What players see in place of Turnwright. One language may stand for both.",
            "玩家看到的名字，用来代替 Turnwright。只写一种语言也可以。",
        ),
    )
    tagline: Tagline | None = key(
        None,
        label=Text("Tagline", "宣传语"),
        help=Text("A line under the title.", "标题下面的一句话。"),
    )
    cover: str = key(
        "",
        label=Text("Cover", "封面"),
        help=Text(
            "A picture in the pack, for the front page, the start screens and the tab's icon. "
            "A square one suits them all.",
            "内容包里的一张图片，用于首页、开始画面和标签页图标。正方形的最合适。",
        ),
        max_length=1000,
        json_schema_extra={"format": "picture"},
    )
    colours: Colours = key(
        Colours(),
        label=Text("Colours", "颜色"),
        help=Text(
            "The colours of the players' pages. It may be spelt `colors`.",
            "玩家页面的颜色。也可以写成 `colors`。",
        ),
    )
    credits: Credits | None = key(
        None,
        label=Text("Credits", "制作人员"),
        help=Text(
            "Who made it, as plain text or a list of lines.",
            "制作者名单：纯文字，或每行一项的列表。",
        ),
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        """As when all that stood under `colours:` is commented out."""
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v is not None or k not in ("cover", "colours")}
